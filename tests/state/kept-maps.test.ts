import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MapHistory } from '#components/widgets/coast/playground/map-history.ts';
import { KeptMaps } from '#state/kept-maps.ts';

const KEY = 'swisland-saga:maps:playground';
const RELEASED = readFileSync('tests/fixtures/maps-v1.json', 'utf8');

const row = (map) => ({ rows: 1, cols: map.length, map });
const shelfOf = (items) => () => ({
  getItem: (key) => items[key] ?? null,
  setItem: (key, text) => void (items[key] = text),
});
const tab = (items) => new MapHistory(new KeptMaps('playground', shelfOf(items)), row('...'));
const stored = (items) =>
  tab(items)
    .kept.list()
    .map(({ map }) => map);

function make(history, map, stroke = true) {
  history.beginGesture(stroke);
  history.change(row(map));
}

test('version 1 opens whole', () => {
  expect(tab({ [KEY]: RELEASED }).kept.list()).toEqual(JSON.parse(RELEASED).maps);
});

test.each(['{"v":2,"maps":[]}', '{"v":1,"maps":[{"at":1,"rows":9,"cols":1,"map":"#"}]}', '{'])(
  '%s is never written over',
  (text) => {
    const items = { [KEY]: text };
    make(tab(items), '#..');
    expect(items[KEY]).toBe(text);
    expect(tab(items).now).toEqual(row('#..'));
  },
);

test('strokes, their undoing and additions make one map; a replacement makes two', () => {
  const items = {};
  const history = tab(items);
  for (const map of ['#..', '##.', '.#.']) make(history, map);
  history.undo();
  make(history, '##x', false);
  expect(stored(items)).toEqual(['##x']);
  make(history, '...', false);
  make(history, '..#');
  expect(stored(items)).toEqual(['..#', '##x']);
  for (let cols = 1; cols < 20; cols++) make(history, `${'.'.repeat(cols)}x`, false);
  expect(stored(items)).toHaveLength(21);
  history.kept.forget({ rows: 1, cols: 3, map: '##x' });
  expect(stored(items)).not.toContain('##x');
});

test('two tabs each keep their own map', () => {
  const items = {};
  make(tab(items), '.#.');
  const first = tab(items);
  const second = tab(items);
  make(first, '##.');
  make(second, '.##');
  make(first, '##x');
  expect(stored(items)).toEqual(['##x', '.##']);
});

test('with full storage, maps last as long as the page, and are stored once there is room', () => {
  const items = { [KEY]: RELEASED };
  let full = true;
  const shelf = () => ({
    ...shelfOf(items)(),
    setItem(key, text) {
      if (full) throw new Error('full');
      items[key] = text;
    },
  });
  const kept = new KeptMaps('playground', shelf);
  kept.keep(row('#..'), null, 1);
  expect([kept.unsaved, kept.list().length, items[KEY]]).toEqual([true, 3, RELEASED]);
  full = false;
  kept.keep(row('..#'), null, 2);
  expect([kept.unsaved, stored(items).length]).toEqual([false, 4]);
});
