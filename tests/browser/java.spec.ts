// Java in a real browser: the book's own program, what it costs to load, and the depth limit.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BOOK } from '../languages/java/programs.ts';
import { recordedFor } from '../languages/java/answers.ts';
import { expect, test } from './book.ts';
import { open, run, type } from './workbench.ts';

const JAVA_BUDGET = 200_000;

test('loads on first use within its budget, and prints what the JDK prints', async ({ page }) => {
  const scripts = [];
  page.context().on('request', (request) => scripts.push(new URL(request.url()).pathname));
  const holdsCompiler = (path) =>
    path.endsWith('.js') && readFileSync(`dist${path}`, 'utf8').includes('describeLibrary');
  await run(await open(page, { code: '1', call: '' }), 'returned');

  const [program] = BOOK.programs;
  await page.goto('about:blank');
  const figure = await open(page, { language: 'java', code: program.code, call: program.call });
  expect(scripts.filter(holdsCompiler)).toEqual([]);
  await run(figure, 'returned');
  const [compiler, ...others] = scripts
    .filter(holdsCompiler)
    .map((path) => readFileSync(`dist${path}`));
  expect(others).toEqual([]);
  expect(gzipSync(compiler).length).toBeLessThanOrEqual(JAVA_BUDGET);

  await figure.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(figure.locator('.console-lines samp')).toHaveText(recordedFor(BOOK)(program).output);

  await type(
    figure,
    'static int down(int n) { return n == 1 ? 1 : 1 + down(n - 1); }',
    'down(1000)',
  );
  await run(figure, 'returned');
  await figure.getByRole('textbox', { name: 'Call' }).fill('down(0)');
  await run(figure, 'limit');
  await expect(figure).toContainText('StackOverflowError');

  await type(figure, 'int x = 1\nint y = 2;', '');
  await run(figure, 'refused');
  await expect(figure).toContainText("';' expected");
});
