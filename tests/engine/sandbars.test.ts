import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runHeat, trappedPath } from '#engine/experiments/sandbars.ts';
import { withCells } from '#engine/grid/ocean.ts';
import {
  growSandbar,
  listPaths,
  makeOcean,
  Random,
  readPicture,
  Tracer,
  WATER,
} from '#engine/index.ts';
import { raceSandbars, unpackCell } from '#engine/sandbars/race.ts';
import { STRATEGIES } from '#engine/sandbars/strategies.ts';
import { anySeed, at, pittedOcean, traceOf } from './helpers.ts';

const isPath = (cells) =>
  new Set(cells.map(({ row, col }) => `${row},${col}`)).size === cells.length &&
  cells
    .slice(1)
    .every(({ row, col }, i) => Math.abs(row - cells[i].row) + Math.abs(col - cells[i].col) === 1);

test('paths from a cell in open water number as in OEIS A001411', () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((steps) => listPaths(steps).length)).toEqual([
    1, 4, 12, 36, 100, 284, 780, 2172,
  ]);
  expect(listPaths(5).every(isPath)).toBe(true);
  expect(() => listPaths(11)).toThrow('steps must be a whole number from 0 to 10, but it is 11');
});

describe('a path with no backtracking', () => {
  const lengths = (endless) => {
    const random = new Random(5);
    return Array.from({ length: 20_000 }, () => trappedPath(endless, random).length - 1);
  };
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  test('is trapped after 70.76 steps on average, and never before 7', () => {
    const steps = lengths(true);
    // The standard deviation is about 50, so this allows three standard errors.
    expect(Math.abs(mean(steps) - 70.76)).toBeLessThan(1.1);
    expect(Math.min(...steps)).toBe(7);
  });

  test('lasts about 55 steps from the centre of 20×30', () => {
    expect(Math.abs(mean(lengths(false)) - 55)).toBeLessThan(1.2);
  });
});

test('no strategy loses an answer, and each answer is a path through water', () => {
  fc.assert(
    fc.property(
      pittedOcean(4, 5),
      fc.integer({ min: 1, max: 14 }),
      anySeed,
      (pitted, target, seed) => {
        const ocean = withCells(pitted, [at(0, 0)], WATER);
        const runs = STRATEGIES.map((strategy) =>
          growSandbar({ ocean, seed: at(0, 0), target, strategy, random: new Random(seed) }),
        );
        for (const { outcome, island } of runs) {
          expect(outcome).toBe(runs[0].outcome);
          expect(island).toHaveLength(outcome === 'grown' ? target : 1);
          expect(isPath(island) && island.every(({ row, col }) => ocean[row][col] === WATER)).toBe(
            true,
          );
        }
      },
    ),
  );
});

test.each([
  ['plain', 1],
  ['pruned', 0],
  ['tightest', 2],
])('between nooks, %s backtracks %i times', (strategy, backtracks) => {
  const trace = new Tracer();
  growSandbar({ ocean: readPicture('x.x. .... x.x.'), seed: at(1, 0), target: 5, strategy }, trace);
  expect(trace.count('backtrack')).toBe(backtracks);
});

test('an unknown strategy is refused', () => {
  expect(() =>
    growSandbar({ ocean: makeOcean(2, 2), seed: at(0, 0), target: 2, strategy: 'best' }),
  ).toThrow('strategy must be one of "plain", "pruned", "tightest", but it is "best"');
});

test('a race ends with what each strategy does alone, and a short recording is its beginning', () => {
  const plan = { ocean: makeOcean(20, 30), seed: at(10, 15), target: 150 };
  const race = (budget?) => traceOf((trace) => raceSandbars(plan, 1, trace), budget);
  const whole = race();
  const beginning = race(200);
  whole.event(whole.length - 1).value.forEach((lane, index) => {
    const trace = new Tracer();
    const { island } = growSandbar(
      { ...plan, strategy: STRATEGIES[index], random: new Random(1) },
      trace,
    );
    expect(lane.path.map(unpackCell)).toEqual(island);
    expect(lane.steps).toBe(trace.count('add') + trace.count('backtrack'));
  });
  expect(beginning.complete).toBe(false);
  expect(beginning.event(199)).toEqual(whole.event(199));
});

test('starting again finishes a short sandbar, and not a long one', () => {
  expect(runHeat({ pitPercent: 10, target: 30 }, new Random(1))).toEqual([
    'restart',
    ...STRATEGIES,
  ]);
  expect(runHeat({ pitPercent: 20, target: 200 }, new Random(1))).not.toContain('restart');
});
