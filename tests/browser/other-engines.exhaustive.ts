// A smoke test in WebKit and Firefox. Every other browser test runs in Chromium.
import { test as base, expect } from './book.ts';
import { Browser, findFirefox, findWebKit, PATIENCE } from './webdriver.ts';

// Each is one line, since the editor would indent a second.
const PROGRAMS = {
  JavaScript: ['function sum(n) { return n === 0 ? 0 : n + sum(n - 1); }', 'sum(100)', '5050'],
  Python: ['def power(n): return 1 if n == 0 else 2 * power(n - 1)', 'power(10)', '1024'],
  Java: ['static int fact(int n) { return n == 0 ? 1 : n * fact(n - 1); }', 'fact(5)', '120'],
};

const SOLUTION =
  'function cellsSouth(o, r, c) { return isLand(o, r, c) ? 1 + cellsSouth(o, r + 1, c) : 0; }';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  other: async ({}, use, testInfo) => {
    const browser = new Browser();
    await use(browser);
    await browser.close();
    if (testInfo.status !== testInfo.expectedStatus) console.warn(browser.log);
  },
});

// One browser at a time, to leave a core for the other tests. A pass at the second try is reported
// as flaky, with the first try's error.
test.describe.configure({ mode: 'default', retries: 1, timeout: 5 * PATIENCE });

const within = (id, xpath) => `//*[@id="${id}"]${xpath}`;
const button = (id, name) => within(id, `//button[normalize-space()="${name}"]`);
const eventually = (read) => expect.poll(read, { timeout: PATIENCE });

/** An element's text and its `data-` attributes. A failure then shows what the page said. */
const stateOf = (browser, selector) =>
  browser.evaluate((css) => {
    const element = document.querySelector(css);
    return { ...element?.dataset, text: element?.textContent };
  }, selector);

const hydrate = (browser, id) =>
  eventually(() =>
    browser.evaluate((figureId) => {
      const figure = document.getElementById(figureId);
      figure.scrollIntoView();
      return figure.hasAttribute('data-awake');
    }, id),
  ).toBe(true);

async function writeCode(browser, id, code) {
  await browser.click(within(id, '//pre[@data-editable="true"]'));
  await browser.retype(within(id, '//*[@contenteditable="true"]'), code);
}

for (const [name, find] of Object.entries({ WebKit: findWebKit, Firefox: findFirefox }))
  test(`${name} runs each language, keeps the programs, and passes an exercise`, async ({
    other: browser,
    site,
  }) => {
    const engine = find();
    const missing = engine.programs.find(({ path }) => !path);
    if (missing)
      console.warn(
        `\nSKIPPED: there is no ${missing.name} on PATH or in ${missing.variable}, so the book was NOT tested in ${name}.\n`,
      );
    test.skip(Boolean(missing));
    await browser.open(engine);

    await browser.goTo(`${site}/workbench/`);
    await hydrate(browser, 'workbench');
    for (const [language, [code, call, result]] of Object.entries(PROGRAMS))
      await test.step(language, async () => {
        await browser.click(within('workbench', `//option[.="${language}"]`));
        await writeCode(browser, 'workbench', code);
        await browser.retype(within('workbench', '//label[contains(., "Call")]/input'), call);
        await browser.click(button('workbench', 'Run'));
        await eventually(() => stateOf(browser, '#workbench')).toMatchObject({ result });
      });

    await test.step('My programs, after a reload', async () => {
      await browser.reload();
      await hydrate(browser, 'workbench');
      await browser.click(button('workbench', 'My programs'));
      for (const [code] of Object.values(PROGRAMS))
        await eventually(async () => (await stateOf(browser, '.programs')).text).toContain(code);
    });

    await test.step('An exercise', async () => {
      await browser.goTo(`${site}/stages/recursion/?language=js`);
      await hydrate(browser, 'cells-to-shore');
      await writeCode(browser, 'cells-to-shore', SOLUTION);
      await browser.click(button('cells-to-shore', 'Check'));
      await eventually(() => stateOf(browser, '#cells-to-shore .verdict')).toMatchObject({
        correct: 'true',
        text: expect.stringContaining('Passed.'),
      });
    });
  });
