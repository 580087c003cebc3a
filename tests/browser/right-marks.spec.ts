// A student gets the marks that they earned, and the instructor is told what they need to know.
import { csvParse } from 'd3-dsv';
import { readAssignmentLink } from '#classwork/assignment.ts';
import { answered, DIGIT_SUM, handIn, passed, upload, WEEK, zipOf } from '../classwork/class.ts';
import { button, expect, expectAccessible, hydrate, test } from './book.ts';
import {
  addressOf,
  answer,
  downloadBy,
  drop,
  gridOf,
  handInAs,
  marked,
  openPiece,
  RELEASED,
  solveDrill,
} from './classwork.ts';

const CHOICE = {
  title: 'Choices',
  items: [{ kind: 'question', slug: 'recursion', id: 'never-reached' }],
};
const DONE = { ...passed(DIGIT_SUM.js), ...answered([820]) };
const WEEK_2 = { ...WEEK, title: 'Week 2', items: [{ kind: 'exercise', id: 'in-bounds' }] };

const howFar = (page) => page.locator('.how-far');
const linkIn = (form) => form.getByLabel('The link', { exact: true }).inputValue();
const csvFrom = async (page) =>
  csvParse((await downloadBy(button(page, 'Export CSV'))).buffer.toString().slice(1));

async function planWith(page, link) {
  await page.goto('/instructors/');
  const form = await hydrate(page, 'set-work');
  await form.getByLabel('Or add the work in a link').fill(link);
  await button(form, 'Add').click();
  return form;
}

test('an edited assignment keeps its students’ drills, and a new one does not', async ({
  page,
  context,
}) => {
  const released = addressOf({
    title: 'Week 1',
    note: 'By Fridya.',
    items: [{ kind: 'drills', family: 'digits', count: 1 }, WEEK.items[1]],
  });
  const student = await context.newPage();
  await student.goto(released);
  await solveDrill(await openPiece(student, 'Digits'));
  const file = await handInAs(student, 'Ada');

  const form = await planWith(page, released);
  await form.getByLabel('A note').fill('By Friday.');
  await form.getByLabel('Title').fill('Week one');
  await button(form.locator('.plan li').last(), 'Remove').click();
  const edited = await linkIn(form);
  await student.goto(edited);
  await expect(howFar(student)).toHaveText('1 of 1 done');
  await button(form, 'Make it a new assignment').click();
  await student.goto(await linkIn(form));
  await expect(howFar(student)).toHaveText('0 of 1 done');

  await drop(page, [file]);
  await page.getByLabel('Or paste the link').fill(edited);
  await expect.poll(() => gridOf(page)).toEqual(['Ada | 1 | ✓']);
});

test('clicking every choice earns no mark, unless the instructor allows any try', async ({
  page,
}) => {
  await page.goto(addressOf(CHOICE));
  const question = page.frameLocator('iframe').locator('#never-reached[data-awake]');
  await expect(question).toContainText('Only your first choice earns the mark');
  for (const choice of [0, 1, 2]) await question.locator('.choice').nth(choice).click();
  await expect(howFar(page)).toHaveText('0 of 1 done, and 1 with no mark');
  await page.reload();
  await expect(howFar(page)).toHaveText('0 of 1 done, and 1 with no mark');
  await drop(page, [await handInAs(page, 'Ada')]);
  await marked(page);
  expect(await gridOf(page)).toEqual(['Ada | 0 | ✗ 3']);
  await page.getByRole('switch', { name: 'on any try' }).click();
  await expect.poll(() => gridOf(page)).toEqual(['Ada | 1 | ✓ 3']);
});

test('an answer that was shown before the work was set is asked again', async ({ page }) => {
  await page.goto('/stages/bottles/');
  const inBook = await hydrate(page, 'trust-it');
  for (const guess of [1, 2]) await answer(inBook, guess);
  await button(inBook, 'Show the answer').click();
  await page.goto(addressOf(WEEK));
  await answer(await openPiece(page, 'trust it'), 820);
  await expect(howFar(page)).toHaveText('1 of 2 done');
  await drop(page, [await handInAs(page, 'Ada')]);
  await marked(page);
  expect(await gridOf(page)).toEqual(['Ada | 1 | – | ✓ B']);
});

