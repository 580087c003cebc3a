import { readFileSync } from 'node:fs';
import {
  button,
  clickCell,
  copyLink,
  expect,
  narration,
  open,
  settled,
  slider,
  test,
  wake,
} from './book.ts';

test('stage 5', async ({ page }) => {
  let figure = await open(page, 'pits', 'trapped', { step: 'end' });
  await expect(figure.locator('.cost dd').last()).toHaveText('50.0%');
  await clickCell(figure, 1, 4);
  await expect(figure.locator('[data-pane=tree]')).toContainText('6 calls');

  figure = await wake(page, 'explosion');
  await slider(figure, 'Cells in the pond').fill('16');
  await expect(narration(figure)).toContainText('627,432,406 ADDs, to make only 5,293 shapes');

  await expect(narration(await wake(page, 'too-complex'))).toContainText('Too Complex');
  await expect(narration(await wake(page, 'pre-check'))).toContainText('room for only 12 cells');

  figure = await wake(page, 'count-by-recursion');
  await button(figure, 'Step out').click();
  await expect(narration(figure)).toContainText('returns 1 + 3 + 1 + 0 + 1 = 6');
  figure = await wake(page, 'count-with-a-queue');
  await button(figure, 'Step out').click();
  await expect(narration(figure)).toContainText('14 cells');

  figure = await wake(page, 'rescued');
  await slider(figure, 'Timeline').press('End');
  await expect(figure.locator('.cost dd')).toHaveText(['1', '10', '3', '23.1%']);
});

test('an experiment shows progress, can be cancelled, and its link repeats it', async ({
  page,
}) => {
  const figure = await open(page, 'pits', 'never-rescued', { pitPercent: 50, target: 40 });
  const done = () => figure.getByRole('progressbar').evaluate(({ value }) => value);
  await button(figure, 'Run 2,000').click();
  await expect.poll(done, { intervals: [20] }).toBeGreaterThan(3);
  await button(figure, 'Cancel').click();
  await settled(figure);
  expect(await done()).toBeLessThan(2000);
  const counts = await figure.locator('dd').allTextContents();
  expect(counts[1]).toBe('0');

  const link = await copyLink(figure);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(figure.locator('dd')).toHaveText(counts);
});

test('stage 6', async ({ page }) => {
  let figure = await open(page, 'archipelago', 'water-or-legal');
  await expect(narration(figure)).toContainText('the search is doomed');
  await figure.getByRole('radio', { name: 'Legal cells' }).click();
  await expect(narration(figure)).toContainText('6 legal cells, fewer than 12');

  figure = await wake(page, 'pack-by-hand');
  for (const [row, col] of [
    [1, 1],
    [2, 2],
  ])
    await clickCell(figure, row, col);
  await expect(narration(figure)).toContainText('in the halo');
  for (const [row, col] of [
    [1, 4],
    [4, 1],
    [4, 4],
    [1, 6],
    [4, 6],
  ])
    await clickCell(figure, row, col);
  await expect(narration(figure)).toContainText('jammed at 6 islands');

  figure = await wake(page, 'pack-the-ocean');
  await button(figure, 'Fill in rows').click();
  await expect(narration(figure)).toContainText('150 islands');

  figure = await wake(page, 'many-fillings');
  await button(figure, 'Run 1,000').click();
  await expect(figure.locator('.bar').nth(10)).toBeVisible();
  await settled(figure);
  await expect(narration(figure)).toContainText('118.9 islands on average');
});

test('stage 7', async ({ page }) => {
  let figure = await open(page, 'classes', 'meddling');
  await button(figure, 'cells[1].col = 6').click();
  await expect(narration(figure)).toContainText('No error');
  await figure.getByRole('radio', { name: 'An SWIsland' }).click();
  await expect(narration(figure)).toContainText('throws a TypeError');

  figure = await wake(page, 'make-coordinates');
  await figure.getByLabel('row').fill('<b>x');
  await expect(figure).toContainText('row must be a whole number of 0 or more, but it is "<b>x"');

  figure = await wake(page, 'call-the-methods');
  const result = figure.locator('samp').last();
  await clickCell(figure, 2, 5);
  await expect(result).toHaveText('true');
  await figure.getByLabel('Method').selectOption('grow');
  for (const [target, said] of [
    ['0', /throws RangeError: targetSize/],
    ['50', 'false'],
  ]) {
    await figure.getByLabel('targetSize').fill(target);
    await page.keyboard.press('Enter');
    await expect(result).toHaveText(said);
  }
  await figure.getByLabel('Method').selectOption('wasAborted');
  await button(figure, 'Call').click();
  await expect(result).toHaveText('true');

  figure = await wake(page, 'lockstep');
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText('Identical, in all 15 steps');
  await figure.getByRole('switch').click();
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText('parted at step');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Island.java' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('Island.java');
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    readFileSync('src/java/Island.java', 'utf8'),
  );
});
