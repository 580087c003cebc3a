// What a reader wrote leaves storage only when they delete it.
import { readFileSync } from 'node:fs';
import { Random } from '#engine/random/random.ts';
import { writeLink } from '#state/link.ts';
import { DIGIT_SUM, passed, upload } from '../classwork/class.ts';
import {
  button,
  expect,
  expectAccessible,
  hydrate,
  narration,
  open,
  press,
  test,
  writeCode,
} from './book.ts';
import { check, downloadBy } from './classwork.ts';
import { listing, open as openWorkbench, run, type } from './workbench.ts';

const THEIRS = `// theirs\n${DIGIT_SUM.js}`;
const HOMEWORK = 'function homework(n) {\n  return n;\n}';

const callOf = (figure) => figure.getByRole('textbox', { name: 'Call' });
const choose = (page, label) => page.getByLabel('Programming language').selectOption({ label });

async function openCard(page, state?) {
  await page.goto('about:blank');
  await page.goto(`/practice/digit-sum/${state ? writeLink('digit-sum', state) : ''}`);
  return hydrate(page, 'digit-sum');
}

async function openProgress(page) {
  await page.goto('/progress/');
  await expect(page.locator('.summary')).toHaveAttribute('data-awake');
}

async function earlierDrafts(card) {
  await button(card, 'Earlier drafts').click();
  const codes = await card.locator('.drafts pre').allTextContents();
  await card.page().keyboard.press('Escape');
  return codes;
}

test('a Check on a link’s code gives no pass, and takes none away', async ({ page }) => {
  let card = await openCard(page, { code: THEIRS });
  await check(card, true);
  await expect(card).toContainText('its verdict is not added to your progress');
  await expect(card).toHaveAttribute('data-solved', 'false');

  card = await openCard(page);
  await writeCode(card, DIGIT_SUM.js);
  await check(card, true);
  await check(await openCard(page, { code: THEIRS }), true);
  await openProgress(page);
  await page.getByText('Include my code').click();
  await expect(page.locator('.summary pre')).toHaveText([DIGIT_SUM.js]);
});

test('an import keeps the code that passed on both sides', async ({ page }) => {
  await writeCode(await openCard(page), DIGIT_SUM.js);
  await check(page.locator('#digit-sum'), true);
  await openProgress(page);
  const file = { format: 'swisland-saga-progress', v: 2, entries: passed(THEIRS) };
  await page.locator('[type=file]').setInputFiles(upload('a.json', JSON.stringify(file)));
  await expect(page.locator('.summary')).toContainText('Imported 1 entry');
  expect(await earlierDrafts(await openCard(page))).toEqual([THEIRS]);
});

test('a paste keeps a copy, Check keeps Undo, and only the reader deletes a draft', async ({
  page,
}) => {
  const card = await openCard(page);
  await writeCode(card, HOMEWORK);
  await writeCode(card, DIGIT_SUM.js);
  await check(card, true);
  expect(await earlierDrafts(card)).toEqual([HOMEWORK]);
  await card.locator('.exercise-work .editor').click();
  await expect(card.locator('.cm-content')).toBeFocused();
  await press(page, 'ControlOrMeta+z');
  await expect(card.locator('.cm-content')).not.toContainText('n < 10 ? n');

  await writeCode(card, '// something else');
  await button(card, 'Earlier drafts').click();
  const homework = card.locator('.drafts li', { hasText: 'homework' });
  await button(homework, 'Delete').click();
  await button(homework, 'Delete for good').click();
  await expect(homework).toHaveCount(0);
  await expect(card.locator('.drafts')).toContainText('n < 10 ? n');
});

test('homework outlasts a change to the Call of every example', async ({ page }) => {
  const figure = await openWorkbench(page);
  await type(figure, HOMEWORK, 'homework(1)');
  const examples = figure.getByLabel('Example');
  for (const name of (await examples.locator('option').allTextContents()).slice(1)) {
    await examples.selectOption(name);
    await callOf(figure).fill(`${await callOf(figure).inputValue()} `);
  }
  await page.reload();
  await button(await hydrate(page, 'workbench'), 'My programs').click();
  const row = figure.locator('.programs li', { hasText: 'homework(1)' });
  await expect(row.getByRole('textbox')).toHaveValue('homework');
  await row.getByRole('textbox').fill('Week 3');
  await expectAccessible(page, { within: '#workbench' });
  await button(row, 'Open').click();
  await expect(listing(figure)).toContainText('function homework');
  await button(figure, 'My programs').click();
  await expect(figure.locator('.programs [aria-current=true] input')).toHaveValue('Week 3');
});

test('each tab of the workbench keeps to its own program', async ({ page, context }) => {
  const first = await openWorkbench(page);
  await type(first, HOMEWORK, 'homework(0)');
  const second = await openWorkbench(await context.newPage());
  await expect(listing(second)).toContainText('homework');
  for (let turn = 1; turn <= 6; turn++) {
    await callOf(second).fill(`homework(-${turn})`);
    await callOf(first).fill(`homework(${turn})`);
  }
  for (const [figure, call] of [
    [first, 'homework(6)'],
    [second, 'homework(-6)'],
  ]) {
    await figure.page().reload();
    await expect(callOf(figure)).toHaveValue(call);
  }
  await button(first, 'My programs').click();
  await expect(first.locator('.programs > ol > li')).toHaveCount(2);
});

