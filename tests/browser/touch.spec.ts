// Figures on a phone, by real touch input.
import {
  button,
  cellsIn,
  expect,
  hydrate,
  narration,
  open,
  PHONE,
  pointAt,
  slider,
  test,
} from './book.ts';

test.use(PHONE);

async function swipe(page, [x, y], [toX, toY]) {
  const screen = await page.context().newCDPSession(page);
  for (let part = 0; part <= 10; part++)
    await screen.send('Input.dispatchTouchEvent', {
      type: part === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x: x + ((toX - x) * part) / 10, y: y + ((toY - y) * part) / 10 }],
    });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a drag sideways or down paints, and one upwards scrolls', async ({ page }) => {
  const figure = await open(page, 'archipelago', 'sandbox', { drawing: true });
  const drag = async (from, to) =>
    swipe(page, await pointAt(figure, ...from), await pointAt(figure, ...to));
  const scrolled = () => page.evaluate(() => scrollY);
  await drag([10, 2], [10, 12]);
  await expect(figure).toContainText('Pits placed: 11');
  const top = await scrolled();
  await drag([2, 20], [15, 20]);
  await expect(figure).toContainText('Pits placed: 25');
  expect(await scrolled()).toBe(top);
  await drag([17, 25], [3, 25]);
  await expect.poll(scrolled).toBeGreaterThan(top);
  await expect(figure).toContainText('Pits placed: 25');
});

test('a tap at a corner is refused, and only a near miss snaps', async ({ page }) => {
  const figure = await open(page, 'growing-by-hand', 'open-ocean', { island: [[10, 15]] });
  const tap = async (row, col) => page.touchscreen.tap(...(await pointAt(figure, row, col)));
  for (const [row, col, named] of [
    [11, 16, /\(11,\s16\)/],
    [8.7, 14.3, /\(9,\s14\)/],
    [10, 17, /\(10,\s17\)/],
  ]) {
    await tap(row, col);
    await expect(narration(figure)).toContainText(named);
    expect(await cellsIn(figure, 'land')).toBe(0);
  }
  await tap(10, 16.62);
  await expect(narration(figure)).toContainText(/\(10,\s16\) passes/);
});

for (const [width, height] of [
  [360, 740],
  [667, 375],
  [844, 390],
])
  test(`the coast stays in view while its sliders move, at ${width}×${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const figure = await open(page, 'coastline', 'sandbox', { step: 'end', coastSeed: 1 });
    const roughness = slider(figure, 'Roughness');
    await roughness.evaluate((input) => input.scrollIntoView({ block: 'end' }));
    const box = await roughness.boundingBox();
    const along = (share) => [box.x + share * box.width, box.y + box.height / 2];
    await swipe(page, along(0.5), along(1));
    await expect(roughness).toHaveValue('0.8');
    await expect(figure.locator('.board')).toBeInViewport({ ratio: 0.99 });
  });

for (const [width, height] of [
  [667, 320],
  [844, 340],
])
  test(`Xonix shows its board and pad together at ${width}×${height}, and names no key`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const figure = await open(page, 'xonix', 'game');
    await figure.locator('.score').evaluate((score) => score.scrollIntoView());
    for (const part of ['.board', '.pad'])
      await expect(figure.locator(part)).toBeInViewport({ ratio: 0.99 });
    await expect(figure.locator('.banner')).toHaveText('Tap to play');
    await button(figure, 'Play').tap();
    await expect(figure.locator('.game')).not.toHaveAttribute('data-ticks', '0');
    await button(figure, 'Pause').tap();
    await expect(narration(figure)).toHaveText('Paused. Press Play to go on.');
  });

test('all six buttons of a player fit in its figure', async ({ page }) => {
  await page.goto('/workbench/');
  const figure = await hydrate(page, 'workbench');
  for (const width of [360, 320]) {
    await page.setViewportSize({ width, height: 740 });
    const frame = await figure.boundingBox();
    const last = await button(figure, 'Next backtrack').boundingBox();
    expect(last.x + last.width).toBeLessThan(frame.x + frame.width);
  }
});
