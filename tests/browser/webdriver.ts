// Drives a system's own WebKit or Firefox by plain WebDriver, as Playwright drives only its own builds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from '@playwright/test';

/** The longest wait for any one thing. Python loads slowly on a busy machine. */
export const PATIENCE = 120_000;

/** The key under which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

const FOLDERS_ON_PATH = (process.env.PATH ?? '').split(delimiter);

/** The file that the environment variable names, or else the first of that name in `folders`. */
function findProgram(name, variable, folders = FOLDERS_ON_PATH) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen))
    throw new Error(`${variable} is ${chosen}, but no file is there.`);
  const path = chosen || folders.map((folder) => join(folder, name)).find(existsSync);
  return { name, variable, path };
}

export function findWebKit() {
  const driver = findProgram('WebKitWebDriver', 'WEBKIT_DRIVER_PATH');
  const display = findProgram('Xvfb', 'XVFB_PATH');
  return { driver, display, programs: [driver, display], capabilities: {} };
}

export function findFirefox() {
  const driver = findProgram('geckodriver', 'GECKODRIVER_PATH');
  const besideDriver = driver.path ? [dirname(driver.path)] : [];
  const firefox = findProgram('firefox', 'FIREFOX_PATH', [...besideDriver, ...FOLDERS_ON_PATH]);
  const options = {
    binary: firefox.path,
    args: ['-headless'],
    // The site is at 127.0.0.1, and Firefox has no need to reach its maker's servers.
    prefs: { 'network.dns.disabled': true },
  };
  return { driver, programs: [driver, firefox], capabilities: { 'moz:firefoxOptions': options } };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function signalGroup(child, signal) {
  try {
    process.kill(-child.pid, signal);
  } catch {
    // The group has ended already.
  }
}

/** One browser, with a new profile. Call `close` even if `open` fails. */
export class Browser {
  /** What the driver and the browser have printed. */
  log = '';
  #children = [];
  #home = mkdtempSync(join(tmpdir(), 'swisland-browser-'));
  #address = '';
  #killAll = () => this.#children.forEach((child) => signalGroup(child, 'SIGKILL'));

  async open({ driver, display, capabilities }) {
    process.once('exit', this.#killAll);
    const env = display ? { DISPLAY: await this.#startDisplay(display), GDK_BACKEND: 'x11' } : {};
    const port = await freePort();
    await this.#start(driver, ['--host=127.0.0.1', `--port=${port}`], env);
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => this.#send('GET', '/status')).toPass({ timeout: PATIENCE });
    const { sessionId } = await this.#send('POST', '/session', {
      capabilities: { alwaysMatch: capabilities },
    });
    this.#address += `/session/${sessionId}`;
    await this.#send('POST', '/timeouts', { implicit: PATIENCE / 2 });
    await this.#send('POST', '/window/rect', { width: 1280, height: 900 });
  }

  async close() {
    const running = this.#children.filter((child) => child.exitCode === null && !child.signalCode);
    const ended = Promise.all(running.map((child) => once(child, 'exit')));
    // Xvfb removes its socket only if it is asked to end.
    for (const child of running) signalGroup(child, 'SIGTERM');
    await Promise.race([ended, delay(5000, null, { ref: false })]);
    this.#killAll();
    process.off('exit', this.#killAll);
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
  }

  goTo(url) {
    return this.#send('POST', '/url', { url });
  }

  reload() {
    return this.#send('POST', '/refresh', {});
  }

  /** Calls a function in the page. It can use its arguments, and nothing else from here. */
  evaluate(pageFunction, ...args) {
    const script = `return (${pageFunction})(...arguments);`;
    return this.#send('POST', '/execute/sync', { script, args });
  }

  /** Waits for the element, and presses it with the mouse. */
  async click(xpath) {
    const element = await this.#send('POST', '/element', { using: 'xpath', value: xpath });
    await this.evaluate(
      (target) => target.scrollIntoView({ block: 'center', behavior: 'instant' }),
      element,
    );
    await this.#send('POST', `/element/${element[ELEMENT]}/click`, {});
  }

  /** Waits for the element, and types into it in place of all that it holds. */
  async retype(xpath, text) {
    const element = await this.#send('POST', '/element', { using: 'xpath', value: xpath });
    const keys = `/element/${element[ELEMENT]}/value`;
    // These are Control, A, and the key that lets go of Control.
    await this.#send('POST', keys, { text: '\uE009a\uE000' });
    await this.#send('POST', keys, { text });
  }

  async #send(method, path, body?) {
    const response = await fetch(this.#address + path, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (response.ok) return value;
    throw new Error(`${path} ${JSON.stringify(body)} failed: ${value.error}. ${value.message}`);
  }

  /** Each program leads a process group, so that all that it starts can be ended with it. */
  async #start({ path }, args, env = {}) {
    const child = spawn(path, args, {
      detached: true,
      env: {
        ...process.env,
        ...env,
        HOME: this.#home,
        TMPDIR: this.#home,
        // GTK would otherwise start a message bus, which outlives the browser.
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      },
    });
    await once(child, 'spawn');
    this.#children.push(child);
    for (const output of [child.stdout, child.stderr])
      output.on('data', (text) => (this.log += text));
    return child;
  }

  /** Xvfb chooses a free display, and prints its number when it is ready. */
  async #startDisplay(xvfb) {
    const options = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
    const { stdout } = await this.#start(xvfb, options);
    const [number] = await once(stdout, 'data', { signal: AbortSignal.timeout(PATIENCE) });
    return `:${String(number).trim()}`;
  }
}
