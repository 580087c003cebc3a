// Files as they really come, and as they should not.
import { readFileSync } from 'node:fs';
import {
  answered,
  DIGIT_SUM,
  drafted,
  ENDLESS,
  handIn,
  passed,
  upload,
  zipOf,
} from '../classwork/class.ts';
import { button, expect, test } from './book.ts';
import { drop, gridOf, marked } from './classwork.ts';

const DONE = { ...passed(DIGIT_SUM.js), ...answered([820]) };

test('each bad file in a zip is named, and stops no other', async ({ page }) => {
  const ada = handIn('Ada', DONE);
  const zip = await zipOf({
    'Ada_1_assignsubmission_file/work.json': ada,
    '__MACOSX/Ada_1_assignsubmission_file/._work.json': 'litter',
    'Ada again/work.json': ada,
    'Bo/work.json.txt': Buffer.from(
      `\uFEFF${handIn('Bo', DONE).replaceAll('\n', '\r\n')}`,
      'utf16le',
    ),
    'Cy/own.zip': await zipOf({ 'work.json': handIn('Cy', drafted(ENDLESS)) }),
    'Di/work.json': handIn('Di', { ...passed('function digitSum() {}'), ...answered([1]) }),
    'Ed/work.json': handIn('Ed', DONE).slice(0, 300),
    'Flo/essay.pdf': '%PDF-1.7',
    'Gil/huge.json': ' '.repeat(51_000_000),
    'Hal/locked.zip': await zipOf({ 'work.json': ada }, { password: 'secret' }),
  });
  await drop(page, [upload('class.zip', zip), upload('cut.zip', zip.subarray(0, 900))]);
  await marked(page);
  expect(await gridOf(page)).toEqual([
    'Ada | 2 | ✓ | ✓',
    'Bo | 2 | ✓ | ✓',
    'Cy | 0 | ✗ | –',
    'Di | 0 | ✗ | ✗',
  ]);
  expect(await page.locator('.file-notes li').allTextContents()).toEqual([
    'class.zip/Ed/work.json was not read: it is damaged, perhaps cut short.',
    'class.zip/Flo/essay.pdf was not read: it is not a progress file from this book.',
    'class.zip/Gil/huge.json was not read: it is 51 MB, and the limit is 50 MB.',
    'class.zip/Hal/locked.zip/work.json was not read: it is locked with a password.',
    'cut.zip was not read: it is not a zip, or it is damaged.',
    'class.zip/Ada again/work.json repeats class.zip/Ada_1_assignsubmission_file/work.json, and is left out.',
    'class.zip/Cy/own.zip/work.json: “Add up the digits” ran away, and was stopped at a limit.',
    'class.zip/Di/work.json: “Add up the digits” is stored as passed, but its code does not pass now.',
    'class.zip/Di/work.json: “Stage 3b: trust it” is stored as answered, but none of its answers is right.',
  ]);
});

test('a released progress file is marked, when it is dropped anywhere on the page', async ({
  page,
}) => {
  await drop(page, []);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], 'ada.json'));
      return dragged;
    },
    readFileSync('tests/fixtures/progress-v1.json', 'utf8'),
  );
  await page.locator('h1').dispatchEvent('drop', { dataTransfer });
  await marked(page);
  expect(await gridOf(page)).toEqual(['ada.json | 2 | ✗ | ✓ | ✓ 2 | ✗']);
});

test('marking can be cancelled, and taken up again', async ({ page }) => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route('**/exercises/digit-sum.json', (route) => held.then(() => route.continue()));
  const asked = page.waitForRequest('**/exercises/digit-sum.json');
  await drop(page, [
    upload('a.json', handIn('Ada', answered([820]))),
    upload('b.json', handIn('Bo', DONE)),
  ]);
  await expect(page.getByRole('progressbar', { name: 'Students marked' })).toBeVisible();
  await asked;
  await button(page.locator('.results'), 'Cancel').click();
  await expect(page.locator('.results')).toContainText('Cancelled after 1 of 2 students');
  await expect(button(page, 'Export CSV')).toHaveCount(0);
  release();
  await button(page, 'Mark the rest').click();
  await marked(page);
  expect(await gridOf(page)).toEqual(['Ada | 1 | – | ✓', 'Bo | 2 | ✓ | ✓']);
});
