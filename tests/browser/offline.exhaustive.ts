// The offline copy, new editions, and files that do not load.
import { cpSync, globSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import {
  button,
  expect,
  hydrate,
  narration,
  open,
  press,
  serve,
  solutionOf,
  test,
  verdict,
  writeCode,
} from './book.ts';
import { open as openWorkbench, run } from './workbench.ts';

const status = (page) => page.locator('#offline-status');
const edit = (file, ...change) =>
  writeFileSync(file, readFileSync(file, 'utf8').replace(...change));

async function save(page) {
  await button(page, 'Save for offline use').click();
  await expect(status(page)).toContainText('The whole book is saved', { timeout: 60_000 });
}

/** Gives new names to some scripts, and has the worker fetch every page again. */
function release(folder, scripts) {
  for (const file of globSync(`${folder}/**/*.{html,js,json}`)) {
    edit(file, scripts, '$1.next');
    renameSync(file, file.replace(scripts, '$1.next'));
  }
  edit(`${folder}/sw.js`, /(html|json)",revision:"/g, '$&next');
}

test('a saved book works with the network off, and a new release replaces it', async ({
  page,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const { origin, close } = await serve(folder, '/');
  await page.goto(`${origin}/glossary/`);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await save(page);

  const other = await page.context().newPage();
  await other.goto(`${origin}/stages/seed/`);
  const left = await hydrate(other, 'in-bounds');

  // A release changes one page and the exercises' scripts, and drops another page.
  edit(`${folder}/glossary/index.html`, '<h1>Glossary', '<h1>New glossary');
  edit(`${folder}/sw.js`, /\{url:"progress\/index.html"[^}]*\},/, '');
  edit(`${folder}/offline-files.json`, '"progress/index.html",', '');
  release(folder, /(ExerciseCard|try-code)\.(?=[\w-]+\.js)/g);
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Glossary');
  await button(page, 'Switch to it').click();
  await expect(page.locator('h1')).toHaveText('New glossary');
  await expect(status(page)).toContainText('The whole book is saved');

  await expect(other.locator('.notice:visible')).toHaveText([/The book has been updated/]);
  await writeCode(left, solutionOf('in-bounds'));
  await button(left, 'Check').click();
  await expect(verdict(left)).toContainText('has not been run: the book has been updated');
  await Promise.all([other.waitForEvent('load'), button(other, 'Reload').click()]);
  await button(await hydrate(other, 'in-bounds'), 'Check').click();
  await expect(verdict(left)).toContainText('Passed.');
  await other.close();

  const saved = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  expect(saved.filter((url) => /\/(glossary|progress)\//.test(url))).toHaveLength(1);

  close();
  await page.context().setOffline(true);
  await page.goto(`${origin}/stages/xonix?embed=game#kept`);
  await expect(page).toHaveURL(`${origin}/stages/xonix/?embed=game#kept`);
  await page.goto(`${origin}/stages/5`);
  await expect(narration(await hydrate(page, 'too-complex'))).toContainText('Too Complex');
  const exercise = await hydrate(page, 'count-room');
  await writeCode(exercise, solutionOf('count-room'));
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('Passed.');
  const pasted = { language: 'java', code: 'int half(int n) { return n / 2; }', call: 'half(7)' };
  const workbench = await openWorkbench(page, pasted, origin);
  await run(workbench, 'returned');
  await expect(workbench).toHaveAttribute('data-result', '3');
  await button(page, 'Search the book').click();
  await page.keyboard.type('Hurst');
  await expect(page.locator('dialog mark').first()).toContainText('Hurst');
  await press(page, 'Escape');

  await button(page, 'Remove the offline copy').click();
  await expect(status(page)).toContainText('removed');
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test('the offline copy is reported from the cache, and saving again fills it', async ({ page }) => {
  const stored = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  await page.goto('/glossary/');
  await save(page);
  const all = await stored();
  await button(page, 'Remove the offline copy').click();
  await save(page);
  expect(await stored()).toBe(all);

  await page.evaluate(async () =>
    (await caches.open((await caches.keys())[0])).delete('/favicon.svg', { ignoreSearch: true }),
  );
  await page.reload();
  await expect(status(page)).toContainText(`Only ${all - 1} of the book’s ${all} files are saved`);
  await save(page);
  expect(await stored()).toBe(all);
  await expect(page.locator('.notice:visible')).toHaveCount(0);
});

test('code that loads on first use names the cause when it does not come', async ({
  page,
  context,
}) => {
  const exercise = await open(page, 'seed', 'in-bounds');
  for (const missing of ['exercises/*.json', '_astro/worker*.js', '_astro/*.wasm']) {
    await context.route(`**/${missing}`, (route) => route.fulfill({ status: 404 }));
    await button(exercise, 'Check').click();
    await expect(verdict(exercise)).toContainText(
      'not been run: one of the book’s files did not load',
    );
    await context.unrouteAll();
  }
  await button(exercise, 'Check').click();
  await expect(verdict(exercise)).toContainText('Not yet.');

  await page.goto('/stages/pits/');
  await context.setOffline(true);
  await page.locator('#count-room').scrollIntoViewIfNeeded();
  await expect(page.locator('#reload-notice')).toContainText(
    'could not start: the book cannot be reached',
  );
});
