// How chains, trees, repeats and grids of letters are drawn, in figures and in exercises.
import { button, copyLink, expect, expectAccessible, hydrate, open, slider, test } from './book.ts';
import { open as openWorkbench, run } from './workbench.ts';

test('a chain ends in the language’s own word for nothing', async ({ page }) => {
  await page.goto('/stages/rivers/?language=python');
  const figure = await hydrate(page, 'a-stream');
  await expect(figure.locator('[data-shape=linked]')).toContainText('None');
});

test('the calls that repeat an earlier one’s work stand out', async ({ page }) => {
  const figure = await open(page, 'rivers', 'hop-or-leap');
  await expect(figure.locator('.call.repeat')).toHaveCount(3);
  await expect(figure.locator('.call.repeat', { hasText: 'ways(2)' })).toHaveCount(2);
});

test('a grid of Java’s chars has its walls and its water', async ({ page }) => {
  await page.goto('/stages/lighthouses/?language=java');
  const figure = await hydrate(page, 'maze');
  await expect(figure.locator('.on-open')).toHaveText(Array(8).fill('.'));
  await expect(figure.locator('.on-wall')).toHaveCount(21);
});

test('an exercise draws the trees of its examples, and the one that went wrong', async ({
  page,
}) => {
  const exercise = await open(page, 'rivers', 'count-springs');
  await expect(exercise.locator('.examples .sketch').last()).toHaveAccessibleName(
    'here is 4 (left 2 (left 3, right 1), right 6 (right 5))',
  );
  await button(exercise, 'Check').click();
  await expect(exercise.locator('.comparison .sketch')).toHaveAccessibleName(/^here is \d$/, {
    timeout: 60_000,
  });
  await expectAccessible(page, { within: '#count-springs' });
});

test('the reader chooses a view and opens what is cut, and a link keeps both', async ({ page }) => {
  const code = 'const heights = Array.from({ length: 70 }, (_, n) => n % 9);';
  const figure = await openWorkbench(page, { code, call: '' });
  await run(figure, 'returned');
  await slider(figure, 'Timeline').press('End');
  await expect(figure.locator('[data-block=heights]')).toContainText('60 shown, of 70');
  await figure.getByLabel('Draw in another way').selectOption('heights as bars');
  await button(figure, 'Show more').press('Enter');
  await expect(figure.locator('.bar')).toHaveCount(70);
  await expectAccessible(page, { within: '[data-pane=data]' });

  const link = await copyLink(figure);
  await page.goto('about:blank');
  await page.goto(link);
  await run(await hydrate(page, 'workbench'), 'returned');
  await slider(figure, 'Timeline').press('End');
  await expect(figure.locator('.bar')).toHaveCount(70);
  await figure.getByLabel('Draw in another way').selectOption('heights as at first');
  await expect(figure.locator('[data-block=heights]')).toHaveAttribute('data-shape', 'list');
});

test('a tree that is wider than its pane scrolls to the running call’s node', async ({ page }) => {
  const code = `const build = (n) => (n > 31 ? null : { key: 1000 + n, left: build(2 * n), right: build(2 * n + 1) });
const last = (node) => (node.right ? last(node.right) : node.key);`;
  const figure = await openWorkbench(page, { code, call: 'last(build(1))' });
  await run(figure, 'returned');
  await figure.scrollIntoViewIfNeeded();
  const node = figure.locator('[data-node].pointed-at');
  while (!(await node.allTextContents()).includes('1031')) await button(figure, 'Step').click();
  await expect(node).toBeInViewport({ ratio: 1 });
  expect((await node.locator('text').boundingBox()).height).toBeGreaterThanOrEqual(12);
});
