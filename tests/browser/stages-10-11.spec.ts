import { Random } from '../../src/engine/index.ts';
import { planHunt } from '../../src/engine/treasure/hunt.ts';
import {
  button,
  clickCell,
  expect,
  narration,
  open,
  pointAt,
  press,
  settled,
  slider,
  tabTo,
  test,
  wake,
} from './book.ts';

test('stage 10', async ({ page }) => {
  let figure = await open(page, 'sandbars', 'trap-yourself');
  await clickCell(figure, 0, 0);
  await expect(narration(figure)).toContainText('shares no edge with the tip');
  await figure.locator('.board').focus();
  await clickCell(figure, 4, 5);
  for (const way of ['Up', 'Right', 'Right', 'Down', 'Down', 'Left', 'Up'])
    await press(page, `Arrow${way}`, 'Enter');
  await expect(narration(figure)).toContainText('Trapped after 7 steps. Nobody can do it faster');
  await clickCell(figure, 3, 6);
  await expect(narration(figure)).toContainText('The tip is (3, 6)');

  figure = await wake(page, 'dead-end');
  await button(figure, 'Next backtrack').click();
  await expect(figure.locator('.frame')).toHaveCount(4);
  await slider(figure, 'Timeline').press('End');
  await expect(figure).toContainText('6 of 6 cells · 7 backtracks');

  figure = await wake(page, 'three-trees');
  await figure.getByRole('radio', { name: 'Pruned' }).click();
  await expect(figure.locator('.cost dd').last()).toHaveText('0.0%');

  figure = await wake(page, 'race');
  await expect(narration(figure)).toHaveText(
    'Pruned got home first, in 149 steps. Plain came last, with 85,801.',
  );
  await figure.getByLabel('Course').selectOption('A dead end');
  await expect(narration(figure)).toContainText('Tightest first ran into the step limit');
  // Pits on the other three sides leave only the corridor.
  const lane = figure.locator('.lane').nth(1);
  await page.mouse.move(...(await pointAt(lane, 9, 15)));
  await page.mouse.down();
  for (const [row, col] of [
    [10, 16],
    [11, 15],
  ])
    await page.mouse.move(...(await pointAt(lane, row, col)));
  await page.mouse.up();
  await expect(narration(figure)).toContainText('There is no sandbar of 150 cells');
});

test('stage 11', async ({ page }) => {
  let figure = await open(page, 'treasure-maps', 'cut-by-hand');
  for (const [row, col] of [
    [0, 1],
    [3, 3],
  ])
    await clickCell(figure, row, col);
  await expect(narration(figure)).toContainText('shares no edge with piece A');
  for (const [row, col] of [
    [1, 1],
    [1, 0],
    [1, 2],
    [1, 3],
  ])
    await clickCell(figure, row, col);
  await expect(narration(figure)).toContainText('cannot be cut. It has a pocket of 1 cell');
  await button(figure, 'Wipe the last piece').click();
  for (let cell = 0; cell < 25; cell++) await clickCell(figure, Math.floor(cell / 5), cell % 5);
  await expect(narration(figure)).toContainText('A whole map');

  figure = await wake(page, 'trial-and-restart');
  await button(figure, 'Next wipe').focus();
  await press(page, ...Array(10).fill('b'), 'ArrowRight');
  await expect(narration(figure)).toContainText('10 tries have failed at piece C');
  await press(page, 'ArrowRight');
  await expect(narration(figure)).toContainText('Restart');

  await expect(narration(await wake(page, 'hopeless'))).toContainText('It is all joined up');
  figure = await wake(page, 'all-4006');
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText('exactly 4,006 maps');
});

test('the treasure hunt is won by mouse, and by keyboard', async ({ page }) => {
  const { treasure } = planHunt(new Random(7));
  const figure = await open(page, 'treasure-maps', 'treasure-hunt');
  const letter = await figure.locator('.scrap text').first().boundingBox();
  await page.mouse.click(letter.x + letter.width / 2, letter.y + letter.height / 2);
  await expect(narration(figure)).toContainText('What you can see fits');
  await clickCell(figure, (treasure.row + 1) % 14, treasure.col);
  await button(figure, 'Dig here').click();
  await expect(narration(figure)).toContainText('Nothing at');
  await button(figure, 'C').click();
  await clickCell(figure, treasure.row, treasure.col);
  await button(figure, 'Dig here').click();
  await expect(narration(figure)).toHaveText(
    'Treasure! You found it with 2 pieces and 1 wasted dig, for 70 points.',
  );

  await button(figure, 'Reset').click();
  await button(figure, 'A').press('Enter');
  await tabTo(page, figure.locator('.board[tabindex]'));
  await press(
    page,
    'Home',
    ...Array(7).fill('ArrowUp'),
    ...Array(treasure.row).fill('ArrowDown'),
    ...Array(treasure.col).fill('ArrowRight'),
    'Enter',
  );
  await press(page, 'Shift+Tab', 'Shift+Tab', 'Enter');
  await expect(narration(figure)).toContainText('for 100 points');
});

for (const [slug, ids] of [
  ['sandbars', ['where-it-sticks', 'two-hundred-races']],
  ['treasure-maps', ['tries', 'fairness']],
])
  test(`the experiments of ${slug} show progress, and can be cancelled`, async ({ page }) => {
    await page.goto(`/stages/${slug}/`);
    for (const id of ids) {
      const figure = await wake(page, id);
      // Cancelled from within the page, so that a slow test cannot let the run finish first.
      await figure.getByRole('button', { name: /^Run/ }).click();
      await figure.evaluate(async (element) => {
        while (element.querySelector('progress').value === 0)
          await new Promise(requestAnimationFrame);
        element.querySelector('.experiment button').click();
      });
      await settled(figure);
      const share = await figure.getByRole('progressbar').evaluate(({ position }) => position);
      expect(share, id).toBeGreaterThan(0);
      expect(share, id).toBeLessThan(1);
      await expect(narration(figure)).toContainText(/\d/);
    }
  });