test('in a seeded mix of moves in two tabs, every program that was run can be opened', async ({
  page,
  context,
}) => {
  const random = new Random(23);
  const figures = [await openWorkbench(page), await openWorkbench(await context.newPage())];
  const ran = new Set();
  const moves = [
    (figure, n) => type(figure, `function made${n % 2}() { return ${n} + ${n}; }`, ''),
    (figure, n) => callOf(figure).fill(`${n}`),
    (figure) => figure.getByLabel('Example').selectOption('Factorial'),
    (figure) => button(figure, 'Reset').click(),
    (figure, n) => openWorkbench(figure.page(), { code: `const linked = ${n};` }),
    async (figure) => {
      await figure.page().reload();
      await hydrate(figure.page(), 'workbench');
    },
  ];
  for (let n = 10; n < 34; n++) {
    const figure = figures[random.nextInt(2)];
    const move = random.nextInt(moves.length);
    await figure.page().bringToFront();
    await moves[move](figure, n);
    if (move > 1) continue;
    await run(figure, 'returned');
    ran.add(move === 0 ? `return ${n} + ${n};` : `${n}`);
  }
  await button(figures[0], 'My programs').click();
  for (const summary of await page.locator('.programs summary').all()) await summary.click();
  expect(ran.size).toBeGreaterThan(4);
  for (const text of ran)
    await expect(page.locator('.programs :is(pre, code)', { hasText: text })).not.toHaveCount(0);
});

test('an edit to a figure is kept and marked, and the book’s version is offered back', async ({
  page,
}) => {
  const figure = await open(page, 'bottles', 'count-down');
  await button(figure, 'Edit').click();
  await type(figure, HOMEWORK, 'homework(2)');
  await choose(page, 'Python');
  await expect(listing(figure)).toContainText('def ');
  await choose(page, 'JavaScript');
  await expect(listing(figure)).toContainText('homework');
  await expect(narration(figure)).not.toContainText('came from a link');

  await page.reload();
  await hydrate(page, 'count-down');
  await expect(figure.locator('.edited-mark')).toHaveText('Edited');
  await run(figure, 'returned');
  await expect(figure).toHaveAttribute('data-result', '2');
  await button(figure, 'The book’s version').click();
  await page.reload();
  await hydrate(page, 'count-down');
  await expect(listing(figure)).toContainText('countDown');
  await button(figure, 'Open my edit').click();
  await expect(listing(figure)).toContainText('homework');
});

test('a link that was closed stays closed after a reload', async ({ page }) => {
  await type(await openWorkbench(page), HOMEWORK, '');
  const figure = await openWorkbench(page, { code: 'const linked = 1;' });
  await expect(listing(figure)).toContainText('linked');
  await figure.getByLabel('Example').selectOption('Your own code');
  await page.reload();
  await expect(listing(await hydrate(page, 'workbench'))).toContainText('homework');
});

test('with storage full, an export has the latest work of every tab, and imports again', async ({
  page,
  context,
  browser,
}) => {
  await openProgress(page);
  await page.evaluate(() => {
    let key = 0;
    for (let size = 100_000; size >= 1; size /= 10)
      try {
        for (;;) {
          const entry = { v: 2, at: 1, code: 'é'.repeat(size), history: [] };
          localStorage.setItem(`swisland-saga:progress:draft:old-${key++}`, JSON.stringify(entry));
        }
      } catch {
        // A smaller one may still fit.
      }
  });
  const card = await openCard(page);
  await writeCode(card, `// in this tab\n${DIGIT_SUM.js}`);
  await expect(card).toContainText('will not be kept');
  await expect(button(card, 'Export my work')).toBeVisible();
  await type(await openWorkbench(await context.newPage()), `// in another tab\n${HOMEWORK}`, '');

  await openProgress(page);
  await expect(page.locator('.summary')).toContainText('storage is blocked or full');
  await page.waitForFunction(() =>
    JSON.stringify({ ...sessionStorage }).includes('in another tab'),
  );
  const file = await downloadBy(button(page, 'Export to a file'));
  expect(file.buffer.toString()).toMatch(
    /in this tab[^]*in another tab|in another tab[^]*in this tab/,
  );
  expect(file.buffer.length).toBeGreaterThan(10_000_000);

  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(page.url());
  await elsewhere.locator('.summary[data-awake] [type=file]').setInputFiles(file);
  await expect(elsewhere.locator('.summary')).toContainText(/(Read|Imported) \d+ entries/);
  await elsewhere.context().close();
});

test('stored programs, edits and records open whole', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/records-v1.json', 'utf8'));
  await page.goto('/favicon.svg');
  await page.evaluate((keys) => {
    for (const [key, value] of Object.entries(keys))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  const workbench = await openWorkbench(page);
  await expect(callOf(workbench)).toHaveValue('twice(4)');
  await button(workbench, 'My programs').click();
  await expect(workbench.getByLabel('Name of the program')).toHaveValue('Doubling');
  await expect(workbench.locator('.programs summary')).toHaveText('1 earlier draft');
  await expect(callOf(await open(page, 'bottles', 'count-down'))).toHaveValue('countUp(3)');
  await openProgress(page);
  await expect(page.getByLabel('Name')).toHaveValue('Bo');
  await expect(page.locator('.sharing li')).toContainText('Ada');
});
