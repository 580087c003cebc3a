import { button, expect, expectAccessible, open, PHONE, press, slider, test } from './book.ts';

const chosen = (figure) => figure.locator('.growth-chart [aria-current=true]');

test('a chart’s table marks the counts at the slider’s position', async ({ page }) => {
  const figure = await open(page, 'halving', 'two-rates');
  const sound = figure.getByRole('row', { name: 'calls to sound' }).getByRole('cell');
  await expect(sound).toHaveText(['4', '5', '6', '7', '8', '9']);
  await expect(chosen(figure)).toHaveText(['16', '17', '6']);
  await slider(figure, 'buoys').focus();
  await press(page, 'ArrowRight');
  await expect(chosen(figure)).toHaveText(['32', '33', '7']);
  await expectAccessible(page, { within: '#two-rates' });
});

test('a long slider brings its own columns into the table', async ({ page }) => {
  const figure = await open(page, 'rivers', 'hop-or-leap');
  await slider(figure, 'stones').focus();
  await press(page, 'End');
  await expect(chosen(figure)).toHaveText(['10', '177', '10']);
  await expect(figure.getByRole('columnheader')).toHaveText(['5', '6', '7', '8', '9', '10']);
});

test('a number that leaves the front of a list is struck out at the front', async ({ page }) => {
  const figure = await open(page, 'halving', 'merging');
  const slots = figure.locator('[data-block=right] .slot');
  while ((await figure.locator('.slot.removed').count()) === 0)
    await button(figure, 'Step').click();
  await expect(slots).toHaveText([/^1/, /^6/, /^7/]);
  await expect(slots.first()).toHaveClass(/removed/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a chart’s table fits its pane', async ({ page }) => {
    const figure = await open(page, 'halving', 'sorting-costs');
    const pane = await figure.locator('[data-pane=cost]').boundingBox();
    const table = await figure.getByRole('table').boundingBox();
    expect(table.x + table.width).toBeLessThanOrEqual(pane.x + pane.width);
  });

  test('a Run opens on the first pane that it lists', async ({ page }) => {
    const figure = await open(page, 'bottles', 'count-down');
    await button(figure, 'Play').click();
    await expect(figure.locator('[data-pane=log]')).toContainText(/3\s*2\s*1/, {
      useInnerText: true,
    });
    await expect(figure.locator('[data-pane=stack]')).toBeHidden();
  });
});
