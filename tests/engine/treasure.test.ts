import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '#engine/grid/ocean.ts';
import { countTreasureMaps, fairTreasureMap, LAND, Random, treasureMap } from '#engine/index.ts';
import { countCuts } from '#engine/treasure/every-map.ts';
import { huntScore, planHunt } from '#engine/treasure/hunt.ts';
import {
  blankMap,
  isSplit,
  nameOfCut,
  piecesAtFirstGap,
  readCut,
} from '#engine/treasure/pieces.ts';
import { anySeed, isConnected, traceOf } from './helpers.ts';

test('the maps of each size number as in OEIS A172477', () => {
  expect([1, 2, 3, 4, 5, 6].map(countTreasureMaps)).toEqual([1, 2, 10, 117, 4006, 451_206]);
  expect([1, 2, 3, 4, 5].map((size) => countCuts(blankMap(size), 0))).toEqual([
    1, 2, 10, 117, 4006,
  ]);
});

test.each([treasureMap, fairTreasureMap])('%o gives n connected pieces of n cells', (draw) => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), anySeed, (size, seed) => {
      const map = draw(size, new Random(seed));
      expect(map.map((row) => row.length)).toEqual(Array(size).fill(size));
      for (let piece = 0; piece < size; piece++) {
        expect(cellsOf(map, piece)).toHaveLength(size);
        expect(isConnected(cellsOf(map, piece))).toBe(true);
      }
    }),
    { numRuns: 300 },
  );
});

test.each([treasureMap, fairTreasureMap, countTreasureMaps])(
  '%o refuses a size that it cannot do',
  (work) => {
    for (const size of [0, 7, 2.5, NaN])
      expect(() => work(size, new Random(0))).toThrow(
        `size must be a whole number from 1 to 6, but it is ${size}`,
      );
  },
);

/** Pearson's statistic, in standard deviations from what a fair draw would give. */
function unevenness(draw, size, drawsEach) {
  const maps = countTreasureMaps(size);
  const random = new Random(11);
  const counts = new Map();
  for (let run = 0; run < maps * drawsEach; run++) {
    const cut = nameOfCut(draw(size, random));
    counts.set(cut, (counts.get(cut) ?? 0) + 1);
  }
  const seen = [...counts.values()].reduce(
    (sum, times) => sum + (times - drawsEach) ** 2 / drawsEach,
    0,
  );
  const statistic = seen + (maps - counts.size) * drawsEach;
  return { sigmas: (statistic - (maps - 1)) / Math.sqrt(2 * (maps - 1)), reached: counts.size };
}

test('the fair draw is uniform', () => {
  const { sigmas, reached } = unevenness(fairTreasureMap, 5, 15);
  expect(Math.abs(sigmas)).toBeLessThan(3);
  expect(reached).toBe(4006);
});

test('trial and restart fails the same test', () => {
  expect(unevenness(treasureMap, 4, 30).sigmas).toBeGreaterThan(10);
});

test('empty cells can be connected and still impossible to cut', () => {
  const map = readCut('..... .AA.C AA..C ABB.C BBBCC');
  expect(isSplit(map)).toBe(false);
  expect(countCuts(map, 3)).toBe(0);
  expect(nameOfCut(map)).toBe('..... .AA.B AA..B ACC.B CCCBB');
});

test('each piece through the first gap is listed once', () => {
  const pieces = piecesAtFirstGap(readCut('A.. A.. A..')).map((cells) =>
    cells
      .map(({ row, col }) => `${row}${col}`)
      .sort()
      .join(),
  );
  expect(pieces.sort()).toEqual(['01,02,11', '01,02,12', '01,11,12', '01,11,21']);
});

test('ten failed tries at one piece wipe the map', () => {
  const trace = traceOf((tracer) => treasureMap(5, new Random(86), tracer));
  const story = Array.from(
    trace.stepsLabelled(['blank', 'fits', 'wipe']),
    (step) => trace.event(step).label[0],
  );
  expect(story.join('')).toBe('bffwwwwwwwwwwbffwfff');
});

test('endless bad luck ends in an error', () => {
  // Always straight down the middle.
  const unlucky = {
    nextInt: (bound) => bound >> 1,
    shuffle: (cells) => cells.sort((a, b) => Math.abs(a.col - 1) - Math.abs(b.col - 1)),
  };
  expect(() => treasureMap(3, unlucky)).toThrow('no map after 1000 restarts');
});

test('a hunt’s part fits the ocean in one place only, with the treasure on land', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      const { ocean, part, mark, treasure } = planHunt(new Random(seed));
      const fits = ocean.flatMap((values, row) =>
        values.flatMap((_, col) =>
          part.every((line, down) =>
            line.every((value, across) => ocean[row + down]?.[col + across] === value),
          )
            ? [{ row: row + mark.row, col: col + mark.col }]
            : [],
        ),
      );
      expect(fits).toEqual([treasure]);
      expect(ocean[treasure.row][treasure.col]).toBe(LAND);
    }),
  );
});

test('fewer pieces score more', () => {
  expect([1, 2, 3, 4, 5].map((pieces) => huntScore(pieces, 0))).toEqual([100, 80, 60, 40, 20]);
  expect([huntScore(1, 1), huntScore(5, 9)]).toEqual([90, 0]);
});
