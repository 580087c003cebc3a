// The tests drive a new Chromium, so for the oldest browsers they read what was built.
import { parse } from 'acorn';
import { globSync, readFileSync } from 'node:fs';
import stylelint from 'stylelint';
import { builtPages, expect, hydrate, test } from './book.ts';

/** The built files of one kind, and what the pages hold inline. */
function built(extension, inline) {
  const files = globSync(`dist/_astro/*.${extension}`).map((file) => readFileSync(file, 'utf8'));
  const pieces = builtPages().flatMap(({ html }) => [...html.matchAll(inline)]);
  return [...new Set([...files, ...pieces.map(([, text]) => text)])];
}

test('the built styles need nothing that the oldest browsers lack', async () => {
  const code = built('css', /<style>(.*?)<\/style>/gs).join('\n');
  expect(code).toContain('--sea:');
  expect(code.match(/light-dark\(|[{};]&/g)).toBeNull();
  const { results } = await stylelint.lint({ code, codeFilename: 'built.css' });
  const missing = results[0].warnings.filter(({ rule }) => rule === 'plugin/browser-compat');
  expect(missing.map(({ text }) => text)).toEqual([]);
});

test('the built scripts, libraries too, are ES2022 and use none of the usual newer calls', () => {
  const NEWER =
    /\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|canParse)\(|\.aria[A-Z]\w+ ?=[^=]|:has\(/g;
  const scripts = built('js', /<script(?: type="module")?>(.*?)<\/script>/gs);
  expect(scripts.length).toBeGreaterThan(50);
  for (const script of scripts) {
    parse(script, { ecmaVersion: 2022, sourceType: 'module' });
    expect(script.match(NEWER), script.slice(0, 200)).toBeNull();
  }
});

test('only a browser that is older still is warned, in an embed too', async ({ page }) => {
  const warning = page.getByRole('alert').filter({ hasText: 'too old' });
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto('/');
  await expect(warning).toHaveCount(0);
  await page.addInitScript(() => delete Array.fromAsync);
  await page.goto('/stages/recursion/?embed=fill-the-ocean');
  await expect(warning).toContainText('Safari 16.4, Chrome 109 or Firefox 115');
});

test('only a browser with no popovers loads their polyfill', async ({ page }) => {
  const loaded = [];
  page.on('request', (request) => /popovers\./.test(request.url()) && loaded.push(request));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(loaded).toHaveLength(0);
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.goto('/');
  await page.waitForFunction(() => 'popover' in HTMLElement.prototype);
  expect(loaded).toHaveLength(1);
  await expect(page.locator('#stage-menu')).toHaveCSS('background-color', 'rgb(255, 253, 248)');
});

test('a focus and a click with no drawing between them open one editor', async ({ page }) => {
  await page.goto('/stages/seed/');
  const id = await page.locator('[data-exercise]').first().getAttribute('id');
  const exercise = await hydrate(page, id);
  await exercise.locator('.code-view > pre').evaluate((still) => (still.focus(), still.click()));
  await expect(exercise.locator('.cm-content')).toBeFocused();
  await expect(exercise.locator('.cm-editor')).toHaveCount(1);
});
