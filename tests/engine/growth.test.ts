import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '#engine/grid/ocean.ts';
import { validNeighbours } from '#engine/growth/candidates.ts';
import { roomAt } from '#engine/growth/room.ts';
import { brokenRule } from '#engine/growth/rules.ts';
import { addRandomNeighbours } from '#engine/growth/scatter.ts';
import { measureToShore, measureWithNoBaseCase } from '#engine/growth/shore.ts';
import {
  growIsland,
  isValidExpansion,
  listCandidates,
  makeOcean,
  Random,
  readPicture,
  Tracer,
} from '#engine/index.ts';
import {
  anySeed,
  at,
  drawn,
  entriesOf,
  isConnected,
  landOf,
  picture,
  pittedOcean,
  traceOf,
} from './helpers.ts';

describe('the three rules', () => {
  const ocean = readPicture('#x.. #... ....');

  test.each([
    [-1, 0, 1],
    [1, 4, 1],
    [0, 0, 2],
    [0, 1, 2],
    [2, 1, 3],
    [0, 3, 3],
    [1, 1, null],
    [2, 0, null],
  ])('(%i, %i) breaks rule %s', (row, col, rule) => {
    expect(brokenRule(ocean, row, col)).toBe(rule);
    expect(isValidExpansion(ocean, row, col)).toBe(rule === null);
  });

  test('candidates come once each, in scan order', () => {
    const map = '... .## .#.';
    const island = landOf(map).reverse();
    expect(validNeighbours(readPicture(map), island)).toHaveLength(6);
    expect(listCandidates(readPicture(map), island)).toEqual([
      at(0, 1),
      at(0, 2),
      at(1, 0),
      at(2, 0),
      at(2, 2),
    ]);
  });

  test('four neighbours keep the land whole, and eight do not', () => {
    const whole = (neighbours) => (seed) =>
      isConnected(
        addRandomNeighbours({ rows: 9, cols: 13, size: 18, neighbours }, new Random(seed)),
      );
    fc.assert(fc.property(anySeed, whole(4)));
    expect(whole(8)(3)).toBe(false);
  });
});

describe('growIsland', () => {
  test('runs to the top and then fills rows, when sorted', () => {
    const ocean = makeOcean(4, 5);
    const { island } = growIsland({ ocean, seed: at(3, 2), target: 10 });
    expect(drawn(ocean, island)).toBe(picture('##### ###.. ..#.. ..#..'));
  });

  test('goes round pits, and keeps clear of other land, corners included', () => {
    const ocean = readPicture('.x... ..... ....#');
    const { island } = growIsland({ ocean, seed: at(0, 0), target: 10 });
    expect(drawn(ocean, island)).toBe(picture('#x### ###.. ###.#'));
  });

  test.each([
    [2, 2, 10],
    [2, 3, 67],
    [3, 3, 3694],
    [3, 4, 371_472],
  ])('a doomed search of %i×%i makes %i ADDs, and takes each back', (rows, cols, adds) => {
    const tracer = new Tracer();
    const plan = { ocean: makeOcean(rows, cols), seed: at(0, 0), target: 20, maxSteps: 1e6 };
    expect(growIsland(plan, tracer)).toEqual({ outcome: 'failed', island: [at(0, 0)] });
    expect([tracer.count('add'), tracer.count('backtrack')]).toEqual([adds, adds]);
  });

  test('stops only when it needs more entries than the limit', () => {
    const run = (maxSteps) => {
      let outcome;
      const plan = { ocean: makeOcean(2, 2), seed: at(0, 0), target: 5, maxSteps };
      const trace = traceOf((tracer) => ({ outcome } = growIsland(plan, tracer)));
      return [outcome, entriesOf(trace).length];
    };
    expect([run(20), run(19), run(0)]).toEqual([
      ['failed', 20],
      ['too-complex', 19],
      ['too-complex', 0],
    ]);
  });

  test('succeeds, with no backtrack, exactly when there is room', () => {
    fc.assert(
      fc.property(
        pittedOcean(),
        fc.integer({ min: 1, max: 30 }),
        anySeed,
        (ocean, target, seedOfRandom) => {
          const [seed] = cellsOf(ocean, 0);
          fc.pre(seed !== undefined);
          const before = structuredClone(ocean);
          const tracer = new Tracer();
          const { outcome, island } = growIsland(
            { ocean, seed, target, random: new Random(seedOfRandom), maxSteps: 500 },
            tracer,
          );
          expect(ocean).toEqual(before);
          expect(outcome === 'grown').toBe(roomAt(ocean, seed) >= target);
          expect(island).toHaveLength(outcome === 'grown' ? target : 1);
          expect(isConnected(island)).toBe(true);
          expect(island.every(({ row, col }) => ocean[row][col] === 0)).toBe(true);
          if (outcome === 'grown') expect(tracer.count('backtrack')).toBe(0);
        },
      ),
    );
  });

  test('fills the whole ocean, and the largest island allowed', () => {
    const grow = (ocean, target) =>
      growIsland({ ocean, seed: at(9, 9), target, random: new Random(1) }).island;
    expect(grow(makeOcean(20, 30), 600)).toHaveLength(600);
    expect(grow(makeOcean(100, 100), 1000)).toHaveLength(1000);
  });

  test.each(['x..', '.#.'])('fails from (0, 0) of %s', (map) => {
    expect(growIsland({ ocean: readPicture(map), seed: at(0, 0), target: 1 }).outcome).toBe(
      'failed',
    );
  });

  test.each([
    [{ target: 0 }, 'target must be a whole number from 1 to 1000, but it is 0'],
    [{ seed: at(2, 0) }, 'seed.row must be a whole number from 0 to 1, but it is 2'],
    [{ ocean: [[0, 0], [0]] }, 'ocean[1] must have 2 cells like row 0, but it has 1'],
    [{ ocean: [] }, 'ocean.length must be a whole number from 1 to 100, but it is 0'],
    [{ maxSteps: -1 }, 'maxSteps must be a whole number of 0 or more, but it is -1'],
  ])('refuses %j', (change, message) => {
    expect(() =>
      growIsland({ ocean: makeOcean(2, 2), seed: at(0, 0), target: 2, ...change }),
    ).toThrow(message);
  });
});

describe('cellsToShore', () => {
  test('counts land eastwards, up to water or the edge', () => {
    const ocean = readPicture('.###.##');
    expect(ocean[0].map((_, col) => measureToShore(ocean, at(0, col)))).toEqual([
      0, 3, 2, 1, 0, 2, 1,
    ]);
  });

  test('with no base case, is stopped with 1,000 calls waiting', () => {
    const trace = traceOf((tracer) => measureWithNoBaseCase(at(0, 0), tracer));
    expect(trace.event(trace.length - 1).label).toBe('depth-limit');
    expect(trace.stackAt(trace.length - 1)).toHaveLength(1000);
    expect(trace.count('sum')).toBe(0);
  });
});
