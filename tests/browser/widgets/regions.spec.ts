import {
  button,
  cellsIn,
  clickCell,
  expect,
  narration,
  open,
  press,
  slider,
  test,
  hydrate,
} from '../book.ts';

test('stage 12', async ({ page }) => {
  let figure = await open(page, 'spreading', 'ripples');
  await clickCell(figure, 3, 4);
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText('The area is 27.');
  await figure.getByRole('radio', { name: 'Moves the seed' }).click();
  await figure.locator('.board[tabindex]').focus();
  await press(page, 'End', 'ArrowDown', 'ArrowDown', 'Enter');
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText('The area is 6.');
  expect(await cellsIn(figure, 'one')).toBe(6);

  figure = await hydrate(page, 'one-wave');
  await button(figure, 'Step').click();
  await expect(figure.locator('.line[aria-current]')).toHaveText([
    /shift\(previous, -1, 0\)/,
    /previous\[1:, :\]/,
  ]);

  figure = await hydrate(page, 'leaks');
  await expect(narration(figure)).toHaveText(/The area is 14\.$/);
  for (const bug of ['Update in place', 'Diagonals', 'Wrap round the edges']) {
    await figure.getByRole('switch', { name: bug }).click();
    await expect(narration(figure)).toContainText('a leak of');
    await figure.getByRole('switch', { name: bug }).click();
  }

  figure = await hydrate(page, 'stack-or-frontier');
  await slider(figure, 'Size').fill('8');
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText(
    'The stack grew to 1,536 calls; the frontier to 64 cells',
  );

  figure = await hydrate(page, 'all-regions');
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toHaveText('2 regions in all, of 10, 20 cells.');
});
