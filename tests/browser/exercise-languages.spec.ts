import { writeLink } from '#state/link.ts';
import {
  button,
  copyLink,
  expect,
  expectAccessible,
  hydrate,
  open,
  test,
  writeCode,
} from './book.ts';

const verdict = (exercise) => exercise.getByRole('status').first();
const codeIn = (exercise) => exercise.locator('.exercise-work .editor');
const shown = { useInnerText: true };
const chosen = (page) => page.evaluate(() => localStorage.getItem('swisland-saga:language:v1'));
const choose = (page, label) => page.getByLabel('Programming language').selectOption({ label });

const SOUTH = {
  python:
    'def cells_south(ocean, row, col):\n    return 1 + cells_south(ocean, row + 1, col) if is_land(ocean, row, col) else 0',
  java: 'static int cellsSouth(int[][] ocean, int row, int col) {\n    return isLand(ocean, row, col) ? 1 + cellsSouth(ocean, row + 1, col) : 0;\n}',
};

for (const [language, name, first] of [
  ['python', 'Python', '`cells_south(ocean, 0, 0)` returned `None`'],
  ['java', 'Java', '`cellsSouth(ocean, 0, 0)` returned `0`'],
])
  test(`an exercise is solved in ${name}, and opened in the workbench`, async ({ page }) => {
    await page.goto(`/stages/recursion/?language=${language}`);
    const exercise = await hydrate(page, 'cells-to-shore');
    await button(exercise, 'Check').click();
    await expect(verdict(exercise)).toContainText(first.replaceAll('`', ''), { timeout: 60_000 });
    await expect(verdict(exercise)).toHaveAttribute('data-correct', 'false');
    await writeCode(exercise, SOUTH[language]);
    await button(exercise, 'Check').click();
    await expect(verdict(exercise)).toHaveAttribute('data-correct', 'true');
    await expectAccessible(page, { within: '#cells-to-shore' });

    await choose(page, 'JavaScript');
    await expect(verdict(exercise)).toBeEmpty();
    await expect(exercise).toContainText(`passed in ${name}`);
    await expect(codeIn(exercise)).toContainText('function cellsSouth');
    await choose(page, name);

    await exercise.getByRole('link', { name: 'Open in the workbench' }).click();
    const workbench = await hydrate(page, 'workbench');
    await button(workbench, 'Run').click();
    await expect(workbench).toHaveAttribute('data-result', '3', { timeout: 60_000 });

    await page.goto('/progress/');
    await expect(page.locator('.summary[data-awake]')).toContainText(`passed in ${name}`);
  });

test('a card shows its language before it wakes, and keeps its height', async ({ page }) => {
  let wake;
  const held = new Promise((resolve) => (wake = resolve));
  await page.route('**/ExerciseCard*.js', (route) => held.then(() => route.continue()));
  await page.goto('/stages/pits/?language=python', { waitUntil: 'domcontentloaded' });
  const exercise = page.locator('#count-room');
  await exercise.scrollIntoViewIfNeeded();
  await page.evaluate(() => document.fonts.ready);
  await expect(exercise).toContainText('def count_room', shown);
  await expect(exercise).not.toContainText(/countRoom|isOpen/, shown);
  const { height } = await exercise.boundingBox();
  wake();
  await hydrate(page, 'count-room');
  expect((await exercise.boundingBox()).height).toBe(height);

  await writeCode(exercise, '# mine');
  await page.emulateMedia({ media: 'print' });
  await expect(exercise).toContainText('def count_room', shown);
  await expect(exercise).not.toContainText(/countRoom|# mine/, shown);
});

test('a link has its own language, and leaves the switch and the drafts alone', async ({
  page,
}) => {
  let exercise = await open(page, 'recursion', 'cells-to-shore');
  await writeCode(exercise, '// mine');
  const link = writeLink('cells-to-shore', { language: 'python', code: SOUTH.python });
  await page.goto(`/stages/recursion/${link}`);
  exercise = await hydrate(page, 'cells-to-shore');
  await expect(exercise).toContainText('This Python came from a link');
  await expect(exercise.locator('.exercise-brief')).toContainText('is_land', shown);
  await expect(exercise.locator('.exercise-brief')).not.toContainText('isLand', shown);
  expect(await copyLink(exercise)).toContain(`/stages/recursion/${link}`);

  await writeCode(exercise, '# edited');
  await expect(exercise).toContainText('This is your draft in Python');
  await expect(codeIn(exercise)).toContainText('# edited');
  expect(await chosen(page)).toBeNull();
  await button(exercise, 'Back to JavaScript').click();
  await expect(codeIn(exercise)).toContainText('// mine');
  await choose(page, 'Python');
  await expect(codeIn(exercise)).toContainText('# edited');
});

test('pasted code moves to its own language, and a switch ends a run', async ({ page }) => {
  await page.goto('/stages/recursion/?language=java');
  const exercise = await hydrate(page, 'cells-to-shore');
  await writeCode(exercise, '// my Java');
  await choose(page, 'JavaScript');
  await writeCode(exercise, '// my JavaScript');
  await writeCode(exercise, SOUTH.java);
  await button(exercise, 'Switch to Java').click();
  expect(await chosen(page)).toBe('java');
  await expect(codeIn(exercise)).toContainText('static int cellsSouth');
  await button(exercise, 'Earlier drafts').click();
  await expect(exercise.locator('.drafts')).toContainText('// my Java');
  await page.keyboard.press('Escape');
  await choose(page, 'JavaScript');
  await expect(codeIn(exercise)).toContainText('// my JavaScript');

  // It is stuck inside a built-in, so it would go on for half a minute.
  await writeCode(exercise, 'new Array(2 ** 32 - 1).reverse();');
  await button(exercise, 'Check').click();
  await expect.poll(() => page.workers().length).toBe(1);
  await choose(page, 'Java');
  await expect(verdict(exercise)).toBeEmpty();
  await expect.poll(() => page.workers().length).toBe(0);
});
