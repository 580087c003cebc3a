import * as fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { raceFills } from '#engine/experiments/fill-race.ts';
import { byRowThenCol } from '#engine/grid/cell.ts';
import { findRegions, listWaves, readPicture, spread, spreadEverywhere } from '#engine/index.ts';
import { cellsWhere, matrixOf, sum } from '#engine/regions/matrix.ts';
import { advanceWith } from '#engine/regions/wave-bugs.ts';
import { at, pittedOcean } from './helpers.ts';

const blockedIn = (ocean) => ocean.map((row) => row.map((value) => value !== 0));
const anyWalls = pittedOcean(10, 12).map(blockedIn);
const NO_BUGS = { inPlace: false, diagonals: false, wrap: false };

/** Each cell's wave number, drawn over the map. */
function numbered(map, bugs?) {
  const rows = map.split(' ').map((row) => [...row]);
  listWaves(
    at(0, 0),
    blockedIn(readPicture(map)),
    bugs && advanceWith({ ...NO_BUGS, ...bugs }),
  ).forEach((cells, wave) => {
    for (const { row, col } of cells) rows[row][col] = wave;
  });
  return rows.map((row) => row.join('')).join(' ');
}

test('a wave number is the distance from the seed cell', () => {
  expect(numbered('..#.. ..#.. .....')).toBe('01#78 12#67 23456');
});

test.each([
  [{}, '01#.#. 1#..#. #...#. #####.'],
  [{ diagonals: true }, '01#3#. 1#23#. #233#. #####.'],
  [{ inPlace: true }, '01#3#. 1#23#. #233#. #####.'],
  [{ wrap: true }, '01#.#1 1#..#2 #...#3 #####2'],
])('the bugs %o give %s', (bugs, expected) => {
  expect(numbered('..#.#. .#..#. #...#. #####.', bugs)).toBe(expected);
});

test('matrix waves, findRegions and recursive fill agree', () => {
  fc.assert(
    fc.property(anyWalls, (walls) => {
      const regions = findRegions(walls);
      expect(spreadEverywhere(walls).map((region) => cellsWhere(region))).toEqual(regions);
      for (const region of regions) {
        const { marks, waves } = raceFills(region.at(-1), walls);
        expect(marks.map(({ cell }) => cell).sort(byRowThenCol)).toEqual(region);
        expect(waves.flat().sort(byRowThenCol)).toEqual(region);
      }
    }),
  );
});

test('updating in place is the same bug as allowing diagonals', () => {
  fc.assert(
    fc.property(anyWalls, (walls) => {
      walls[0][0] = false;
      const waves = (bug) => listWaves(at(0, 0), walls, advanceWith({ ...NO_BUGS, [bug]: true }));
      expect(waves('inPlace')).toEqual(waves('diagonals'));
    }),
  );
});

test('a 7×9 board with a line down column 3 has regions of 10 and 20', () => {
  const walls = blockedIn(readPicture(`######### ${'#..#....# '.repeat(5)} #########`));
  expect(spreadEverywhere(walls).map(sum)).toEqual([10, 20]);
  expect(sum(spread(at(3, 5), walls))).toBe(20);
});

test('in open water the stack holds the area, and the frontier the width', () => {
  const { marks, waves } = raceFills(at(0, 0), matrixOf(32, 32));
  expect(Math.max(...marks.map(({ depth }) => depth))).toBe(1024);
  expect(Math.max(...waves.map(({ length }) => length))).toBe(32);
});

const python = ['python3', '/usr/bin/python3'].find(
  (program) => spawnSync(program, ['-c', 'import numpy']).status === 0,
);
if (!python)
  console.warn('SKIPPED: the NumPy code was not run, because no python3 with NumPy was found.');

test.skipIf(!python)('the NumPy code finds the same regions', async () => {
  const boards = await fc.sample(anyWalls, 50);
  const script = `
import json, sys, numpy
from spreading import spread_everywhere
print(json.dumps([[r.tolist() for r in spread_everywhere(numpy.array(b))] for b in json.load(sys.stdin)]))`;
  const { stdout } = spawnSync(python, ['-B', '-c', script], {
    cwd: 'src/listings/python',
    input: JSON.stringify(boards),
  });
  expect(JSON.parse(stdout)).toEqual(boards.map((walls) => spreadEverywhere(walls)));
});
