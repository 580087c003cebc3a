import {
  board,
  button,
  cellsIn,
  clickCell,
  expect,
  hoverCell,
  narration,
  open,
  press,
  slider,
  tabTo,
  test,
  verdict,
  hydrate,
} from '../book.ts';

const passes = (figure) => figure.locator('.checklist li > span');

test('stage 1 by mouse', async ({ page }) => {
  let figure = await open(page, 'seed', 'picture-and-array');
  await clickCell(figure, 3, 5);
  await expect(narration(figure)).toHaveText('That click ran ocean[3][5] = 1, and 1 cell changed.');
  await expect(figure.locator('.marked-row')).toHaveText('[0,0,0,0,0,1,0],');
  await figure.locator('.array-text [data-value]').first().click();
  expect(await cellsIn(figure, 'land')).toBe(5);

  figure = await hydrate(page, 'shared-rows');
  await clickCell(figure, 0, 2);
  expect(await cellsIn(figure, 'land')).toBe(4);

  figure = await hydrate(page, 'row-col');
  await clickCell(figure, 5, 2);
  await expect(narration(figure)).toContainText('(5, 2) is 5 down, then 2 across');

  const question = await hydrate(page, 'find-the-cell');
  await clickCell(question, 3, 1);
  await expect(verdict(question)).toContainText('as if the pair were (x, y)');
  await clickCell(question, 4, 4);
  await button(question, 'Show the answer').click();
  await expect(question).toHaveAttribute('data-solved', 'true');

  figure = await hydrate(page, 'bounds');
  await hoverCell(figure, 4, 2);
  await expect(narration(figure)).toContainText('crashes');
  await expect(passes(figure)).toHaveText(['passes', 'fails', 'passes', 'passes']);
  await hoverCell(figure, 2, -1);
  await expect(narration(figure)).toContainText('undefined');

  figure = await hydrate(page, 'place-the-seed');
  await clickCell(figure, 19, 29);
  await expect(figure).toContainText('{ row: 19, col: 29 }');
  await expect(figure).toContainText('599 water · 1 land');
});

test('stage 1 by keyboard alone', async ({ page }) => {
  await page.goto('/stages/seed/');
  await tabTo(page, board(page, 'picture-and-array'));
  await press(page, 'ArrowDown', 'Home', 'Enter');
  await expect(narration(page.locator('#picture-and-array'))).toContainText('ocean[3][0] = 1');
  await tabTo(page, slider(page.locator('#ocean-size'), 'Rows'));
  await press(page, 'ArrowRight');
  await expect(narration(page.locator('#ocean-size'))).toContainText('20 cells');
  await tabTo(page, board(page, 'find-the-cell'));
  await press(page, 'ArrowUp', ' ');
  await expect(verdict(page.locator('#find-the-cell'))).toContainText('Right.');
  await tabTo(page, board(page, 'bounds'));
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await expect(page.locator('#bounds .board [aria-live]')).toContainText('(-1, 2)');
  await tabTo(page, board(page, 'place-the-seed'));
  await press(page, 'End', 'Enter');
  await expect(page.locator('#place-the-seed')).toContainText('{ row: 10, col: 29 }');

  const question = page.locator('#corner-of-the-ocean');
  await tabTo(page, question.getByRole('textbox'));
  for (const [typed, reply] of [
    ['ten', 'Type a number in digits'],
    ['20', 'That is how many rows'],
    [' 19 ', 'Right.'],
  ]) {
    await press(page, 'ControlOrMeta+a');
    await page.keyboard.type(`${typed}\n`);
    await expect(question).toContainText(reply);
  }
});
