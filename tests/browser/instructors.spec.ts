import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import {
  button,
  expect,
  narration,
  open,
  press,
  serve,
  solutionOf,
  test,
  hydrate,
  writeCode,
} from './book.ts';

test('an embed works on another origin with storage blocked, and links back', async ({
  page,
  site,
}) => {
  const figure = await open(page, 'recursion', 'shore-stack', { step: 6 });
  const told = await narration(figure).textContent();
  await button(figure, 'Embed').click();
  const code = await figure.locator('textarea').inputValue();

  const course = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(`<h1>CS 1</h1>${code}`),
  );
  await once(course.listen(0, '127.0.0.1'), 'listening');
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  );
  await page.goto(`http://127.0.0.1:${course.address().port}/`);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('figure:visible .narration')).toHaveText([told]);
  await expect(
    frame.locator('h1, h2, .site-header, .prose > p').filter({ visible: true }),
  ).toHaveCount(0);
  await button(frame, 'Step').click();
  await expect(frame.locator('#shore-stack .player')).toHaveAttribute('data-step', '7');
  await expect(frame.getByRole('link', { name: /^From/ })).toHaveAttribute(
    'href',
    new RegExp(`^${site}/stages/recursion/#figure=shore-stack`),
  );
  course.close().closeAllConnections();

  await page.goto('/stages/coastline/?embed=generator');
  await expect(page.locator('figure:visible')).toHaveAttribute('data-widget', 'Generator');
  await page.goto('/stages/coastline/?embed=<b>}');
  await expect(page.getByRole('alert')).toHaveText(
    /called “<b>}”, but this page has no such figure/,
  );
});

test('in full screen, a clicker steps the figure', async ({ page }) => {
  let figure = await open(page, 'recursion', 'shore-stack', { step: 3 });
  await button(figure, 'Full screen').click();
  await expect(figure).toHaveClass(/full-screen/);
  await press(page, 'PageDown', 'PageDown', 'PageUp');
  await expect(figure.locator('.player')).toHaveAttribute('data-step', '4');

  figure = await open(page, 'pits', 'explosion');
  await button(figure, 'Full screen').click();
  await expect(figure).toHaveClass(/full-screen/);
  await press(page, 'PageDown');
  await expect(figure.getByRole('slider')).toHaveValue('7');
});

test('the full player fits an old projector', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const figure = await open(page, 'step-by-step', 'every-pane');
  await button(figure, 'Full screen').click();
  await expect(figure).toHaveClass(/full-screen/);
  expect(await figure.evaluate((frame) => frame.scrollHeight - frame.clientHeight)).toBe(0);
});

test('a handout has figures as they stand, no controls, and the key only if asked', async ({
  page,
}) => {
  const figure = await open(page, 'recursion', 'shore-stack', { step: 6 });
  const told = await narration(figure).textContent();
  await page.evaluate(() => (window.print = () => (document.title = 'printed')));
  await button(page, 'Print as a handout').click();
  await expect(page).toHaveTitle('printed');
  const visible = (selector) => page.locator(selector).filter({ visible: true });
  await page.emulateMedia({ media: 'print' });
  await expect(narration(figure)).toHaveText(told);
  await expect(visible('input, select, nav, .button, .answer-key, .solution')).toHaveCount(0);
  const questions = await page.locator('[data-question]').count();
  await expect(visible('.answer-room')).toHaveCount(questions);

  await page.emulateMedia({ media: 'screen' });
  await page.getByRole('switch', { name: 'with the answer key' }).click();
  await expect(visible('.answer-key')).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(visible('.answer-key')).toHaveCount(questions);
  await expect(page.locator('#never-reached .answer-key')).toContainText('Answer: C.');
});

test('the instructors’ page links every figure and exercise, and the quiz has a key', async ({
  page,
}) => {
  await page.goto('/instructors/');
  await expect(page.locator('.lessons > section')).toHaveCount(10);
  const linked = await page
    .locator('.stage-guide a')
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  for (const stage of linked.filter((href) => !href.includes('#'))) {
    const ids = readFileSync(`dist${stage}index.html`, 'utf8').matchAll(
      /<(?:figure|section) id="([^"]+)"[^>]* data-(?:widget|exercise)=/g,
    );
    expect(linked).toEqual(expect.arrayContaining(Array.from(ids, ([, id]) => `${stage}#${id}`)));
  }

  await page.getByRole('link', { name: 'The quiz', exact: true }).click();
  const quiz = await hydrate(page, 'quiz');
  await expect(quiz.locator('.quiz-lines').first()).toBeEmpty();
  await quiz.getByRole('switch').click();
  const key = await quiz.locator('ol').textContent();
  expect(key).toContain('BACKTRACK (');
  await quiz.getByLabel('Random seed').fill('77');
  await expect(quiz.locator('ol')).not.toHaveText(key);
});

test('search works by keyboard, and a term is looked up in place or in the glossary', async ({
  page,
}) => {
  await page.goto('/stages/xonix/');
  await press(page, 'ControlOrMeta+k');
  await page.keyboard.type('<i>zzzq');
  await expect(page.locator('dialog').getByRole('status')).toHaveText(
    'Nothing was found for “<i>zzzq”.',
  );
  await page.getByRole('searchbox').fill('memoisation');
  await expect(page.locator('dialog mark').first()).toContainText('memoisation');
  await press(page, 'ArrowDown', 'Enter');
  await expect(page).toHaveURL(/pits\/#the-price-of-saying-no$/);

  await button(page, 'seed cell').first().click();
  await page.locator('.term-note:visible').getByRole('link', { name: 'Glossary' }).click();
  await expect(page.locator('section:has(:target)')).toContainText(/^\s*seed cell.*Stage 1/s);
});

test('a saved book works with the network off, and a new release replaces it', async ({
  page,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const { origin, close } = await serve(folder, '/');
  await page.goto(`${origin}/glossary/`);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await button(page, 'Save for offline use').click();
  await expect(page.locator('#offline-status')).toContainText('The whole book is saved', {
    timeout: 60_000,
  });

  // A release changes one page and drops another.
  const edit = (file, ...change) =>
    writeFileSync(
      `${folder}/${file}`,
      readFileSync(`${folder}/${file}`, 'utf8').replace(...change),
    );
  edit('glossary/index.html', '<h1>Glossary', '<h1>New glossary');
  edit('sw.js', /(url:"glossary\/index.html",revision:")\w+/, '$1next');
  edit('sw.js', /\{url:"progress\/index.html"[^}]*\},/, '');
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Glossary');
  await button(page, 'Switch to it').click();
  await expect(page.locator('h1')).toHaveText('New glossary');
  const saved = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  expect(saved.filter((url) => /\/(glossary|progress)\//.test(url))).toHaveLength(1);

  close();
  await page.context().setOffline(true);
  await page.goto(`${origin}/stages/5/`);
  await expect(narration(await hydrate(page, 'too-complex'))).toContainText('Too Complex');
  const exercise = await hydrate(page, 'count-room');
  await writeCode(exercise, solutionOf('count-room'));
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('Passed.');
  await button(page, 'Search the book').click();
  await page.keyboard.type('Hurst');
  await expect(page.locator('dialog mark').first()).toContainText('Hurst');
  await press(page, 'Escape');

  await button(page, 'Remove the offline copy').click();
  await expect(page.locator('#offline-status')).toContainText('removed');
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});
