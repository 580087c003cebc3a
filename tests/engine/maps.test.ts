import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drawPicture, MAP_WRITERS, parseMap, readMapFile } from '#engine/index.ts';

const read = (text) => drawPicture(parseMap(text)).replaceAll('\n', ' ');
const MAP = '.#. x## ...';

test.each([
  '.#.\nx##\n...',
  '~#~\r\nX##\r\n~~~\r\n',
  '\uFEFF  .#.  \r\r  x##\r  ...',
  '\t.#.\t\n\tx##\n\n\t...',
  '. # .\nx # #\n. . .',
  'My map\n\n.#.\nx##\n...',
  '# Treasure Island (2nd try) [draft]\n.#.\nx##\n...',
  '010\n-111\n000',
  '0,7,0\n-1,1,9\n0,0,0',
  '0; 1; 0\n−1; 1; 1\n0; 0; 0',
  '0,0;1,0;0,0\n-1,0;1,0;1,0\n0,0;0,0;0,0',
  ' 0  1  0\n-1  1  1\n 0  0  0',
  '"0","1","0"\n"-1","1","1"\n"","",""',
  '"0,1,0"\n"-1,1,1"\n"0,0,0"',
  '0.0,1.0,0.0\n-1.0,1.0,1.0\n-0.0,0.0,0.0',
  ',1,\n-1,1,1\n,,',
  '\t1\t\n-1\t1\t1\n\t\t\n',
  'sep=;\nSheet one;;\n;1;\n-1;1;1\n;;',
  '[[0,1,0],[-1,1,1],[0,0,0]]',
  '{0, 1, 0},\n{-1, 1, 1},\n{0, 0, 0},',
  'int[][] ocean = {\n  {0, 1, 0,},  // top\n  {-1, 1,\n   1}, /* {9} */ {0, 0, 0},\n};',
  'int[][] a = new int[][] { new int[] {0, 1, 0}, new int[]{-1, 1, 1}, new int[] {0, 0, 0} };',
  'int grid[3][3] = {{0,1,0},{-1,1,1},{0,0,0}};',
  "char[][] grid = {{'0','1','0'},{'-1','1','1'},{'0','0','0'}};",
  '# the map\nocean = [\n    [0, 1, 0],  # row 0\n    [-1, 1, 1],\n    [0, 0, 0],\n]',
  '[[ 0  1  0]\n [-1  1  1]\n [ 0  0  0]]',
  'array([[ 0.,  1.,  0.],\n       [-1.,  1.,  1.],\n       [ 0.,  0.,  0.]], dtype=float32)',
  'import numpy as np\nocean = np.array([[0, 1, 0], [-1, 1, 1], [0, 0, 0]])',
  '((0, 1, 0), (-1, 1, 1), (0, 0, 0))',
  '{\n  "map": [\n    ["0", "1", "0"],\n    ["-1", "1", "1"],\n    ["0", "0", "0"]\n  ]\n}',
  'String[] map = {".#.", "x##", "..."};',
  '["010", "-111", "000"]',
  '{"x": 1, "size": [3, 3], "name": "a \\" [", "cells": [[0,1,0],[-1,1,1],[0,0,0]], "tags": ["x"]}',
  '{\n"size": [\n3,\n3\n],\n"seeds": [[1, 1], [2, 2]],\n"ocean": [".#.", "x##", "..."]\n}',
  'class A {\n  int[] DR = {-1, 0, 0, 1};\n  int[][] sea = {{0,1,0},{-1,1,1},{0,0,0}};\n}',
  'sea = np.array([[0, 1, 0], [-1, 1, 1], [0, 0, 0]], np.int8)\nprint(sea)',
  '3 3\n[[0,1,0],[-1,1,1],[0,0,0]]',
  'Try this:\n```java\n{0, 1, 0},\n{-1, 1, 1},\n{0, 0, 0},\n```\nGood luck!',
  'Map\n.#.\nx##\n...',
  'Lab 4\n-----\n2026-09-01\n3x3\n// by row\n.#.\nx##\n...',
  '3,3,\n0,1,0\n-1,1,1\n0,0,0',
  'Map 2024,,\n,,\nWeek 3,,\n,,\n0,1,0\n-1,1,1\n0,0,0',
  ',0,1,2,\n0,0,1,0,\n1,-1,1,1,\n2,0,0,0,\n,,,,',
  '# 2024\nv1.2\n0,1,0\n-1,1,1\n0,0,0',
  'V1,V2,V3\n0,1,0\n-1,1,1\n0,0,0',
  '"","V1","V2","V3"\n"1",0,1,0\n"2",-1,1,1\n"3",0,0,0',
  'Sheet\t\t\t\n\t\t\t\n\t1\t2\t3\n1\t\t1\t\n2\t-1\t1\t1\n3\t\t\t',
  ';A;B;C\n1;.;#;.\n2;x;#;#\n3;.;.;.',
  '   0  1  2\n0  0  1  0\n1 -1  1  1\n2  0  0  0',
])('%j is the same map', (text) => {
  expect(read(text)).toBe(MAP);
});

