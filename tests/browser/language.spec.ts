import { LANGUAGE_KEY } from '#state/language.ts';
import { button, copyLink, expect, hydrate, narration, slider, stepOf, test } from './book.ts';
import { listing, open, run, type } from './workbench.ts';

const header = (page) => page.getByLabel('Programming language');
async function choose(figure, name) {
  const menu = figure.getByRole('combobox', { name: 'Language' });
  await menu.focus();
  await menu.selectOption(name);
  await expect(figure).toHaveAttribute('data-awake');
  await expect(menu).toHaveValue(name);
  await expect(menu).toBeFocused();
}
const PYTHON = 'def twice(n):\n    return 2 * n';

test('a link sets the switch, which is remembered, and a choice outlasts the link', async ({
  page,
}) => {
  await page.goto('/stages/3/?language=Python');
  await expect(header(page)).toHaveValue('python');
  await page.goto('/glossary/');
  await expect(header(page)).toHaveValue('python');
  await page.goto('/glossary/?language=java');
  await header(page).selectOption('JavaScript');
  await page.reload();
  await expect(header(page)).toHaveValue('js');

  await page.goto('/workbench/?embed=workbench&language=java');
  await expect(listing(await hydrate(page, 'workbench'))).toContainText('static int routes');
  expect(await page.evaluate((key) => localStorage.getItem(key), LANGUAGE_KEY)).toBe('js');
  await page.goto('/glossary/?language=ruby');
  await expect(page.getByRole('alert')).toContainText('a language that the book does not have');
  await expect(header(page)).toHaveValue('js');
});

test('the chosen language is there before any script has loaded, even with storage blocked', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('blocked');
      },
    }),
  );
  await page.route('**/_astro/*.js', () => undefined);
  await page.goto('/workbench/?language=python', { waitUntil: 'commit' });
  await expect(page.locator('.code-view:visible')).toContainText('def routes');
  await expect(header(page)).toHaveValue('python');
});

test('an example follows the switch, loads no runner, and makes a link in its language', async ({
  page,
  browser,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const figure = await open(page);
  for (const language of ['Python', 'Java']) {
    await choose(figure, language);
    await expect(listing(figure)).toContainText(language === 'Java' ? 'static int' : 'def routes');
    await expect(figure.locator('.frame').last()).toContainText('2 + routes(sea, 0, 1, ');
  }
  await figure.getByLabel('Example').selectOption('Palindrome');
  await expect(figure).toHaveAttribute('data-result', 'true');
  await header(page).selectOption('Python');
  await expect(figure).toHaveAttribute('data-result', 'True');
  await slider(figure, 'Timeline').press('ArrowRight');
  expect(requests.filter((url) => /wasm|worker|pyodide/.test(url))).toEqual([]);

  const other = await browser.newPage();
  await other.goto(await copyLink(figure));
  const opened = await hydrate(other, 'workbench');
  await expect(opened).toHaveAttribute('data-result', 'True');
  await expect(header(other)).toHaveValue('python');
  expect(await stepOf(opened)).toBe(await stepOf(figure));
  await other.close();
});

test('each language keeps its own draft, and pasted code is offered its own language', async ({
  page,
}) => {
  let figure = await open(page);
  await choose(figure, 'Python');
  await expect(listing(figure)).toContainText('def routes');
  await type(figure, '# my first', '');
  await choose(figure, 'Java');
  await expect(listing(figure)).toContainText('static int routes');
  await type(figure, 'int half(int n) { return n / 2; }', 'half(7)');
  await run(figure, 'returned');
  await expect(figure).toHaveAttribute('data-result', '3');

  await choose(figure, 'JavaScript');
  await expect(listing(figure)).toContainText('function routes');
  await type(figure, PYTHON, 'twice(4)');
  await run(figure, 'refused');
  await expect(narration(figure)).toContainText('Is this Python?');
  await button(figure, 'Switch to Python').click();
  await expect(header(page)).toHaveValue('python');
  await run(figure, 'returned');
  await expect(figure).toHaveAttribute('data-result', '8');

  await page.reload();
  figure = await hydrate(page, 'workbench');
  await expect(listing(figure)).toContainText('def twice');
  await button(figure, 'My programs').click();
  await expect(figure.locator('.drafts')).toContainText('# my first');
  await page.keyboard.press('Escape');
  await choose(figure, 'Java');
  await expect(listing(figure)).toContainText('int half');
});

test('a link keeps its language, and a switch in mid-run ends the run', async ({ page }) => {
  await page.goto('/?language=python');
  const figure = await open(page, { code: 'for (;;) "ab".repeat(1e6).split("");', call: '' });
  await expect(figure.getByLabel('Language')).toHaveValue('JavaScript');
  await expect(header(page)).toHaveValue('python');
  await button(figure, 'Run').click();
  await expect(button(figure, 'Stop')).toBeVisible();
  await choose(figure, 'Java');
  await expect(figure).toHaveAttribute('data-result', '5');
  await expect(button(figure, 'Stop')).toHaveCount(0);
  await choose(figure, 'JavaScript');
  await expect(listing(figure)).toContainText('repeat');
});

test('in Python, Tab indents, and never traps the keyboard', async ({ page }) => {
  const figure = await open(page, { language: 'python', code: 'x = 1', call: '' });
  const editor = figure.locator('.cm-content');
  await type(figure, 'x = 1\n', '');
  await listing(figure).focus();
  await expect(editor).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(editor).toBeHidden();

  await listing(figure).focus();
  await expect(editor).toBeFocused();
  for (const key of ['ControlOrMeta+End', 'Tab', 'y', 'Home', 'Escape', 'Tab'])
    await page.keyboard.press(key);
  await expect(editor).toBeHidden();
  expect(await figure.locator('.code-line').last().textContent()).toBe('    y');
});
