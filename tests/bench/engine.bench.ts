import { expect, test } from '@playwright/test';
import { contours } from 'd3-contour';
import {
  DC4,
  DR4,
  findRegions,
  growIsland,
  makeOcean,
  MAP_WRITERS,
  parseMap,
  Random,
  spreadEverywhere,
  SWFractalIsland,
  traceOutline,
} from '#engine/index.ts';
import { median, ms, report } from './report.ts';

/** The time of one call of `work`, from as many as fill 20 ms. */
function timeOf(work) {
  const start = performance.now();
  let calls = 0;
  do {
    work();
    calls++;
  } while (performance.now() - start < 20);
  return (performance.now() - start) / calls;
}

/** Median times. The two take turns, so that a busy moment falls on both. A third is warm-up. */
function timePair(pair, rounds = 45) {
  const times = Array.from({ length: rounds }, () => pair.map(timeOf)).slice(rounds / 3);
  return pair.map((_, side) => median(times.map((round) => round[side])));
}

const scatter = (rows, cols, percent, random) =>
  makeOcean(rows, cols).map((row) => row.map(() => random.nextInt(100) < percent));

/** Corridors one cell wide, dug depth first. True is a wall. */
function maze(side, random) {
  const walls = scatter(side, side, 100, random);
  (function dig(row, col) {
    walls[row][col] = false;
    const headings = [0, 1, 2, 3];
    random.shuffle(headings);
    for (const d of headings) {
      if (!walls[row + 2 * DR4[d]]?.[col + 2 * DC4[d]]) continue;
      walls[row + DR4[d]][col + DC4[d]] = false;
      dig(row + 2 * DR4[d], col + 2 * DC4[d]);
    }
  })(0, 0);
  return walls;
}

test('traceOutline against d3-contour', () => {
  // The largest piece of a map that is 30% water: bays all round, and hundreds of lakes.
  const pieces = findRegions(scatter(100, 100, 30, new Random(1)));
  const island = pieces.toSorted((a, b) => b.length - a.length)[0];
  const mask = new Array(100 * 100).fill(0);
  for (const { row, col } of island) mask[row * 100 + col] = 1;
  const tracer = contours().size([100, 100]).smooth(false);
  const rings = traceOutline(island).length;
  expect(tracer.contour(mask, 0.5).coordinates).toHaveLength(1);

  const [ours, theirs] = timePair([() => traceOutline(island), () => tracer.contour(mask, 0.5)]);
  const detail = `${ms(ours)} against ${ms(theirs)}; ${island.length} cells, ${rings} rings`;
  report('traceOutline, speed against d3-contour', detail, theirs / ours, '×', { atLeast: 3 });
});

test('findRegions against waves', () => {
  const walls = maze(100, new Random(1));
  expect(findRegions(walls)).toHaveLength(1);
  const [queue, waves] = timePair([() => findRegions(walls), () => spreadEverywhere(walls)], 6);
  const detail = `${ms(queue)} against ${ms(waves)}`;
  report('findRegions, speed against waves', detail, waves / queue, '×', { atLeast: 20 });
});

test('ten times the usual size', () => {
  const random = new Random(1);
  const grow = (target) =>
    growIsland({ ocean: makeOcean(60, 60), seed: { row: 30, col: 30 }, target, random }).island;
  const islands = [40, 400].map((target) => Array.from({ length: 8 }, () => grow(target)));
  const grids = [scatter(20, 30, 40, random), scatter(60, 100, 40, random)].map((grid) => [grid]);
  const written = (write) => grids.map(([grid]) => [write(grid.map((row) => row.map(Number)))]);
  const coast = (options) => (cells) =>
    new SWFractalIsland(cells, { ...options, seed: 1 }).getRings();

  for (const [name, item, sizes, make] of [
    ['Outline', 'vertex', islands, traceOutline],
    ['Coast, 3 passes', 'vertex', islands, coast({ roughness: 0.45, passes: 3 })],
    ['Coast, roughest', 'vertex', islands, coast({ roughness: 0.8, hurst: 0, passes: 6 })],
    ['Regions', 'cell', grids, findRegions],
    ...Object.entries(MAP_WRITERS).map(([form, write]) => [
      `Parsing ${form}`,
      'cell',
      written(write),
      parseMap,
    ]),
  ]) {
    const works = sizes.map((inputs) => () => inputs.map((input) => make(input)));
    const [usual, large] = timePair(works, 21).map(
      (time, side) => (1e6 * time) / works[side]().flat(2).length,
    );
    const detail = `${large.toFixed(0)} ns a ${item} against ${usual.toFixed(0)}`;
    report(`${name}, cost at ten times the size`, detail, large / usual, '×', { atMost: 2 });
  }
});