const fixture = (name, encoding) =>
  new TextDecoder(encoding).decode(readFileSync(`tests/fixtures/maps/${name}`));

test.each([
  ['handout-ansi.txt'],
  ['numpy-repr.txt'],
  ['numpy-savetxt.txt'],
  ['spreadsheet-semicolons.csv'],
  ['spreadsheet-unicode.txt', 'utf-16le'],
  ['windows-big-endian.txt', 'utf-16be'],
])('the file %s is the same map', (name, encoding) => {
  expect(read(fixture(name, encoding))).toBe(MAP);
});

test.each([
  ['row-labels.csv', '..# .## ...', [], 'labels in line 1'],
  ['pandas.csv', '... .#. ...', [], 'labels in line 1'],
  ['spaces.txt', '..## .##. ##..', [], 'Spaces were read as water'],
  ['maze.txt', '##### #...# #.#.# #####', [], 'Spaces were read as water'],
  ['title-and-spacer.csv', '..##. .##x.', [1, 2]],
  ['title-with-year.csv', '.# #.', [1]],
  ['object.json', '.# #.', []],
  ['comment-and-fence.txt', '.# #.', [1, 2, 5]],
  ['numpy-dtype.txt', '#. .#', []],
  ['size-line.txt', '.... .##. ....', [1]],
])('the file %s is %s, and says what was left out', (name, map, lines, note) => {
  const { skipped, notes } = readMapFile(fixture(name));
  expect(read(fixture(name))).toBe(map);
  expect(skipped.map(({ line }) => line)).toEqual(lines);
  expect(notes).toEqual(note ? [expect.stringContaining(note)] : []);
});

test.each([
  ['1,0,\n0,1,', '#.. .#.'],
  ['{1,0,},\n{0,1,}', '#. .#'],
  ['\t1\n\t\n1\t', '.# .. #.'],
  ['1.0\n0.0\n-1', '# . x'],
  ['0,1\n1,2', '.# ##'],
  ['#', '#'],
  ['Title,,\n,,\n,1,', '... .#.'],
  [',,\n0,1,0', '... .#.'],
  [',1\n1,1', '.# ##'],
  [',1,1\n0,1,0', '.## .#.'],
  ['1,1,\n0,1,0', '##. .#.'],
  ['11\n01', '## .#'],
  ['\t# #  \n\n\t ##', '#.# .##'],
  ['###\n   \n#\n   ', '### ... #..'],
])('%j is %s', (text, map) => {
  expect(read(text)).toBe(map);
});

test('a flood of carriage returns is only blank lines', () => {
  expect(read(`0${'\r'.repeat(400_000)}`)).toBe('.');
});

test('labels do not count towards the limit', () => {
  const numbers = Array.from({ length: 100 }, (_, index) => index);
  const text = [`,${numbers}`, ...numbers.map((row) => row + ',1'.repeat(100))].join('\n');
  expect(parseMap(text)).toEqual(numbers.map(() => numbers.map(() => 1)));
});

test('a title is reported, and a declaration is not', () => {
  expect(readMapFile('\nMap 1\nint[][] a = {\n{0, 1}};').skipped).toEqual([
    { line: 2, text: 'Map 1' },
  ]);
  expect(readMapFile('A,B\n0,1').skipped).toEqual([{ line: 1, text: 'A,B' }]);
});

