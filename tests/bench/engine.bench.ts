import { test } from '@playwright/test';
import {
  growIsland,
  makeOcean,
  Random,
  SWFractalIsland,
  traceOutline,
} from '../../src/engine/index.ts';

/** The median time of one call, in milliseconds, after a warm-up. */
function median(work) {
  const times = Array.from({ length: 61 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.slice(20).sort((a, b) => a - b)[20];
}

test('the cost of a vertex, at ten times the size', () => {
  const random = new Random(1);
  const grow = (target, copies) =>
    Array.from(
      { length: copies },
      () =>
        growIsland({ ocean: makeOcean(60, 60), seed: { row: 30, col: 30 }, target, random }).island,
    );
  const [usual, large] = [grow(40, 20), grow(400, 4)];
  const makers = {
    outline: traceOutline,
    'coast, 3 passes': (cells) =>
      new SWFractalIsland(cells, { roughness: 0.45, passes: 3, seed: 1 }).getRings(),
    'coast, 6 passes, roughest': (cells) =>
      new SWFractalIsland(cells, { roughness: 0.8, hurst: 0, passes: 6, seed: 1 }).getRings(),
  };
  for (const [name, make] of Object.entries(makers)) {
    const [small, big] = [usual, large].map(
      (islands) =>
        (1000 * median(() => islands.map((cells) => make(cells)))) /
        islands.flatMap((cells) => make(cells).flat()).length,
    );
    console.log(
      `${name}: ${small.toFixed(2)} µs a vertex at 40 cells, ${big.toFixed(2)} at 400, ratio ${(big / small).toFixed(2)}`,
    );
  }
});
