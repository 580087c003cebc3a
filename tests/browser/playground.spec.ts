import { readFileSync } from 'node:fs';
import { writeLink } from '#state/link.ts';
import {
  button,
  cellsIn,
  clickCell,
  copyLink,
  expect,
  narration,
  pointAt,
  press,
  slider,
  stepOf,
  test,
  hydrate,
} from './book.ts';

async function openPlayground(page) {
  await page.goto('/playground/');
  return hydrate(page, 'playground');
}

const report = (figure) => figure.locator('.map-report');

async function exported(figure, name) {
  await button(figure, 'Export').click();
  const [file] = await Promise.all([
    figure.page().waitForEvent('download'),
    button(figure, `Download ${name}`).click(),
  ]);
  return {
    name: file.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await file.path()),
  };
}

async function pick(figure, file) {
  await button(figure, 'Import').click();
  await figure.locator('[type=file]').setInputFiles(file);
}

test('land and pits are painted and undone, and the exports import unchanged', async ({ page }) => {
  const figure = await openPlayground(page);
  await page.mouse.move(...(await pointAt(figure, 2, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(figure, 2, 6)), { steps: 4 });
  await page.mouse.up();
  await clickCell(figure, 3, 7);
  await expect(narration(figure)).toContainText('2 islands and 6 cells of land');
  await figure.getByRole('radio', { name: 'Pits' }).click();
  await clickCell(figure, 9, 9);
  await button(figure, 'Clear').click();
  const counts = [];
  for (let undos = 0; undos < 4; undos++) {
    await button(figure, 'Undo').click();
    counts.push([await cellsIn(figure, 'land'), await cellsIn(figure, 'pit')]);
  }
  expect(counts).toEqual([
    [6, 1],
    [6, 0],
    [5, 0],
    [0, 0],
  ]);

  await button(figure, 'Sprinkle').click();
  await slider(figure, 'Timeline').press('End');
  const picture = String((await exported(figure, 'text')).buffer);
  expect(picture).toMatch(/#.*x|x.*#/s);
  for (const file of [
    await exported(figure, 'CSV'),
    await exported(figure, 'Java array'),
    await exported(figure, 'text'),
  ]) {
    await button(figure, 'Clear').click();
    await pick(figure, file);
    await expect(report(figure)).toContainText(`${file.name} is a map of 20×30.`);
    await expect(narration(figure)).toContainText('4 islands');
    expect(String((await exported(figure, 'text')).buffer)).toBe(picture);
  }
  expect(String((await exported(figure, 'SVG')).buffer)).toContain('<clipPath');
});

test('a map is pasted, picked or dropped, and a bad one changes nothing', async ({ page }) => {
  const figure = await openPlayground(page);
  await page.evaluate(() => navigator.clipboard.writeText('<b>Lab</b>\n#.#\n.#.'));
  await press(page, 'ControlOrMeta+v');
  await expect(report(figure)).toContainText('is a map of 2×3. Line 1, "<b>Lab</b>", was skipped.');
  await expect(narration(figure)).toContainText('3 islands');
  await expect(figure.locator('.coast')).toHaveCount(3);

  await button(figure, 'Import').click();
  await figure.locator('textarea').fill('..#\n.#');
  await button(figure, 'Use this map').click();
  await expect(report(figure)).toContainText(
    'line 2: this row has 2 cells, but the first row has 3',
  );
  await expect(figure.locator('textarea')).toHaveValue('..#\n.#');
  await press(page, 'Escape');
  await expect(narration(figure)).toContainText('3 islands');

  await pick(figure, 'tests/fixtures/maps/row-labels.csv');
  await expect(report(figure)).toContainText('3×3. The labels in line 1 and in the first column');
  for (const name of ['spreadsheet-unicode.txt', 'windows-big-endian.txt']) {
    await pick(figure, `tests/fixtures/maps/${name}`);
    await expect(report(figure)).toContainText(`${name} is a map of 3×3.`);
    await expect(narration(figure)).toContainText('1 island and 3 cells');
  }

  // The worst that fits: 5,000 islands, each touching its neighbours at the corners.
  const dataTransfer = await page.evaluateHandle(() => {
    const rows = Array.from({ length: 100 }, (_, row) => (row % 2 ? '#.' : '.#').repeat(50));
    const transfer = new DataTransfer();
    transfer.items.add(new File([rows.join('\r\n')], 'chequers.txt'));
    return transfer;
  });
  await figure.dispatchEvent('drop', { dataTransfer });
  await expect(narration(figure)).toContainText('5,000 islands');
  await expect(narration(figure)).toContainText('Passes lowered to 0');
  const link = await copyLink(figure);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(narration(figure)).toContainText('5,000 islands');
});

const hasLand = (figure, cells) => expect.poll(() => cellsIn(figure, 'land')).toBe(cells);
const note = (figure) => figure.locator('.keeping-note');

test('a map outlasts a reload and Defaults, and Ctrl+Z takes back any change', async ({ page }) => {
  const figure = await openPlayground(page);
  await clickCell(figure, 2, 2);
  await clickCell(figure, 2, 3);
  await press(page, 'ControlOrMeta+z');
  await hasLand(figure, 1);
  await press(page, 'ControlOrMeta+Shift+z');
  await hasLand(figure, 2);
  await openPlayground(page);
  await hasLand(figure, 2);

  await button(figure, 'Defaults').click();
  await expect(note(figure)).toHaveText('Your last map is in Earlier maps.');
  await press(page, 'ControlOrMeta+z');
  await hasLand(figure, 2);
  await button(figure, 'Defaults').click();
  await expect(note(figure)).toHaveText('Your last map is in Earlier maps.');
  await openPlayground(page);
  await hasLand(figure, 0);
  await button(figure, 'Earlier maps').click();
  await figure.getByRole('button', { name: '20×30, 2 cells of land' }).click();
  await hasLand(figure, 2);
});

test('a link, sound or damaged, costs the reader no map', async ({ page }) => {
  const figure = await openPlayground(page);
  await clickCell(figure, 2, 2);
  async function visit(fragment) {
    await page.goto('about:blank');
    await page.goto(`/playground/${fragment}`);
    await hydrate(page, 'playground');
  }
  const link = writeLink('playground', { rows: 2, cols: 3, map: '### ...' });
  for (const fragment of [link, link.slice(0, -5)]) {
    await visit(fragment);
    await expect(note(figure)).toHaveText('Your own map is safe, in Earlier maps.');
    await button(figure, 'Defaults').click();
    await visit('');
    await hasLand(figure, 1);
  }
  await visit(link);
  await hasLand(figure, 3);
  await clickCell(figure, 1, 0);
  await page.reload();
  await hasLand(figure, 4);
  await button(figure, 'Earlier maps').click();
  await figure.getByRole('button', { name: '20×30, 1 cell of land' }).click();
  await hasLand(figure, 1);
});

test('with storage blocked, it says so, and still undoes Defaults', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    }),
  );
  const figure = await openPlayground(page);
  await clickCell(figure, 2, 2);
  await expect(note(figure)).toContainText('cannot keep your map');
  await button(figure, 'Defaults').click();
  await button(figure, 'Undo').click();
  await hasLand(figure, 1);
});

