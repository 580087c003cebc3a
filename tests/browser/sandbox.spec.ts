import {
  button,
  cellsIn,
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
} from './book.ts';

const toggle = (figure, name) => figure.getByRole('switch', { name });
const cost = (figure) => figure.locator('.cost dd');
const log = (figure) => figure.locator('.log-line');

async function finish(figure) {
  await settled(figure);
  await slider(figure, 'Timeline').press('End');
}

test('pits are drawn, sprinkled, locked, kept and cleared', async ({ page }) => {
  const figure = await open(page, 'archipelago', 'sandbox');
  await expect(cost(figure)).toHaveText(['0', '0', '0', '—']);
  await expect(figure.locator('.color-guide > span')).toHaveText([
    'Color Guide',
    'Ocean',
    'Seed cell',
    'Being tried',
    'Islands',
    'Candidate',
    'Backtrack',
    'Pit',
  ]);
  await toggle(figure, 'Allow Pit Placement').click();
  await clickCell(figure, 9, 9);
  await expect(figure).toContainText('Pits placed: 1');
  await clickCell(figure, 9, 9);

  // One quick drag leaves no gap, and ends although it is released off the board.
  await page.mouse.move(...(await pointAt(figure, 2, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(figure, 2, 9)));
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await page.mouse.move(...(await pointAt(figure, 12, 12)));
  await expect(figure).toContainText('Pits placed: 10');

  await slider(figure, 'Share to sprinkle').fill('20');
  await button(figure, 'Sprinkle').click();
  await expect(figure).toContainText('Pits placed: 128');

  const pit = await pointAt(figure, 2, 0);
  await button(figure, 'Start').click();
  await expect(toggle(figure, 'Allow Pit Placement')).toBeDisabled();
  await page.mouse.click(...pit);
  await slider(figure, 'Speed').fill('10');
  await expect(log(figure).last()).toHaveText('-- All done --');
  await expect(cost(figure)).toHaveText(['4', /\d+/, '0', '0.0%']);

  await button(figure, 'Reset').click();
  await expect(log(figure)).toHaveCount(0);
  expect([await cellsIn(figure, 'land'), await cellsIn(figure, 'pit')]).toEqual([0, 128]);
  await press(page, 'c');
  expect(await cellsIn(figure, 'pit')).toBe(0);
  await button(figure, 'Sprinkle').click();
  await button(figure, 'Clear').click();
  expect(await cellsIn(figure, 'pit')).toBe(0);
});

test('every setting changes the run', async ({ page }) => {
  const figure = await open(page, 'archipelago', 'sandbox');
  const shape = async () => (
    await finish(figure),
    figure.locator('.board path.land').first().getAttribute('d')
  );
  await slider(figure, 'Number of islands').fill('8');
  await slider(figure, 'Min island size').fill('6');
  await figure.getByLabel('Max island size, as a number').fill('601');
  await expect(figure.getByRole('alert')).toHaveText('Type a whole number from 1 to 600.');
  await figure.getByLabel('Max island size, as a number').fill('6');
  const first = await shape();
  await expect(cost(figure)).toHaveText(['8', '40', '0', '0.0%']);
  await expect(log(figure).nth(-2)).toHaveText('+ Island 8 complete! (6 cells)');
  const colours = await figure
    .locator('.board path.land')
    .evaluateAll((all) => all.map((path) => getComputedStyle(path).fill));
  expect(new Set(colours).size).toBe(8);

  await toggle(figure, 'Halo').click();
  expect(await cellsIn(figure, 'halo')).toBeGreaterThan(50);
  await button(figure, 'Re-roll').click();
  expect(await shape()).not.toBe(first);
  await figure.getByLabel('Random seed').fill('1');
  expect(await shape()).toBe(first);
  await toggle(figure, 'Randomize candidate order').click();
  expect(await shape()).not.toBe(first);
});

test('hard cases end with a message or a result', async ({ page }) => {
  const figure = await open(page, 'classes', 'sandbox');
  for (const [preset, message] of [
    ['A full ocean', 'found no room'],
    ['One continent', '1 of 1 island placed'],
    ['A trapped seed', 'had a trapped seed cell'],
    ['Too Complex', 'stopped as Too Complex'],
  ]) {
    await figure.getByLabel('Preset').selectOption(preset);
    await finish(figure);
    await expect(narration(figure)).toContainText(message);
  }
  await expect(cost(figure).last()).toHaveText('50.0%');
  await expect(log(figure).nth(-2)).toContainText('! Island 1 FAILED');
  await toggle(figure, 'Pre-check').click();
  await finish(figure);
  await expect(log(figure).nth(-2)).toContainText('SWIsland [size=20]: (');
  await expect(figure.locator('.java-command code')).toContainText(
    'java Main 2 1 20 20 shuffled precheck 0:4 ',
  );
});

test('the sandbox runs by keyboard alone', async ({ page }) => {
  const figure = await open(page, 'archipelago', 'sandbox', { speed: 10, islands: 1 });
  await tabTo(page, toggle(figure, 'Allow Pit Placement'));
  await press(page, ' ');
  await tabTo(page, figure.locator('.board[tabindex]'));
  await press(page, 'Enter', 'ArrowLeft', 'Enter', 'k');
  await expect(narration(figure)).toContainText('1 of 1 island placed');
  await expect(figure).toContainText('Pits placed: 2');
});

test('a refused number leaves the value from before it was typed', async ({ page }) => {
  const figure = await open(page, 'archipelago', 'sandbox');
  await figure.getByLabel('Max island size, as a number').click();
  await press(page, 'End', 'Backspace', 'Backspace', '7', '0', '0');
  await expect(figure.getByRole('alert')).toHaveText('Type a whole number from 1 to 600.');
  await press(page, 'Tab');
  await expect(slider(figure, 'Max island size')).toHaveValue('30');
});

test('the longest line of the log can be read to its end, by wheel and by key', async ({
  page,
}) => {
  const large = { islands: 1, minSize: 300, maxSize: 300, step: 'end' };
  const figure = await open(page, 'classes', 'sandbox', large);
  const line = figure.locator('.log-line', { hasText: 'SWIsland [size=300]' });
  const unread = () => line.evaluate((at) => at.scrollHeight - at.clientHeight - at.scrollTop);
  await line.click();
  await expect(line).toHaveAttribute('data-now', 'true');
  await line.hover();
  await page.mouse.wheel(0, 5000);
  await expect.poll(unread).toBeLessThan(2);
  await line.press('PageUp');
  await expect.poll(unread).toBeGreaterThan(50);
});
