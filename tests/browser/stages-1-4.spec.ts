import {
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
  wake,
} from './book.ts';

const verdict = (question) => question.locator('.verdict');
const board = (page, id) => page.locator(`#${id} .board[tabindex]`);
const passes = (figure) => figure.locator('.checklist li > span');

test('stage 1 by mouse', async ({ page }) => {
  let figure = await open(page, 'seed', 'picture-and-array');
  await clickCell(figure, 3, 5);
  await expect(narration(figure)).toHaveText('That click ran ocean[3][5] = 1, and 1 cell changed.');
  await expect(figure.locator('.marked-row')).toHaveText('[0,0,0,0,0,1,0],');
  await figure.locator('.array-text span').first().click();
  expect(await cellsIn(figure, 'land')).toBe(5);

  figure = await wake(page, 'shared-rows');
  await clickCell(figure, 0, 2);
  expect(await cellsIn(figure, 'land')).toBe(4);

  figure = await wake(page, 'row-col');
  await clickCell(figure, 5, 2);
  await expect(narration(figure)).toContainText('(5, 2) is 5 down, then 2 across');

  const question = await wake(page, 'find-the-cell');
  await clickCell(question, 3, 1);
  await expect(verdict(question)).toContainText('as if the pair were (x, y)');
  await clickCell(question, 4, 4);
  await button(question, 'Show the answer').click();
  await expect(question).toHaveAttribute('data-solved', 'true');

  figure = await wake(page, 'bounds');
  await hoverCell(figure, 4, 2);
  await expect(narration(figure)).toContainText('crashes');
  await expect(passes(figure)).toHaveText(['passes', 'fails', 'passes', 'passes']);
  await hoverCell(figure, 2, -1);
  await expect(narration(figure)).toContainText('undefined');

  figure = await wake(page, 'place-the-seed');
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

test('stage 2 by mouse', async ({ page }) => {
  let figure = await open(page, 'growing-by-hand', 'three-rules');
  for (const [row, col, rule, lights] of [
    [-1, 3, 1, ['fails', 'not asked', 'not asked']],
    [2, 3, 2, ['passes', 'fails', 'not asked']],
    [1, 2, 3, ['passes', 'passes', 'fails']],
  ]) {
    await hoverCell(figure, row, col);
    await expect(passes(figure)).toHaveText(lights);
    await clickCell(figure, row, col);
    await expect(narration(figure)).toContainText(`fails rule ${rule}`);
  }
  await expect(figure.locator('.flash')).toHaveCSS('opacity', '0');
  await clickCell(figure, 1, 3);
  await expect(passes(figure)).toHaveText(['passes', 'passes', 'passes']);
  await figure.getByRole('switch', { name: 'Hints' }).click();
  expect([
    await cellsIn(figure, 'seed'),
    await cellsIn(figure, 'land'),
    await cellsIn(figure, 'hint'),
  ]).toEqual([1, 1, 6]);

  figure = await wake(page, 'four-or-eight');
  await expect(narration(figure)).toContainText('one piece');
  await figure.getByRole('radio', { name: 'Eight' }).click();
  await expect(narration(figure)).toContainText('meet only at corners');

  figure = await wake(page, 'duplicates');
  await expect(figure.locator('.chip')).toHaveCount(8);
  await figure.getByRole('switch').click();
  await expect(figure.locator('.chip')).toHaveCount(7);

  figure = await wake(page, 'undo');
  await button(figure, 'Undo').click();
  await expect(figure.locator('.chip')).toHaveText(['(2, 2)', '(2, 3)']);
});

test('stage 2 by keyboard alone', async ({ page }) => {
  await page.goto('/stages/growing-by-hand/');
  const question = page.locator('#order-of-rules');
  await tabTo(page, question.getByRole('button').first());
  await press(page, 'Tab', 'Enter');
  await expect(verdict(question)).toContainText('Not quite. That is tempting');
  await press(page, 'Shift+Tab', ' ');
  await expect(verdict(question)).toContainText('Right.');

  const figure = page.locator('#open-ocean');
  await tabTo(page, board(page, 'open-ocean'));
  await press(page, 'Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter');
  await expect(narration(figure)).toContainText('fails rule 3');
  await expect(figure).toContainText('2 cells');
  await press(page, 'Shift+Tab', 'Shift+Tab', 'Enter', 'Enter', 'Enter');
  await expect(figure).toContainText('0 cells');
});

test('stage 3 by mouse', async ({ page }) => {
  let figure = await open(page, 'recursion', 'ask-your-neighbour');
  await clickCell(figure, 1, 1);
  await slider(figure, 'Speed').fill('10');
  await button(figure, 'Play').click();
  await expect(narration(figure)).toContainText('the answer is 6');

  figure = await wake(page, 'no-base-case');
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText('Stack overflow');
  await expect(figure.locator('[data-pane=stack]')).toContainText('1,000 calls');
  await expect(figure.locator('[data-source]:visible')).not.toContainText('isLand');
  await figure.getByRole('switch').click();
  await expect(figure.locator('[data-source]:visible')).toContainText('isLand');

  const question = await wake(page, 'next-cell');
  await expect(button(question, 'Step')).toBeDisabled();
  await clickCell(question, 0, 4);
  await expect(verdict(question)).toContainText('smaller column');
  await clickCell(question, 0, 1);
  await expect(narration(question)).toContainText(/ADD \(0,\s1\)/);
  await expect(button(question, 'Step')).toBeEnabled();

  figure = await wake(page, 'fill-the-ocean');
  const shape = () => figure.locator('path.land').getAttribute('d');
  const sorted = await shape();
  await figure.getByRole('radio', { name: 'Shuffled' }).click();
  expect(await shape()).not.toBe(sorted);
  await slider(figure, 'Target size').fill('600');
  await expect.poll(() => cellsIn(figure, 'land')).toBe(599);
});

test('stage 3 by keyboard alone', async ({ page }) => {
  await page.goto('/stages/recursion/');
  const figure = page.locator('#shore-stack');
  await tabTo(page, button(figure, 'Step out'));
  await press(page, 'Enter');
  await expect(figure.locator('.frame')).toContainText('returns 3');

  const question = page.locator('#what-comes-back');
  await tabTo(page, question.getByRole('textbox'));
  await page.keyboard.type('3\n');
  await expect(question.locator('.frame').first()).toContainText('returns 3');

  await tabTo(page, slider(page.locator('#fill-the-ocean'), 'Target size'));
  await press(page, 'ArrowLeft');
  await expect(narration(page.locator('#fill-the-ocean'))).toContainText('119 cells');
});

test('stage 4 by mouse', async ({ page }) => {
  let figure = await open(page, 'step-by-step', 'cell-by-cell');
  for (const cells of [1, 2, 3]) {
    await button(figure, 'Step').click();
    expect(await cellsIn(figure, 'land')).toBe(cells);
  }

  const question = await wake(page, 'after-false');
  const replies = new Set();
  for (const choice of await question.locator('.choice').all()) {
    await choice.click();
    replies.add(await verdict(question).textContent());
  }
  expect(replies.size).toBe(3);
  await expect(question.locator('.line[aria-current]')).toHaveText(/removeLastCell/);

  figure = await wake(page, 'fisher-yates');
  await figure.getByLabel('Random seed').fill('42');
  await button(figure, 'Step').click();
  await expect(narration(figure)).toContainText('chance picks 2, which holds C');
  await button(figure, 'Step').click();
  await expect(figure.getByRole('img')).toHaveAccessibleName('The list is A, B, F, D, E, C');
});

test('stage 4 by keyboard alone', async ({ page }) => {
  await page.goto('/stages/step-by-step/');
  const figure = page.locator('#recursion-tree');
  await tabTo(page, figure.locator('.tree'));
  await press(page, 'ArrowDown', 'ArrowRight');
  await expect(figure.locator('.tree')).toHaveAttribute('data-call', '6');
  await press(page, 'b');
  await expect(narration(figure)).toContainText('takes it back');
  await tabTo(page, slider(page.locator('#the-log'), 'Timeline'));
  await press(page, 'End');
  await expect(page.locator('#the-log .log-line').last()).toHaveText('! Island 1 FAILED');
});
