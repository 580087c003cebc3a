import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrokenLinks } from '#site/build/broken-links.ts';

/** The broken addresses in a site that has only this page. */
function brokenIn(html: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'links-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'index.html'), html);
  return findBrokenLinks(folder, '/').map(({ address }) => address);
}

test.each([
  ['in single quotes', `<a href='/gone/'>a</a>`],
  ['with no quotes', '<a href=/gone/ class=a>a</a>'],
  ['on a line of its own', '<a\nhref="/gone/">a</a>'],
  ['with spaces round the equals sign', '<a href = "/gone/">a</a>'],
  ['in capitals', '<A HREF="/gone/">a</A>'],
  ['after an attribute that holds a >', '<a title="a > b" href="/gone/">a</a>'],
  ['in a listing', '<pre><a href="/gone/">a</a></pre>'],
  ['for readers with no scripts', '<noscript><a href="/gone/">a</a></noscript>'],
  ['in elements that are never closed', '<div><ul><li><p><a href="/gone/">a'],
  ['to a script', '<script src="/gone/"></script>'],
  ['to a widget', '<astro-island component-url="/gone/"></astro-island>'],
])('a broken link is found %s', (_, html) => {
  expect(brokenIn(html)).toEqual(['/gone/']);
});

test.each([
  ['quoted code', '<code>&lt;a href="/gone/"&gt;</code>'],
  ['a comment', '<!-- <a href="/gone/">a</a> -->'],
  ['a script', `<script>const link = '<a href="/gone/">a</a>';</script>`],
  ['a text area', '<textarea><a href="/gone/">a</a></textarea>'],
  ['another attribute', `<p title='Write href="/gone/"'>a</p>`],
])('an address in %s is not a link', (_, html) => {
  expect(brokenIn(html)).toEqual([]);
});

test('only an element’s own id is a target', () => {
  const html = `<code>&lt;Run id="quoted"&gt;</code><!-- <p id="old"> --><h2 id='real'>a</h2>
    <a href="#quoted">a</a><a href="#old">a</a><a href="#real">a</a>`;
  expect(brokenIn(html)).toEqual(['#quoted', '#old']);
});

test('character references are decoded, in addresses and in ids', () => {
  const html = '<h2 id="caf&eacute;">a</h2><a href="#café">a</a><a href="&#47;#caf&#233;">a</a>';
  expect(brokenIn(html)).toEqual([]);
});

test('a link to another site is not checked, however its scheme is written', () => {
  expect(brokenIn('<a href="HTTPS://example.org/a">a</a><a href="//example.org/b">b</a>')).toEqual(
    [],
  );
});
