import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { saveDraft } from '#state/progress/save-draft.ts';
import { exportProgress, importProgress, readProgressFile } from '#state/progress/progress-file.ts';
import { standingsIn, whereToContinue } from '#state/progress/standing.ts';
import { ProgressStore } from '#state/progress/store.ts';
import { memoryShelf } from '#state/shelves.ts';

const KEY = 'swisland-saga:progress:draft:grow';

const importText = (store, text) => importProgress(store, readProgressFile(text));
const draft = (at, code, history = []) => ({ at, code, history });
const codesOf = ({ code, history }) => [code, ...history.map((earlier) => earlier.code)];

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
    removeItem: (key) => Reflect.deleteProperty(contents, key),
  };
  return { contents, tab: () => new ProgressStore([() => shelf]), shelf };
}

test('two tabs keep each other’s work', () => {
  const { tab } = browser();
  const one = tab();
  const two = tab();
  one.write('draft:grow', draft(1, 'a'));
  two.write('pass:grow', { at: 2 });
  one.write('answer:seed/first', { at: 3, guesses: [[1, 2], 4], solved: true });
  expect(Object.keys(tab().entries())).toEqual(['draft:grow', 'pass:grow', 'answer:seed/first']);
});

test.each([
  '{"v":1,"at":1,"co',
  '{"v":3,"at":1,"code":"later","history":[]}',
  '{"v":1,"at":1,"code":"a","earlier":7}',
  '{"v":1,"at":1,"code":7}',
  'null',
  '',
])('the stored text %j is set aside, and never overwritten', (text) => {
  const { tab, contents } = browser({ [KEY]: text });
  expect(tab().read('draft:grow')).toBeNull();
  for (const code of ['new', 'newer']) tab().write('draft:grow', draft(5, code));
  expect(contents[KEY]).toBe(text);
  expect(tab().read('draft:grow').code).toBe('newer');
  expect(JSON.parse(exportProgress(tab())).setAside).toEqual({ [KEY]: text });
});

test.each([
  ['full', browser({}, { full: true }).tab()],
  [
    'blocked',
    new ProgressStore([
      () => {
        throw new Error('SecurityError');
      },
    ]),
  ],
])('with storage %s, work lasts as long as the page', (_, store) => {
  store.write('draft:grow', draft(1, 'a'));
  expect([store.read('draft:grow').code, store.isUnsaved('draft:grow')]).toEqual(['a', true]);
  expect(exportProgress(store)).toContain('"code": "a"');
});

test('work that a full storage refuses is on the next page of the tab, and is stored once there is room', () => {
  const full = browser({}, { full: true }).shelf;
  const roomy = browser().shelf;
  const tabShelf = memoryShelf();
  new ProgressStore([() => full, tabShelf]).write('draft:grow', draft(1, 'latest'));
  const next = new ProgressStore([() => roomy, tabShelf]);
  expect([next.isUnsaved('draft:grow'), exportProgress(next)]).toEqual([
    true,
    expect.stringContaining('latest'),
  ]);
  next.takeIn(next.unsaved());
  expect([next.isUnsaved(), roomy.length, tabShelf().length]).toEqual([false, 1, 0]);
});

test('two readers’ records have nothing in common', () => {
  const shelf = memoryShelf();
  const ada = new ProgressStore([shelf]);
  const bo = new ProgressStore([shelf], 'b0');
  ada.owner = ' Ada ';
  ada.write('pass:grow', { at: 1 });
  bo.write('draft:grow', draft(2, 'mine'));
  expect([bo.owner, Object.keys(bo.entries())]).toEqual(['', ['draft:grow']]);
  bo.clear();
  expect([ada.owner, Object.keys(ada.entries())]).toEqual(['Ada', ['pass:grow']]);
});

