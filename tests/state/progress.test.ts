import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeText } from '#state/files.ts';
import { exportProgress, importProgress } from '#state/progress/progress-file.ts';
import { whereToContinue } from '#state/progress/standing.ts';
import { ProgressStore } from '#state/progress/store.ts';

const KEY = 'swisland-saga:progress:draft:grow';

/** A browser's storage, and a way to open tabs on it. */
function browser(contents = {}, { full = false } = {}) {
  const shelf = {
    get length() {
      return Object.keys(contents).length;
    },
    key: (index) => Object.keys(contents)[index],
    getItem: (key) => contents[key] ?? null,
    setItem(key, text) {
      if (full) throw new Error('QuotaExceededError');
      contents[key] = text;
    },
  };
  return { contents, tab: () => new ProgressStore(() => shelf) };
}

test('two tabs keep each other’s work', () => {
  const { tab } = browser();
  const [one, two] = [tab(), tab()];
  one.write('draft:grow', { at: 1, code: 'a' });
  two.write('pass:grow', { at: 2 });
  one.write('answer:seed/first', { at: 3, guesses: [[1, 2], 4], solved: true });
  expect(Object.keys(tab().entries())).toEqual(['draft:grow', 'pass:grow', 'answer:seed/first']);
});

test.each([
  '{"v":1,"at":1,"co',
  '{"v":2,"at":1,"code":"later"}',
  '{"v":1,"at":1,"code":7}',
  'null',
  '',
])('the stored text %j is set aside, and never overwritten', (text) => {
  const { tab, contents } = browser({ [KEY]: text });
  expect(tab().read('draft:grow')).toBeNull();
  for (const code of ['new', 'newer']) tab().write('draft:grow', { at: 5, code });
  expect(contents[KEY]).toBe(text);
  expect(tab().read('draft:grow').code).toBe('newer');
  expect(JSON.parse(exportProgress(tab())).setAside).toEqual({ [KEY]: text });
});

test.each([
  ['full', browser({}, { full: true }).tab()],
  [
    'blocked',
    new ProgressStore(() => {
      throw new Error('SecurityError');
    }),
  ],
])('with storage %s, work lasts as long as the page', (_, store) => {
  store.write('draft:grow', { at: 1, code: 'a' });
  expect([store.read('draft:grow').code, store.isUnsaved('draft:grow')]).toEqual(['a', true]);
  expect(exportProgress(store)).toContain('"code": "a"');
});

describe('an import', () => {
  const fileOf = (entries, more = {}) =>
    JSON.stringify({ format: 'swisland-saga-progress', v: 1, entries, ...more });

  test('gives back what was exported, whatever the code holds and however the file was saved', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'grapheme' }),
        fc.constantFrom('utf8', 'utf16le'),
        (code, encoding) => {
          const [here, there] = [browser().tab(), browser().tab()];
          here.write('draft:grow', { at: 1, code });
          importProgress(
            there,
            decodeText(
              Buffer.from(`\uFEFF${exportProgress(here).replaceAll('\n', '\r\n')}`, encoding),
            ),
          );
          expect(there.entries()).toEqual(here.entries());
        },
      ),
    );
  });

  test('loses nothing that was here', () => {
    const store = browser().tab();
    store.write('draft:grow', { at: 1, code: 'mine' });
    store.write('answer:a/b', { at: 1, guesses: [1], solved: true });
    importProgress(
      store,
      fileOf({
        'draft:grow': { at: 2, code: 'theirs' },
        'answer:a/b': { at: 2, guesses: [0], solved: false },
      }),
    );
    expect(store.read('draft:grow')).toEqual({ at: 2, code: 'theirs', earlier: 'mine' });
    expect(store.read('answer:a/b').solved).toBe(true);
  });

  test.each([
    ['hello', 'not a progress file'],
    ['[]', 'not a progress file'],
    [fileOf({ 'pass:a': { at: 1 } }).slice(0, -5), 'cut short'],
    [fileOf({}, { v: 2 }), 'format 2, from a newer edition'],
    [
      fileOf({ 'pass:a': { at: 1 }, 'draft:b': { at: 1 } }),
      'damaged at "draft:b": code is missing',
    ],
    [fileOf({ 'pass:a': { at: 1 }, 'pass:b': { at: 1e99 } }), 'at must be a time'],
    [fileOf({ 'pass:a': { at: 1 }, 'medal:b': {} }), '"medal:b": is not an entry'],
  ])('of %s is refused, and changes nothing', (text, message) => {
    const { tab, contents } = browser();
    expect(() => importProgress(tab(), text)).toThrow(message);
    expect(contents).toEqual({});
  });
});

test('the place to continue is the first thing undone after the latest work', () => {
  const course = ['a', 'b'].map((slug) => ({
    slug,
    work: [
      { kind: 'question', id: 'q' },
      { kind: 'exercise', id: `${slug}-x` },
    ],
  }));
  const store = browser().tab();
  const next = () => whereToContinue(course, store)?.work.id;
  expect(next()).toBeUndefined();
  store.write('answer:b/q', { at: 1, guesses: [0], solved: true });
  expect(next()).toBe('b-x');
  store.write('pass:b-x', { at: 2 });
  expect(next()).toBe('q');
});

test('a file of version 1 opens whole, and is stored under the keys of version 1', () => {
  const released = readFileSync('tests/fixtures/progress-v1.json', 'utf8');
  const { entries } = JSON.parse(released);
  const { tab, contents } = browser();
  expect(importProgress(tab(), released)).toBe(5);
  expect(tab().entries()).toEqual(entries);

  const stored = Object.entries(entries).map(([name, entry]) => [
    `swisland-saga:progress:${name}`,
    JSON.stringify({ v: 1, ...entry }),
  ]);
  expect(contents).toEqual(Object.fromEntries(stored));
  expect(browser(Object.fromEntries(stored)).tab().entries()).toEqual(entries);
});