test.each(
  [
    ['', 'line 1: the map is empty'],
    ['Dear class,\nno map here', 'line 1: "Dear class,\\nno map here" is not a map'],
    ['Title\n..#\n\n.#', 'line 4: this row has 2 cells, but the first row has 3'],
    ['..#\n.?#', 'line 2: cell 2 is an unknown symbol, "?"; a picture has'],
    ['.?#\n..#', 'line 1: cell 2 is an unknown symbol'],
    ['..#\n.1#', 'line 2: cell 2 is an unknown symbol, "1"'],
    ['0,1\n0,10', 'line 2: cell 2 is an unknown symbol, "10"; a map of numbers'],
    ['0,1\n0,0.5', 'line 2: cell 2 is an unknown symbol, "0.5"'],
    ['0,1\n-2,0', 'line 2: cell 1 is an unknown symbol, "-2"'],
    ['0,1,1\n0 1 1', 'line 2: cell 1 is an unknown symbol'],
    ['..#\n..#\nThe end', 'line 3'],
    ['..#\n.,#', 'line 2: cell 2 is an unknown symbol, ","'],
    ['0,1,2\n0,0,1', 'line 1: this row counts upwards, so it may be a header'],
    ['1\t2\t3\n0\t0\t1', 'may be a header'],
    [',0,1,2\n5,0,0,1', 'may be a header'],
    [
      fixture('pandas-two-columns.csv'),
      'line 1: this could be a 3×3 map, or a 2×2 one with labels',
    ],
    [fixture('walls-on-top.txt'), 'line 4: this could be a row, but it has an unknown symbol, "@"'],
    ['..# top row\n.##', 'line 1: this could be a row'],
    ['0,1,0,seed\n0,1,0,sea', 'line 1: cell 4 is an unknown symbol, "seed"'],
    ['[true, 0]\n[0, 1]', 'line 1: cell 1 is an unknown symbol, "true"'],
    ['WWLW\n..#.', 'line 1: this could be a row, but it has an unknown symbol, "W"'],
    ['None,0,None\n0,1,0', 'line 1: this could be a row, but it has an unknown symbol, "None"'],
    ['#####\n# S #\n# # #', 'line 2: cell 3 is an unknown symbol, "S"'],
    ['id,a,b\n1,0,0\n2,0,1\n3,0,0', 'line 2: the first column counts upwards'],
    ['0,1,2,3\n1,0,0,0\n2,0,1,0\n3,0,0,0', 'Delete both if they are'],
    [',A,B\n0,0,1\n0,1,0', 'line 1: this looks like headings, but the rows below are not numbered'],
    ['2 2\n0 1\n1 0', 'line 1: this could be a row, or the size of the grid'],
    [
      '3 4\n....\n.##.',
      'line 1: this is neither a row of 4 cells nor the grid’s size, which is 2×4',
    ],
    ['a = [[0, 1]]\nb = [[1, 0]]', 'line 2: there is a second array here'],
    ['[[0, 1]], [1, 0]]', 'line 1: a bracket closes here that was never opened'],
    ['[[0, 1]]\n1, 0', 'line 2: "1, 0" looks like a row'],
    ['```\n.#\n```\n#.', 'line 4: "#." looks like a row, but it is outside the fence'],
    ['```\n.#\n```\n```\n#.\n```', 'line 4: a second block of code'],
    ['.\0#\0', 'UTF-16 with no byte-order mark'],
    [`[${'".#",'.repeat(199_000)}]`, 'line 1: this is row 101 of 199000'],
    ['[[0, 1],\n [1,\n  true]]', 'line 3: cell 2 is an unknown symbol, "true"'],
    ['[[0, 1],\n [1]]', 'line 2: this row has 1 cells'],
    ['[[0, 1],\n [1, 0]', 'line 2: the array is not closed'],
    ['[[0, 1,\n [1, 0]]', 'line 2: a bracket opens inside a row'],
    ['[[0, 1],\n ...,\n [1, 0]]', 'line 2: "..." is outside the brackets'],
    ['0, 1\n[0, 1]', 'line 1: "0, 1" looks like a row'],
    ['.'.repeat(101), 'line 1: this row has 101 cells, and the limit is 100×100'],
    ['.\n'.repeat(150), 'line 101: this is row 101 of 150'],
    [`.\n.${' '.repeat(1_000_000)}`, 'line 2: the map goes past the limit of 1 MB'],
  ].map(([text, message]) => [message, text]),
)('a refusal says: %s', (message, text) => {
  expect(() => parseMap(text)).toThrow(message);
});

describe('for any map', () => {
  const anyOcean = fc.integer({ min: 1, max: 6 }).chain((cols) =>
    fc.array(fc.array(fc.constantFrom(0, 1, -1), { minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 6,
    }),
  );
  const anyText = fc.tuple(anyOcean, fc.constantFrom(...Object.values(MAP_WRITERS)));

  test('an export imports unchanged, however it is saved', () => {
    const ending = fc.constantFrom('\n', '\r\n', '\r', ' \n\n');
    fc.assert(
      fc.property(
        anyText,
        ending,
        fc.constantFrom('', '  '),
        fc.constantFrom('', '\uFEFF', 'My ocean\n'),
        ([ocean, write], end, indent, top) => {
          const text =
            top +
            write(ocean)
              .replace(/^(?=.)/gm, indent)
              .replaceAll('\n', end);
          expect(parseMap(text)).toEqual(ocean);
        },
      ),
      { numRuns: 500 },
    );
  });

  test('damage gives a sound ocean, or names a line', () => {
    const junk = fc.oneof(
      fc.string({ unit: fc.constantFrom(...'01-.#x,;\t \n[]{}()"\'/*=e'), maxLength: 8 }),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    fc.assert(
      fc.property(anyText, fc.nat(80), fc.nat(9), junk, ([original, write], at, cut, inserted) => {
        const text = write(original).slice(0, at) + inserted + write(original).slice(at + cut);
        let ocean;
        try {
          ocean = parseMap(text);
        } catch (error) {
          expect(error.message).toMatch(/^line \d+: /);
          return;
        }
        expect(
          ocean.every(
            (row) =>
              row.length === ocean[0].length &&
              row.length > 0 &&
              row.every((value) => [0, 1, -1].includes(value)),
          ),
        ).toBe(true);
      }),
      { numRuns: 3000 },
    );
  });
});
