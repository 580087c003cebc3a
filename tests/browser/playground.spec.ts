import { readFileSync } from 'node:fs';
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