test('what a tab of version 1 writes beside a draft that it cannot read is not lost', () => {
  const { tab, contents } = browser();
  tab().write('draft:grow', draft(1, 'new tab'));
  contents[`${KEY}~1`] = '{"v":1,"at":2,"code":"old tab"}';
  const merged = tab().read('draft:grow');
  expect(codesOf(merged)).toEqual(['old tab', 'new tab']);
  tab().write('draft:grow', { ...merged, at: 3, code: 'old tab, carried on' });
  expect(codesOf(tab().read('draft:grow'))).toEqual(['old tab, carried on', 'new tab']);
});

test('the history holds each draft once, and none makes way', () => {
  const store = browser().tab();
  const codes = Array.from({ length: 40 }, (_, at) => `${at}`);
  for (const code of [...codes, '1', '2']) saveDraft(store, 'draft:grow', { code });
  expect(
    store
      .read('draft:grow')
      .history.map(({ code }) => code)
      .sort(),
  ).toEqual(codes.sort());
});

describe('an import', () => {
  const fileOf = (entries, more = {}) =>
    JSON.stringify({ format: 'swisland-saga-progress', v: 1, entries, ...more });

  test('gives back what was exported, whatever the code holds and however the file was saved', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (code) => {
        const here = browser().tab();
        const there = browser().tab();
        here.write('draft:grow', draft(1, code));
        importText(there, exportProgress(here).replaceAll('\n', '\r\n'));
        expect(there.entries()).toEqual(here.entries());
      }),
    );
  });

  test('keeps every draft of both sides, shows the later, and changes nothing when repeated', () => {
    const earlier = fc.record({ at: fc.nat(5), code: fc.string({ maxLength: 2 }) });
    const drafts = fc
      .tuple(earlier, fc.array(earlier, { maxLength: 15 }))
      .map(([{ at, code }, history]) => draft(at, code, history));
    fc.assert(
      fc.property(drafts, drafts, (mine, theirs) => {
        const store = browser().tab();
        const file = fileOf({ 'draft:grow': theirs }, { v: 2 });
        store.write('draft:grow', mine);
        importText(store, file);
        const merged = store.read('draft:grow');
        expect(merged.code).toBe((theirs.at > mine.at ? theirs : mine).code);
        expect([...new Set(codesOf(merged))].sort()).toEqual(
          [...new Set([mine, theirs].flatMap(codesOf))].sort(),
        );
        importText(store, file);
        expect(store.read('draft:grow')).toEqual(merged);
      }),
    );
  });

  test('keeps the answers and guesses that were here', () => {
    const store = browser().tab();
    store.write('answer:a/solved', { at: 1, guesses: [1], solved: true });
    store.write('answer:a/begun', { at: 1, guesses: [2, 0], solved: false });
    const theirs = { at: 2, guesses: [0, 3], solved: false };
    importText(store, fileOf({ 'answer:a/solved': theirs, 'answer:a/begun': theirs }));
    expect(store.read('answer:a/solved')).toEqual({ at: 1, guesses: [1], solved: true });
    expect(store.read('answer:a/begun').guesses).toEqual([2, 0, 3]);
  });

  test('keeps the code that passed on both sides', () => {
    const store = browser().tab();
    store.write('pass:a', { at: 1, code: 'here' });
    store.write('pass:b', { at: 9 });
    importText(
      store,
      fileOf({ 'pass:a': { at: 2, code: 'file' }, 'pass:b': { at: 2, code: 'b' } }),
    );
    expect(codesOf(store.read('pass:a'))).toEqual(['file', 'here']);
    expect(store.read('pass:b').code).toBe('b');
  });

  test('keeps a right answer, and the order of the tries', () => {
    const merged = (here, theirs) => {
      const store = browser().tab();
      store.write('answer:a/q', here);
      importText(store, fileOf({ 'answer:a/q': theirs }));
      return store.read('answer:a/q');
    };
    const right = { at: 5, guesses: [2], solved: true };
    for (const at of [1, 9])
      expect(merged({ at, guesses: [], solved: true, shown: true }, right)).toEqual(right);
    expect(merged({ at: 9, guesses: [0], solved: false }, right)).toEqual(right);
    expect(merged({ at: 1, guesses: [0], solved: false }, right).guesses).toEqual([0, 2]);
    const anew = { ...right, before: { guesses: [0, 2] } };
    expect(merged(anew, { at: 1, guesses: [0, 2], solved: true })).toEqual(anew);
  });

  test('counts what it could not store, and what the file had set aside', () => {
    const file = fileOf({ 'pass:a': { at: 1 } }, { setAside: { [KEY]: '{' } });
    expect(importText(browser({}, { full: true }).tab(), file)).toEqual({
      entries: 1,
      unsaved: 1,
      setAside: 1,
    });
  });

  test('keeps fields that this edition does not know, and so does the next edit', () => {
    const { tab } = browser();
    const entries = {
      'pass:grow': { at: 1, more: 'x' },
      'draft:grow/other': { ...draft(1, 'a'), more: 'y' },
    };
    importText(tab(), fileOf(entries, { v: 2 }));
    expect(JSON.parse(exportProgress(tab())).entries).toEqual(entries);
    saveDraft(tab(), 'draft:grow/other', { code: 'b' });
    expect(tab().read('draft:grow/other')).toEqual({
      ...draft(expect.any(Number), 'b', [{ at: 1, code: 'a' }]),
      more: 'y',
    });
  });

  test.each([
    ['hello', 'not a progress file'],
    ['[]', 'not a progress file'],
    [fileOf({ 'pass:a': { at: 1 } }).slice(0, -5), 'cut short'],
    [fileOf({}, { v: 3 }), 'format 3, from a newer edition'],
    [
      fileOf({ 'pass:a': { at: 1 }, 'draft:b': { at: 1 } }),
      'damaged at "draft:b": code is missing',
    ],
    [fileOf({ 'pass:a': { at: 1 }, 'pass:b': { at: 1e99 } }), 'at must be a time'],
    [fileOf({ 'pass:a': { at: 1 }, 'medal:b': {} }), '"medal:b": is not an entry'],
  ])('of %s is refused, and changes nothing', (text, message) => {
    const { tab, contents } = browser();
    expect(() => importText(tab(), text)).toThrow(message);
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

describe('what was released', () => {
  const fixture = (version) => readFileSync(`tests/fixtures/progress-v${version}.json`, 'utf8');
  const entriesOf = (version) => JSON.parse(fixture(version)).entries;
  const asStored = (version) =>
    Object.fromEntries(
      Object.entries(entriesOf(version)).map(([name, entry]) => [
        `swisland-saga:progress:${name}`,
        JSON.stringify({ ...entry, v: version }),
      ]),
    );

  const first = entriesOf(1);
  const { at, code, earlier } = first['draft:in-bounds'];
  const migrated = {
    ...first,
    'draft:in-bounds': draft(at, code, [{ code: earlier }]),
    'draft:grow-write': { ...first['draft:grow-write'], history: [] },
  };

  test.each([
    [1, migrated],
    [2, entriesOf(2)],
  ])('in version %i opens whole, from a file and from storage', (version, entries) => {
    const store = browser().tab();
    importText(store, fixture(version));
    expect(store.entries()).toEqual(entries);
    expect(browser(asStored(version)).tab().entries()).toEqual(entries);
  });

  test('keeps each language’s drafts and passes apart, and any pass counts', () => {
    const store = browser().tab();
    importText(store, fixture('2-languages'));
    expect(exportProgress(store)).toBe(fixture('2-languages'));
    const work = ['in-bounds', 'cells-to-shore'].map((id) => ({ kind: 'exercise', id }));
    expect(standingsIn({ work }, store)).toMatchObject([
      { done: true, passedIn: ['python'], at: 1798279150000 },
      { done: false, passedIn: [], at: 1798279400000 },
    ]);

    importText(store, fixture(1));
    expect(store.entries()).toEqual({ ...migrated, ...entriesOf('2-languages') });
    expect(standingsIn({ work }, store)[0].passedIn).toEqual(['js', 'python']);
  });

  test('in version 2 is what is written today', () => {
    const { tab, contents } = browser();
    importText(tab(), fixture(2));
    expect(contents).toEqual(asStored(2));
    expect(exportProgress(tab())).toBe(fixture(2));
  });
});
