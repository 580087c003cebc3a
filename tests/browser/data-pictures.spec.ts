// How chains, trees, repeats and grids of letters are drawn, in figures and in exercises.
import { button, expect, expectAccessible, hydrate, open, test } from './book.ts';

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
