// Installs what the other commands need, and says what it installs. This file is plain
// JavaScript because it has to run on a Node that is too old for the rest of the project.
//
//   (no flag)     a new enough Node, and the packages
//   --browser     also a browser for the tests
//   --prepare     for npm's own hook: restore the link to Node that `npm ci` deletes
//
// A shell remembers where it first found `node`. So a script that goes on to run `node` itself
// starts this through `npm run setup`, and looks for it only once the link is there.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const NODE_NEEDED = 'Node 24 or later (or Node 22 from 22.23.4)';
// These override what the calling npm hands down, as in `npm pack --dry-run`. The log level also
// hides an old Node's page of warnings, which the link makes untrue.
const NPM_FLAGS = ['--loglevel=error', '--no-dry-run'];
const NPM_NODE = 'node@24.21.0';
export const WINDOWS = process.platform === 'win32';
export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..');
const CONDA_HOME = join(ROOT, '.node', 'conda');
const NPM_HOME = join(ROOT, '.node', 'npm');
const NODE_FILE = WINDOWS ? 'node.exe' : 'node';

/** @param {string} version such as "22.23.4" */
export function isNewEnough(version) {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && (minor > 23 || (minor === 23 && patch >= 4)));
}

/** The path of the browser that the tests drive, unless it is Playwright's own. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !fs.existsSync(chosen)) stop(`CHROME_PATH is ${chosen}, but no file is there.`);
  const places = [
    // The same Chromium with no windows round it, which opens a page in half the time.
    onPath('chromium-headless-shell'),
    ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    join(process.env.PROGRAMFILES ?? '/', 'Google/Chrome/Application/chrome.exe'),
  ];
  return chosen || places.find((place) => place && fs.existsSync(place));
}

/** @param {string} program */
export function onPath(program) {
  const file = WINDOWS ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, file)).find((path) => fs.existsSync(path));
}

/** @type {(what: string, program: string, ...args: string[]) => boolean} */
export const install = (what, program, ...args) => {
  console.log(`Setup: installing ${what}.`);
  const shell = WINDOWS && program === 'npm';
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell }).status === 0;
};

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`Setup stopped. ${message}`);
  process.exit(1);
}

/**
 * Makes a new environment of conda-forge's packages. Returns false if that fails or there is no conda.
 * @param {string} what @param {string} home @param {string[]} packages
 */
export function installWithConda(what, home, ...packages) {
  const conda = ['micromamba', 'mamba', 'conda'].map(onPath).find(Boolean);
  if (!conda) return false;
  fs.rmSync(home, { recursive: true, force: true });
  const create = ['create', '-y', '-q', '-p', home, '--override-channels', '-c', 'conda-forge'];
  return install(what, conda, ...create, ...packages);
}

/** The Node that an earlier run put in .node/, if it is there and starts. */
function ownNode() {
  return [
    join(CONDA_HOME, WINDOWS ? '' : 'bin', NODE_FILE),
    join(NPM_HOME, 'node_modules', 'node', 'bin', NODE_FILE),
  ].find((node) => spawnSync(node, ['--version']).status === 0);
}

function ensureNode() {
  if (isNewEnough(process.versions.node) || ownNode()) return;
  console.log(`Setup: this is Node ${process.versions.node}, and the site needs ${NODE_NEEDED}.`);
  installWithConda("conda-forge's Node 24 in .node/", CONDA_HOME, 'nodejs=24');
  if (ownNode()) return;
  fs.mkdirSync(NPM_HOME, { recursive: true });
  const allowed = { private: true, allowScripts: { node: true } };
  fs.writeFileSync(join(NPM_HOME, 'package.json'), JSON.stringify(allowed));
  const prefix = relative(ROOT, NPM_HOME);
  install(
    `npm's ${NPM_NODE} in .node/`,
    'npm',
    'install',
    '--prefix',
    prefix,
    NPM_NODE,
    ...NPM_FLAGS,
  );
  if (!ownNode()) stop(`Please install ${NODE_NEEDED}, then run this command again.`);
}

/** npm puts node_modules/.bin first on the PATH, so every script then runs on this Node. */
function linkNode() {
  const link = join(ROOT, 'node_modules', '.bin', NODE_FILE);
  const node = fs.existsSync(link) || isNewEnough(process.versions.node) ? undefined : ownNode();
  if (!node || !fs.existsSync(dirname(link))) return;
  fs.rmSync(link, { force: true });
  if (WINDOWS) fs.copyFileSync(node, link);
  else fs.symlinkSync(relative(dirname(link), node), link);
}

/** @param {string} file @returns {Record<string, { version?: string, optional?: boolean }>} */
function packagesIn(file) {
  const path = join(ROOT, file);
  return fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')).packages : {};
}

function ensurePackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const missing = Object.entries(packagesIn('package-lock.json')).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  const ci = ['ci', '--include=dev', ...NPM_FLAGS];
  if (missing && !install('the packages in package-lock.json', 'npm', ...ci)) {
    stop('npm could not install the packages; its reason is above.');
  }
}

async function ensureBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('@playwright/test');
  if (fs.existsSync(chromium.executablePath())) return;
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    const get = (/** @type {string} */ name) => `apt-get install -y -qq ${name} >/dev/null`;
    const apt = `apt-get update -qq && (${get('chromium-headless-shell')} || ${get('chromium')})`;
    if (install("Debian's Chromium", 'sh', '-c', apt) && findBrowser()) return;
  }
  const playwright = join(ROOT, 'node_modules', '@playwright', 'test', 'cli.js');
  if (!install("Playwright's Chromium", process.execPath, playwright, 'install', 'chromium')) {
    stop('The tests need a browser. Install Chromium or Chrome, or set CHROME_PATH to one.');
  }
}

/** An install from git clones this project and runs `prepare`, but never `prepack`. */
function isForAnotherProject() {
  const caller = fs.realpathSync(process.env.INIT_CWD ?? ROOT);
  return relative(ROOT, caller).startsWith('..');
}

function buildPackage() {
  const node = isNewEnough(process.versions.node) ? process.execPath : (ownNode() ?? 'node');
  const built = spawnSync(node, ['scripts/build-package.ts'], { cwd: ROOT, stdio: 'inherit' });
  if (built.status !== 0) stop('The package could not be built; the reason is above.');
}

if (process.argv[1] && fs.realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const preparing = process.argv.includes('--prepare');
  if (!preparing || isForAnotherProject()) ensureNode();
  if (!preparing) ensurePackages();
  linkNode();
  if (preparing && isForAnotherProject()) buildPackage();
  if (process.argv.includes('--browser')) await ensureBrowser();
}
