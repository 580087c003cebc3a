import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '#engine/grid/ocean.ts';
import {
  Coordinates,
  drawPicture,
  growIsland,
  makeOcean,
  Random,
  readPicture,
  SWIsland,
} from '#engine/index.ts';
import { anySeed, entriesOf, picture, pittedOcean, traceOf } from './helpers.ts';

const grow = (island, target, ocean, useRandom = false) =>
  island.grow(target, ocean, ocean.length, ocean[0].length, useRandom);
const islandAt = (row, col, ...rest) => new SWIsland(new Coordinates(row, col), ...rest);
const reach = (row, col, ocean) =>
  SWIsland.countReachableCells(new Coordinates(row, col), ocean, ocean.length, ocean[0].length);

describe('Coordinates', () => {
  test('prints, and cannot change', () => {
    const cell = new Coordinates(3, 4);
    expect([cell.getRow(), cell.getCol(), `${cell}`]).toEqual([3, 4, '(3, 4)']);
    expect(() => (cell.row = 9)).toThrow(TypeError);
  });

  test.each([
    [-1, 0, 'row must be a whole number of 0 or more, but it is -1'],
    [0, 1.5, 'col must be a whole number of 0 or more, but it is 1.5'],
    ['3', 0, 'but it is "3"'],
  ])('refuses (%s, %s)', (row, col, message) => {
    expect(() => new Coordinates(row, col)).toThrow(message);
  });
});

describe('SWIsland', () => {
  test('takes exactly the steps of the functions, on any ocean', () => {
    const cases = [
      pittedOcean(),
      fc.nat(),
      fc.nat(),
      fc.integer({ min: 1, max: 25 }),
      fc.boolean(),
      anySeed,
      fc.nat(300),
    ];
    fc.assert(
      fc.property(...cases, (ocean, landAt, seedAt, target, shuffled, randomSeed, maxSteps) => {
        const cells = cellsOf(makeOcean(ocean.length, ocean[0].length), 0);
        const land = cells[landAt % cells.length];
        const seed = cells[seedAt % cells.length];
        ocean[land.row][land.col] = 1;
        const before = structuredClone(ocean);
        let growth;
        const plan = {
          ocean,
          seed,
          target,
          maxSteps,
          random: shuffled ? new Random(randomSeed) : undefined,
        };
        const trace = traceOf((tracer) => (growth = growIsland(plan, tracer)));

        const island = islandAt(seed.row, seed.col, maxSteps, new Random(randomSeed));
        expect(grow(island, target, ocean, shuffled)).toBe(growth.outcome === 'grown');
        expect(island.getStepQueue()).toEqual(entriesOf(trace));
        expect(island.getCells().map(({ row, col }) => ({ row, col }))).toEqual(growth.island);
        expect(island.wasAborted()).toBe(growth.outcome === 'too-complex');
        if (growth.outcome === 'grown')
          for (const { row, col } of growth.island) before[row][col] = 1;
        expect(ocean).toEqual(before);
      }),
      { numRuns: 400 },
    );
  });

  test('describes itself in the order of growth', () => {
    const island = islandAt(1, 0);
    grow(island, 3, readPicture('xx .. x.'));
    expect(String(island)).toBe('SWIsland [size=3]: (1, 0) -> (1, 1) -> (2, 1)');
    expect([island.contains(2, 1), island.contains(0, 0), island.contains(-1, 0)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('starts each grow again from its seed cell', () => {
    const island = islandAt(0, 0);
    const ocean = makeOcean(2, 3);
    grow(island, 5, ocean);
    expect(grow(island, 2, ocean)).toBe(true);
    expect([drawPicture(ocean), island.getStepQueue().length]).toEqual([picture('##. ...'), 1]);
    expect(grow(island, 7, ocean)).toBe(false);
    expect([drawPicture(ocean), island.getCells().length]).toEqual([picture('##. ...'), 1]);
  });

  test.each([
    ['a failure', 7, 150_000],
    ['the step limit', 7, 20],
  ])('grows again after %s', (_, tooMany, maxSteps) => {
    const island = islandAt(0, 0, maxSteps);
    const ocean = makeOcean(2, 3);
    const results = [5, tooMany, tooMany, 2].map((target) => grow(island, target, ocean));
    expect([results, drawPicture(ocean)]).toEqual([[true, false, false, true], picture('##. ...')]);
  });

  test('stops at 150,000 entries unless told otherwise', () => {
    const island = islandAt(0, 0);
    expect(grow(island, 13, makeOcean(3, 4))).toBe(false);
    expect([island.wasAborted(), island.getStepQueue().length]).toEqual([true, 150_000]);
  });

  test('reaches legal cells only', () => {
    const ocean = readPicture('#.... ...x. ..x.#');
    expect([
      reach(0, 0, ocean),
      reach(0, 3, ocean),
      reach(1, 1, ocean),
      reach(1, 3, ocean),
      reach(2, 0, ocean),
    ]).toEqual([10, 4, 0, 0, 2]);
  });

  test('hands out nothing that can change it', () => {
    const island = islandAt(0, 0);
    grow(island, 3, makeOcean(2, 2));
    island.getCells().pop();
    island.getStepQueue().pop();
    expect([island.getCells().length, island.getStepQueue().length]).toEqual([3, 2]);
    expect(() => (SWIsland.DR4[0] = 5)).toThrow(TypeError);
  });

  test('buildIsland finds the one pond with room, or says that there is none', () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        const ocean = readPicture('.x..x... xx..xxxx');
        expect(SWIsland.buildIsland(ocean, 5, 2, 8, true, undefined, new Random(seed))).toBeNull();
        SWIsland.buildIsland(ocean, 4, 2, 8, false, undefined, new Random(seed));
        expect(drawPicture(ocean)).toBe(picture('.x##x... xx##xxxx'));
      }),
    );
  });

  test('buildIsland gives an aborted island at the step limit', () => {
    const ocean = makeOcean(5, 5);
    expect(SWIsland.buildIsland(ocean, 10, 5, 5, true, 3).wasAborted()).toBe(true);
    expect(ocean).toEqual(makeOcean(5, 5));
  });

  test.each([
    [
      () => new SWIsland({ row: 0, col: 0 }),
      'seed must be made with new Coordinates(row, col), but it is {"row":0,"col":0}',
    ],
    [() => islandAt(0, 0, -1), 'maxSteps must be'],
    [
      () => grow(islandAt(0, 0), 1001, makeOcean(2, 2)),
      'targetSize must be a whole number from 1 to 1000, but it is 1001',
    ],
    [
      () => grow(islandAt(5, 0), 1, makeOcean(2, 2)),
      'seed.row must be a whole number from 0 to 1, but it is 5',
    ],
    [
      () => grow(islandAt(0, 0), 1, makeOcean(2, 2), 'yes'),
      'useRandom must be true or false, but it is "yes"',
    ],
    [
      () => islandAt(0, 0).grow(1, makeOcean(2, 3), 2, 2, true),
      'cols must be 3, as in the ocean, but it is 2',
    ],
    [() => islandAt(0, 0).contains(0.5, 0), 'row must be a whole number, but it is 0.5'],
    [() => SWIsland.fromCells([new Coordinates(0, 0), new Coordinates(1, 1)]), '(1, 1) does not'],
  ])('names a bad argument (%#)', (call, message) => {
    expect(call).toThrow(message);
  });
});
