import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hintsFor } from '#components/widgets/growth/shared/ArchipelagoScene.tsx';
import { ISLANDS } from '#components/widgets/growth/shared/archipelago-program.ts';
import { PRESETS } from '#components/widgets/growth/shared/presets.ts';
import { growWithClass } from '#engine/classes/class-archipelago.ts';
import { doomedCost, pondOf } from '#engine/experiments/doomed-cost.ts';
import { fillAtRandom, tidyPacking } from '#engine/experiments/packing.ts';
import { cellsOf, withCells } from '#engine/grid/ocean.ts';
import { chooseSeed } from '#engine/growth/archipelago.ts';
import { countByRecursion, roomAt } from '#engine/growth/room.ts';
import { growArchipelago, makeOcean, Random, sprinklePits, Tracer } from '#engine/index.ts';
import fillings from '#worker/jobs/fillings.ts';
import rescues from '#worker/jobs/rescues.ts';
import { anySeed, at, isConnected, pittedOcean, traceOf } from './helpers.ts';

const touch = (a, b) =>
  a.some((p) => b.some((q) => Math.abs(p.row - q.row) <= 1 && Math.abs(p.col - q.col) <= 1));

function expectSound(ocean, islands) {
  for (const [index, island] of islands.entries()) {
    expect(isConnected(island)).toBe(true);
    expect(island.every(({ row, col }) => ocean[row][col] === 0)).toBe(true);
    expect(islands.slice(0, index).some((other) => touch(island, other))).toBe(false);
  }
}

const size = fc.integer({ min: 1, max: 70 });
const plans = fc
  .record({
    percent: fc.nat(60),
    islands: fc.integer({ min: 1, max: 8 }),
    minSize: size,
    maxSize: size,
    shuffled: fc.boolean(),
    precheck: fc.boolean(),
    seed: anySeed,
  })
  .map((plan) => ({
    ...plan,
    maxSteps: 400,
    ocean: sprinklePits(makeOcean(20, 30), plan.percent, new Random(plan.seed)),
  }));

describe('an archipelago', () => {
  test('has islands that are connected, of their size, off the pits and apart', () => {
    fc.assert(
      fc.property(plans, (plan) => {
        let result;
        const trace = traceOf(
          (tracer) => (result = growArchipelago(plan, new Random(plan.seed), tracer)),
        );
        const targets = Array.from(
          trace.stepsLabelled(['island']),
          (step) => trace.event(step).value,
        );
        expect(Math.min(...targets)).toBeGreaterThanOrEqual(Math.min(plan.minSize, plan.maxSize));
        expect(Math.max(...targets)).toBeLessThanOrEqual(Math.max(plan.minSize, plan.maxSize));
        expect(
          result.islands.every(({ length }, index) => length === 0 || length === targets[index]),
        ).toBe(true);
        expectSound(
          plan.ocean,
          result.islands.filter(({ length }) => length > 0),
        );
        expect(result.ocean).toEqual(withCells(plan.ocean, result.islands.flat(), 1));
        if (plan.precheck) expect(trace.count('backtrack')).toBe(0);
      }),
    );
  });

  test('is the same from the class as from the functions, hints included', () => {
    fc.assert(
      fc.property(plans, (plan) => {
        const a = new Tracer();
        const b = new Tracer();
        const { islands } = growArchipelago(plan, new Random(plan.seed), a);
        expect(growWithClass(plan, new Random(plan.seed), b).islands).toEqual(islands);
        expect(b.count('backtrack')).toBe(a.count('backtrack'));
        const ocean = withCells(plan.ocean, islands.slice(0, -1).flat(), 1);
        const half = islands.at(-1).slice(0, 9);
        expect(hintsFor('class', ocean, half)).toEqual(hintsFor('functions', ocean, half));
      }),
    );
  });

  test.each([
    ['Open water', '4 of 4 islands** placed.'],
    ['Among the pits', '6 of 6 islands** placed.'],
    ['A trapped seed', '1 island had a trapped seed cell.'],
    ['Too Complex', '1 island stopped as **Too Complex**.'],
    ['A full ocean', '4 islands found no room.'],
    ['One continent', '1 of 1 island** placed.'],
  ])('the preset "%s" ends with a clear message', (name, message) => {
    const settings = { ...PRESETS[name], version: 'functions' };
    const trace = traceOf((tracer) => ISLANDS.run(settings, tracer));
    expect(ISLANDS.narrate({ settings, trace, event: trace.event(trace.length - 1) })).toContain(
      message,
    );
  });

  test.each(['functions', 'class'])(
    'the beginning of a doomed run by the %s is that of the whole',
    (version) => {
      const run = (tracer) => ISLANDS.run({ ...PRESETS['Too Complex'], version }, tracer);
      const part = traceOf(run, 1000);
      const more = traceOf(run, 2000);
      expect([part.complete, part.event(999)]).toEqual([false, more.event(999)]);
    },
  );
});

test('Sprinkle takes its share of the water that is left', () => {
  const once = sprinklePits(makeOcean(20, 30), 10, new Random(1));
  expect(
    [once, sprinklePits(once, 10, new Random(1))].map((ocean) => cellsOf(ocean, -1).length),
  ).toEqual([60, 114]);
});

test('recursion and the queue count the same room', () => {
  fc.assert(
    fc.property(
      pittedOcean(),
      (ocean) => roomAt(ocean, at(0, 0)) === countByRecursion(ocean, at(0, 0)),
    ),
  );
});

test.each([
  [4, 10, 7],
  [6, 67, 19],
  [9, 3694, 101],
  [12, 371_472, 517],
  [16, 627_432_406, 5293],
])('a doomed search of %i cells costs %i ADDs for %i shapes', (cells, adds, shapes) => {
  expect(doomedCost(pondOf(cells))).toEqual({ adds, shapes });
});

describe('experiments', () => {
  const tallyOf = (job, plan) => [...job({ randomSeed: 1, ...plan })].at(-1).counts;

  test('backtracking never rescues a blob, and often rescues a path', () => {
    const plan = { pitPercent: 30, target: 20, runs: 500 };
    const blob = tallyOf(rescues, { ...plan, fromTip: false });
    const path = tallyOf(rescues, { ...plan, fromTip: true });
    expect([blob.rescued, blob.straight > 400, blob.failed > 0]).toEqual([undefined, true, true]);
    expect(path.rescued).toBeGreaterThan(path.straight);
  });

  test('random filling stops at about 119 of 150', () => {
    const counts = Object.entries(tallyOf(fillings, { size: 1, runs: 1000 }));
    expect(
      Math.round(counts.reduce((sum, [islands, runs]) => sum + islands * runs, 0) / 1000),
    ).toBe(119);
    expect([tidyPacking(20, 30, 1), tidyPacking(5, 7, 1), tidyPacking(20, 30, 4)]).toEqual([
      150, 12, 70,
    ]);
  });

  test('a random filling is sound, and leaves room for no other island', () => {
    fc.assert(
      fc.property(
        pittedOcean(12, 12),
        fc.integer({ min: 1, max: 9 }),
        anySeed,
        (ocean, cells, seed) => {
          const islands = fillAtRandom(ocean, cells, new Random(seed));
          expectSound(ocean, islands);
          expect(islands.every(({ length }) => length === cells)).toBe(true);
          expect(chooseSeed(withCells(ocean, islands.flat(), 1), cells, new Random(0))).toBeNull();
        },
      ),
    );
  });
});
