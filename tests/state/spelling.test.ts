import { expect, test } from 'vitest';
import { LANGUAGES } from '#languages/registry.ts';
import { reword, spell, textIn } from '#state/spelling.ts';

test.each([
  ['return true', 'return True', 'return true'],
  ['best === null', 'best == None', 'best == null'],
  ['a !== b && c || false', 'a != b and c or False', 'a != b && c || false'],
  ['cellsToShore(1, 3)', 'cells_to_shore(1, 3)', 'cellsToShore(1, 3)'],
  ['if (grow(island, target))', 'if grow(island, target)', 'if (grow(island, target))'],
  ['ocean[0].length', 'len(ocean[0])', 'ocean[0].length'],
  ['island.length - 1', 'len(island) - 1', 'island.size() - 1'],
  ['island[0].row', 'island[0].row', 'island.get(0).row()'],
  ['nextInt(n)', 'randrange(n)', 'nextInt(n)'],
  ['random.shuffle(cells)', 'random.shuffle(cells)', 'Collections.shuffle(cells, random)'],
  ['{ row: 1, col: 3 }', 'Cell(1, 3)', 'new Cell(1, 3)'],
  ['isWord("trueNorth && null")', 'is_word("trueNorth && null")', 'isWord("trueNorth && null")'],
])('%s is respelt, and only once', (js, python, java) => {
  expect(LANGUAGES.map((language) => spell(js, language))).toEqual([js, python, java]);
  expect([spell(python, 'python'), spell(java, 'java')]).toEqual([python, java]);
});

test.each(['SWIsland', 'DR4', 'construed', 'nullable', 'plan.rows.length', 'row <= rows'])(
  '%s is left alone',
  (code) => {
    for (const language of LANGUAGES) expect(spell(code, language)).toBe(code);
  },
);

test('an array is a list in Python alone', () => {
  const words = 'An array of arrays is an\narray. Arrays in disarray need an inner array.';
  expect(reword(words, 'python')).toBe(
    'A list of lists is a\nlist. Lists in disarray need an inner list.',
  );
  expect(reword(words, 'java')).toBe(words);
});

test('a text keeps the passages for its language, and respells those that are shared', () => {
  const text =
    'It is true: `isLand` <Only in="js python">reads an array</Only><Only in="java">throws</Only>' +
    '<Only in="python">, like `toString`</Only>, and <AsWritten>`getCells`</AsWritten> is `null`.';
  expect(LANGUAGES.map((language) => textIn(text, language))).toEqual([
    'It is true: `isLand` reads an array, and `getCells` is `null`.',
    'It is true: `is_land` reads a list, like `toString`, and `getCells` is `None`.',
    'It is true: `isLand` throws, and `getCells` is `null`.',
  ]);
});
