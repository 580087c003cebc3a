import { readFileSync } from 'node:fs';
import {
  button,
  cellsIn,
  clickCell,
  expect,
  narration,
  open,
  slider,
  test,
  hydrate,
} from '../book.ts';

const inkOf = (figure) => figure.locator('.ink').first().getAttribute('d');

test('stage 8', async ({ page }) => {
  let figure = await open(page, 'coastline', 'walk-the-shore');
  await clickCell(figure, 4, 0);
  await button(figure, 'Step').click();
  await expect(figure.locator('.glances')).toHaveText('LR');
  await slider(figure, 'Timeline').press('End');
  await expect(narration(figure)).toContainText('after 14 edges');

  figure = await hydrate(page, 'make-a-pinch');
  for (const [row, col] of [
    [3, 2],
    [3, 3],
    [3, 4],
    [2, 4],
    [1, 4],
    [1, 3],
  ])
    await clickCell(figure, row, col);
  await expect(narration(figure)).toContainText('the fewest possible');
  await expect(figure).toContainText('area 8 − 1 = 7');

  figure = await hydrate(page, 'one-midpoint');
  await figure.locator('.grip').hover();
  await page.mouse.down();
  await page.mouse.move(10, 790);
  await page.mouse.up();
  await page.mouse.move(600, 100);
  await expect(narration(figure)).toContainText('−3.60, which makes a bay');

  figure = await hydrate(page, 'two-calls');
  await button(figure, 'Step out').click();
  await expect(narration(figure)).toContainText('returns 8 points');

  figure = await hydrate(page, 'crossings');
  await expect(figure.locator('.faults circle')).toHaveCount(4);
  await figure.getByRole('radio', { name: 'Cut corners' }).click();
  await slider(figure, 'Roughness').press('End');
  await expect(narration(figure)).toContainText('crosses itself');
  await figure.getByRole('radio', { name: 'Guarded' }).click();
  await expect(narration(figure)).toContainText('never crosses');
});

test('the coastline waits for an island, is redrawn at each press, and goes with Reset', async ({
  page,
}) => {
  const figure = await open(page, 'coastline', 'sandbox', {
    speed: 10,
    islands: 8,
    minSize: 40,
    maxSize: 40,
  });
  const apply = button(figure, 'Apply Fractal Coastline');
  await expect(apply).toBeDisabled();
  await slider(figure, 'Timeline').press('End');
  await apply.click();
  const first = await inkOf(figure);
  await apply.click();
  expect(await inkOf(figure)).not.toBe(first);

  const vertices = async () =>
    Number(
      /([\d,]+) vertices/
        .exec(await figure.locator('[data-pane=board]').textContent())[1]
        .replace(',', ''),
    );
  const atThree = await vertices();
  await slider(figure, 'Subdivision passes').fill('4');
  expect(await vertices()).toBe(atThree * 2);
  await slider(figure, 'Subdivision passes').fill('6');
  await expect(narration(figure)).toContainText('Passes lowered to 5');
  await figure.getByRole('switch', { name: 'Grid overlay' }).click();
  await expect(figure.locator('.chart-grid')).toBeVisible();

  await button(figure, 'Reset').click();
  await expect(apply).toBeDisabled();
  await slider(figure, 'Timeline').press('End');
  await expect(figure.locator('.ink')).toHaveCount(0);
  expect(await cellsIn(figure, 'land')).toBeGreaterThan(200);
});

test('a saved map looks the same outside the site', async ({ page, browser }) => {
  const figure = await open(page, 'coastline', 'rough-and-smooth');
  const files = {};
  for (const format of ['SVG', 'PNG']) {
    await button(figure, 'Save').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(figure, `Download ${format}`).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`rough-and-smooth.${format.toLowerCase()}`);
    files[format] = readFileSync(await download.path());
  }
  expect(String(files.SVG)).not.toMatch(/var\(|class=|color\(srgb|currentcolor/i);

  const address = (type, bytes) => `data:image/${type};base64,${bytes.toString('base64')}`;
  const sources = [
    address('png', await figure.locator('.board svg').screenshot()),
    address('svg+xml', files.SVG),
    address('png', files.PNG),
  ];
  const blank = await browser.newPage();
  const differences = await blank.evaluate(async (addresses) => {
    const [shown, ...saved] = await Promise.all(
      addresses.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(120, 73).getContext('2d');
        context.imageSmoothingQuality = 'high';
        context.drawImage(image, 0, 0, 120, 73);
        return context.getImageData(0, 0, 120, 73).data;
      }),
    );
    return saved.map(
      (pixels) =>
        pixels.reduce((sum, value, index) => sum + Math.abs(value - shown[index]), 0) /
        pixels.length,
    );
  }, sources);
  await blank.close();
  // The mean difference of a channel, out of 255.
  expect(Math.max(...differences)).toBeLessThan(2.5);
});

test('stage 9', async ({ page }) => {
  const fetched = [];
  page.on(
    'request',
    (request) =>
      request.url().includes('/coasts/') && fetched.push(request.url().split('/').at(-1)),
  );
  let figure = await open(page, 'measuring-a-coast', 'every-coast');
  await expect(figure.locator('.plot-dot')).toHaveCount(1);
  await slider(figure, 'Ruler').press('End');
  await expect(figure.locator('.plot-dot')).toHaveCount(17);
  await expect(narration(figure)).toContainText(/dimension of 1\.2[56]/);
  expect(fetched).toEqual([]);

  await page.route('**/iceland.json', (route) => route.abort(), { times: 1 });
  await figure.getByLabel('Coast', { exact: true }).selectOption('Iceland');
  await expect(narration(figure)).toContainText('did not load');
  await button(figure, 'Try again').click();
  await slider(figure, 'Ruler').press('End');
  await expect(narration(figure)).toContainText('dimension of 1.33');
  expect(new Set(fetched)).toEqual(new Set(['iceland.json']));

  await figure.getByLabel('Coast', { exact: true }).selectOption('Your island');
  const before = await inkOf(figure);
  await button(figure, 'Undo a cell').click();
  expect(await inkOf(figure)).not.toBe(before);
  await slider(figure, 'Ruler').press('End');
  await clickCell(figure, 0, 0);
  await expect(narration(figure)).toContainText(
    /The length is still \d+ cells, and the dimension 1/,
  );
  await slider(figure, 'Ruler').press('ArrowLeft');
  await expect(narration(figure)).toContainText(/^[\d,]+ strides .* dimension of 1/);

  figure = await hydrate(page, 'match-britain');
  await expect(narration(figure)).toContainText('Too smooth');
  await slider(figure, 'Hurst exponent H').press('Home');
  await slider(figure, 'Roughness').fill('0.6');
  await expect(narration(figure)).toContainText('A match!');

  figure = await hydrate(page, 'where-it-ends');
  await expect(narration(figure)).toContainText('1/64 cell');
});

test('the hero wipes by mouse and by key, and regrows', async ({ page }) => {
  await page.goto('/');
  const figure = await hydrate(page, 'hero');
  const wipe = figure.getByRole('slider');
  await wipe.click();
  await page.keyboard.press('ArrowRight');
  await expect(wipe).toHaveValue('51');
  const before = await inkOf(figure);
  await button(figure, 'Grow another map').click();
  expect(await inkOf(figure)).not.toBe(before);
});
