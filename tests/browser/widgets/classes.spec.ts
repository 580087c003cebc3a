import { readFileSync } from 'node:fs';
import { button, clickCell, expect, narration, open, slider, test, hydrate } from '../book.ts';

test('stage 7', async ({ page }) => {
  let figure = await open(page, 'classes', 'meddling');
  await button(figure, 'cells[1].col = 6').click();
  await expect(narration(figure)).toContainText('No error');
  await figure.getByRole('radio', { name: 'An SWIsland' }).click();
  await expect(narration(figure)).toContainText('throws a TypeError');

  figure = await hydrate(page, 'make-coordinates');
  await figure.getByLabel('row').fill('<b>x');
  await expect(figure).toContainText('row must be a whole number of 0 or more, but it is "<b>x"');

  figure = await hydrate(page, 'call-the-methods');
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

  figure = await hydrate(page, 'lockstep');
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
    readFileSync('src/listings/java/Island.java', 'utf8'),
  );
});
