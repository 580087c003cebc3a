import { test } from '../browser/book.ts';
import { drop, marked } from '../browser/classwork.ts';
import { answered, DIGIT_SUM, handIn, passed, UNUSED, upload, zipOf } from '../classwork/class.ts';
import { ms, report } from './report.ts';

/** No two students have the same code, so no verdict is shared. One in four has it wrong. */
function classOf(size) {
  const files = Array.from({ length: size }, (_, at) => {
    const [name, code, comment] = [
      ['digit-sum', DIGIT_SUM.js, '//'],
      ['digit-sum/python', DIGIT_SUM.python, '#'],
      ['digit-sum/java', DIGIT_SUM.java, '//'],
      ['digit-sum', UNUSED, '//'],
    ][at % 4];
    const entries = {
      ...passed(`${code}\n${comment} ${size} ${at}`, name),
      ...answered([at, 820]),
    };
    return [`${at}/work.json`, handIn(`Student ${at}`, entries)];
  });
  return zipOf(Object.fromEntries(files));
}

test('marking a class', async ({ page }) => {
  await drop(page, [upload('first.zip', await classOf(4))]);
  await marked(page);
  const times = [];
  for (const size of [30, 300]) {
    const zip = await classOf(size);
    await page.getByRole('button', { name: 'Start again' }).click();
    const start = performance.now();
    await page.locator('input[type=file]').setInputFiles(upload('class.zip', zip));
    await page.waitForFunction(() => document.querySelector('[data-marking=done]'), null, {
      timeout: 250_000,
    });
    times.push((performance.now() - start) / size);
  }
  const [few, many] = times;
  report('Marking a student, 300 against 30', `${ms(many)} against ${ms(few)}`, many / few, '×', {
    atMost: 1.5,
  });
});
