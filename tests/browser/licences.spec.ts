import { globSync, readFileSync } from 'node:fs';
import { expect, test } from './book.ts';

const text = () => readFileSync('dist/licences.txt', 'utf8');
const noticeOf = (name) =>
  text()
    .split(`=\n${name} `)[1]
    ?.split(/^={80}$/m)[1];

test('the footer leads to the licences', async ({ page }) => {
  await page.goto('/stages/seed/');
  await page.getByRole('contentinfo').getByRole('link', { name: 'licences' }).click();
  await expect(page.locator('body')).toContainText('SIL OPEN FONT LICENSE');
});

test('each way of shipping a package brings its notice', () => {
  const holders = {
    preact: 'Jason Miller',
    '@codemirror/view': 'Marijn Haverbeke',
    acorn: 'various contributors',
    sucrase: 'various contributors',
    '@ungap/structured-clone': 'Andrea Giammarchi',
    '@jitl/quickjs-wasmfile-release-sync': 'Fabrice Bellard',
    '@fontsource-variable/fraunces': 'Fraunces Project Authors',
    '@fontsource-variable/source-serif-4': 'SIL OPEN FONT LICENSE',
    pagefind: 'Permission is hereby granted',
    'world-atlas': 'Natural Earth',
  };
  for (const [name, holder] of Object.entries(holders))
    expect(noticeOf(name), name).toContain(holder);
  for (const words of ['Mozilla', 'PYTHON SOFTWARE FOUNDATION LICENSE', 'Emscripten authors'])
    expect(text()).toContain(words);
});

test('every part of Workbox in the offline workers has its notice', () => {
  const parts = readFileSync('dist/sw-python.js', 'utf8').match(/(?<=workbox:)[a-z-]+/g);
  for (const part of parts) expect(noticeOf(`workbox-${part}`), part).toContain('Google');
});

test('the licences name no tool that only builds the book, and no folder of the machine', () => {
  for (const name of ['typescript', 'vitest', 'temml', 'workbox-build'])
    expect(noticeOf(name), name).toBeUndefined();
  expect(text()).not.toContain(process.cwd());
  expect(text()).not.toContain('node_modules');
  expect(globSync('dist/pagefind/*/*-ui.js')).toEqual([]);
});