test('painting works after a run, and never moves the page', async ({ page }) => {
  const figure = await openPlayground(page);
  await clickCell(figure, 2, 2);
  await button(figure, 'Defaults').click();
  const place = async () => [await figure.boundingBox(), await pointAt(figure, 12, 2)];
  const before = await place();
  await page.mouse.move(...before[1]);
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(figure, 12, 6)), { steps: 4 });
  expect(await place()).toEqual(before);
  await page.mouse.up();

  await slider(figure, 'Timeline').press('End');
  await clickCell(figure, 12, 7);
  await expect(narration(figure)).toContainText('1 island and 6 cells of land');
  expect(await stepOf(figure)).toBe(0);
});

test('a size of 150 is refused, and does not become 15', async ({ page }) => {
  const figure = await openPlayground(page);
  await button(figure, 'Size: 20×30').click();
  await figure.getByLabel('Rows').selectText();
  await page.keyboard.type('150');
  await button(figure, 'Resize').click();
  await expect(figure.getByRole('alert')).toHaveText('Type a whole number from 1 to 100.');
  await expect(button(figure, 'Size: 20×30')).toBeVisible();
  await expect(figure.getByLabel('Rows')).toBeFocused();
  await press(page, 'End', 'Backspace', 'Enter');
  await expect(button(figure, 'Size: 15×30')).toBeVisible();
});