test('the CSV has every warning, and a row for each file that was not read', async ({ page }) => {
  const zip = await zipOf({
    'ada_41_1_work.json': handIn('Ada', DONE),
    'ada_41_2_work.json': handIn('Ada', {}, { at: 1e12 }),
    'bo_52_3_work.json': handIn('Bo', passed('', 'in-bounds'), { assignment: WEEK_2 }),
    'cy_63_4_work.json': handIn('Cy', DONE).slice(0, 200),
    'di_74_5_work.json': handIn('Di', passed('function digitSum() {}')),
  });
  await drop(page, [upload('class.zip', zip)]);
  await marked(page);
  const rows = (await csvFrom(page)).map((row) => [
    row.Name,
    row['Course id'],
    row.Score,
    row.Warnings,
  ]);
  expect(rows).toEqual([
    ['Ada', '41', '2', expect.stringContaining('ada_41_2_work.json is marked together with')],
    ['Bo', '52', '', expect.stringContaining('was handed in for “Week 2”')],
    ['Di', '74', '0', expect.stringContaining('its code does not pass now')],
    ['cy', '63', '', expect.stringContaining('was not read: it is damaged')],
  ]);
});

test('rows are merged and dropped, and a later file changes neither that nor the assignment', async ({
  page,
}) => {
  await drop(page, [
    upload('a.json', handIn('Ada', passed(DIGIT_SUM.js))),
    upload('b.json', handIn('Ada', answered([820]))),
    upload('c.json', handIn('Test', {})),
  ]);
  await marked(page);
  for (const file of ['a.json', 'b.json']) await page.getByLabel(`Tick Ada, ${file}`).check();
  await button(page, 'Merge the ticked rows').click();
  await page.getByLabel('Tick Test').check();
  await button(page, 'Drop the ticked rows').click();
  await expect.poll(() => gridOf(page)).toEqual(['Ada | 2 | ✓ | ✓']);
  await expectAccessible(page);

  const others = ['D', 'E', 'F', 'G'].map((name) =>
    upload(`${name}.json`, handIn(name, {}, { assignment: WEEK_2 })),
  );
  await page.locator('input[type=file]').setInputFiles(others);
  await expect(page.locator('.results')).toContainText('Marked 5 students');
  expect((await gridOf(page))[0]).toBe('Ada | 2 | ✓ | ✓');
  await button(page.locator('.row-tools p').last(), 'Undo').click();
  await expect(page.locator('.results')).toContainText('Marked 6 students');
});

test('600 hand-ins with their receipts are all marked, from a zip with a root entry', async ({
  page,
}) => {
  const files = { '/': '' };
  for (let id = 0; id < 600; id++) {
    const start = `Week 1_s${id}_attempt_2026-09-01-10-00-00`;
    files[`${start}.txt`] = 'Name: a student';
    files[`${start}_work.json`] = handIn(`Student ${id}`, answered([820]));
  }
  await drop(page, [upload('class.zip', await zipOf(files, { level: 0 }))]);
  await marked(page);
  await expect(page.locator('.results')).toContainText('Marked 600 students.');
  await expect(page.locator('.file-notes')).toHaveCount(0);
});

test('a workbench link brings its item, and changes no setting', async ({ page }) => {
  await page.goto('/instructors/');
  const form = await hydrate(page, 'set-work');
  await form.getByRole('switch', { name: 'Keep the solutions out of view' }).click();
  const item = RELEASED.handIn.handIn.assignment.items.at(-1);
  await form
    .getByLabel('Or add the work in a link')
    .fill(addressOf({ title: item.title, language: 'java', items: [item] }));
  await button(form, 'Add').click();
  await expect(form.locator('.plan li')).toHaveCount(1);
  await expect(form.getByRole('switch', { name: 'Keep the solutions out of view' })).toBeChecked();
  await expect(form.getByRole('radio', { name: 'Any' })).toBeChecked();
});

test('a question that an edit adds is asked again', async ({ page }) => {
  await page.goto(addressOf({ ...CHOICE, id: 'week' }));
  await expect(howFar(page)).toBeVisible();
  await page.goto('/stages/bottles/');
  const inBook = await hydrate(page, 'trust-it');
  for (const guess of [1, 2]) await answer(inBook, guess);
  await button(inBook, 'Show the answer').click();
  await page.goto(addressOf({ id: 'week', items: [...CHOICE.items, WEEK.items[1]] }));
  await expect(page.locator('.piece-state')).toHaveText(['To do', 'To do']);
});

test('a list that keeps none of the items that were given out is a new assignment', async ({
  page,
}) => {
  const form = await planWith(page, addressOf({ ...CHOICE, id: 'week' }));
  const idNow = async () => readAssignmentLink(await linkIn(form)).value.id;
  await form.getByText(/^4\. /).click();
  await form.getByLabel('Exercise: Write it').check();
  expect(await idNow()).toBe('week');
  await button(form.locator('.plan li').first(), 'Remove').click();
  await expect.poll(idNow).not.toBe('week');
});
