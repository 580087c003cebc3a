import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roughenEdge } from '#engine/coast/displace.ts';
import { findCrossings, naiveCoast } from '#engine/coast/naive-coast.ts';
import { pinchesOf } from '#engine/coast/outline.ts';
import {
  findRegions,
  growArchipelago,
  makeOcean,
  mapCoasts,
  MAX_VERTICES,
  Random,
  readPicture,
  signedArea,
  sprinklePits,
  SWFractalIsland,
  traceOutline,
} from '#engine/index.ts';
import { anySeed, at, landOf, openWater, pittedOcean } from './helpers.ts';

/** The largest piece of random noise, which is full of lakes and pinches. */
const ragged = (side) =>
  fc.tuple(anySeed, fc.integer({ min: 0, max: 42 })).map(([seed, percent]) => {
    const noise = sprinklePits(makeOcean(side, side), percent, new Random(seed));
    return findRegions(noise.map((row) => row.map(Boolean))).sort((a, b) => b.length - a.length)[0];
  });

const settings = fc.record({
  roughness: fc.oneof(fc.constant(0.8), fc.double({ min: 0.1, max: 0.8, noNaN: true })),
  hurst: fc.oneof(fc.constant(0), fc.double({ min: 0, max: 1, noNaN: true })),
  passes: fc.nat(6),
  seed: anySeed,
});

// The judges below share no code with the engine's guard.

/** Whether any two edges that are not neighbours have a point in common. It sweeps left to right. */
function anyMeet(rings) {
  const edges = rings
    .flatMap((ring) => ring.map((a, index) => ({ a, b: ring[(index + 1) % ring.length] })))
    .map((edge) => ({
      ...edge,
      left: Math.min(edge.a[0], edge.b[0]),
      right: Math.max(edge.a[0], edge.b[0]),
    }))
    .sort((p, q) => p.left - q.left);
  const side = (a, b, p) =>
    Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
  return edges.some(({ a, b, right }, index) => {
    for (let other = index + 1; other < edges.length && edges[other].left <= right; other++) {
      const { a: c, b: d } = edges[other];
      if (
        a === d ||
        b === c ||
        Math.max(a[1], b[1]) < Math.min(c[1], d[1]) ||
        Math.max(c[1], d[1]) < Math.min(a[1], b[1])
      )
        continue;
      if (side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0) return true;
    }
    return false;
  });
}

function encloses(ring, [x, y]) {
  return ring.reduce((inside, [ax, ay], index) => {
    const [bx, by] = ring[(index + 1) % ring.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay) ? !inside : inside;
  }, false);
}

describe('traceOutline', () => {
  test('goes clockwise round one cell', () => {
    expect(traceOutline([at(2, 3)])).toEqual([
      [
        [3, 2],
        [4, 2],
        [4, 3],
        [3, 3],
      ],
    ]);
  });

  test('gives the seven-cell pinch a shore and a lake that meet at one point', () => {
    const rings = traceOutline(landOf('.## #.# ###'));
    expect(rings.map((ring) => [ring.length, signedArea(ring)])).toEqual([
      [12, 8],
      [4, -1],
    ]);
    expect(pinchesOf(rings)).toEqual([[1, 1]]);
  });

  test('lists lakes in scan order, and keeps apart those that touch at a corner', () => {
    const rings = traceOutline(landOf('###### ##..## #.##.# ######').reverse());
    expect(rings.slice(1).map((ring) => [ring[0], signedArea(ring)])).toEqual([
      [[3, 1], -2],
      [[2, 2], -1],
      [[5, 2], -1],
    ]);
  });

  test('has the area of its cells, in unit steps that visit no vertex twice', () => {
    fc.assert(
      fc.property(ragged(14), (cells) => {
        const rings = traceOutline(cells);
        expect(rings.reduce((sum, ring) => sum + signedArea(ring), 0)).toBe(cells.length);
        expect(rings.map((ring) => signedArea(ring) > 0)).toEqual(
          rings.map((_, index) => index === 0),
        );
        for (const ring of rings) {
          expect(new Set(ring.map(String)).size).toBe(ring.length);
          expect(
            ring.every(
              ([x, y], index) =>
                Math.abs(ring.at(index - 1)[0] - x) + Math.abs(ring.at(index - 1)[1] - y) === 1,
            ),
          ).toBe(true);
        }
      }),
    );
  });

  test.each([
    [[], 'cells must hold at least one cell'],
    [landOf('#. .#'), 'separate pieces'],
    [landOf('##.# ##.#'), 'separate pieces'],
    [[at(0, 0), at(1e9, 1e9)], 'separate pieces'],
    [[at(0.5, 0)], 'whole rows and columns'],
  ])('refuses cells that are not one island (%#)', (cells, message) => {
    expect(() => traceOutline(cells)).toThrow(message);
  });

  test.each([
    [20, 0.16, 0.23],
    [40, 0.44, 0.66],
  ])('finds pinches and lakes in the known shares of %i-cell islands', (size, pinched, laked) => {
    const random = new Random(1);
    const outlines = Array.from({ length: 600 }, () => traceOutline(openWater(size, random)));
    expect(outlines.filter((rings) => pinchesOf(rings).length > 0).length / 600).toBeCloseTo(
      pinched,
      1,
    );
    expect(outlines.filter((rings) => rings.length > 1).length / 600).toBeCloseTo(laked, 1);
  });
});

describe('SWFractalIsland', () => {
  test('with no passes gives the middles of the outline’s edges', () => {
    expect(
      new SWFractalIsland([at(0, 0)], { roughness: 0.45, passes: 0, seed: 1 }).getRings(),
    ).toEqual([
      [
        [0.5, 0],
        [1, 0.5],
        [0.5, 1],
        [0, 0.5],
      ],
    ]);
  });

  test('doubles its vertices in each pass, and keeps those that it had', () => {
    fc.assert(
      fc.property(ragged(6), settings, (cells, options) => {
        const [coarse, fine] = [Math.max(0, options.passes - 1), Math.max(1, options.passes)].map(
          (passes) => new SWFractalIsland(cells, { ...options, passes }).getRings(),
        );
        expect(fine.map(({ length }) => length)).toEqual(
          traceOutline(cells).map(({ length }) => length * 2 ** Math.max(1, options.passes)),
        );
        expect(JSON.stringify(fine.map((ring) => ring.filter((_, index) => index % 2 === 0)))).toBe(
          JSON.stringify(coarse),
        );
      }),
      { numRuns: 40 },
    );
  });

  test('never crosses itself or a lake, hops a lake, or strays half a cell', () => {
    fc.assert(
      fc.property(ragged(9), settings, (cells, options) => {
        const [shore, ...lakes] = new SWFractalIsland(cells, options).getRings();
        const land = new Set(cells.map(({ row, col }) => `${row},${col}`));
        const nearLand = ([x, y]) =>
          [-0.499_999, 0.499_999].some((dx) =>
            [-0.499_999, 0.499_999].some((dy) =>
              land.has(`${Math.floor(y + dy)},${Math.floor(x + dx)}`),
            ),
          );
        expect(anyMeet([shore, ...lakes])).toBe(false);
        expect([shore, ...lakes].flat().every(nearLand)).toBe(true);
        expect(signedArea(shore)).toBeGreaterThan(0);
        for (const lake of lakes) {
          expect([
            signedArea(lake) < 0,
            encloses(shore, lake[0]),
            lakes.some((other) => other !== lake && encloses(other, lake[0])),
          ]).toEqual([true, true, false]);
        }
      }),
    );
  });

  test('never meets a neighbour in a crowded ocean', () => {
    fc.assert(
      fc.property(settings, (options) => {
        const plan = {
          ocean: makeOcean(9, 12),
          islands: 8,
          minSize: 1,
          maxSize: 14,
          shuffled: true,
          precheck: true,
        };
        const { islands } = growArchipelago(plan, new Random(options.seed));
        return !anyMeet(mapCoasts(islands, options).coasts.flat());
      }),
      { numRuns: 50 },
    );
  });

  test('never meets an imported neighbour that touches it at a corner', () => {
    fc.assert(
      fc.property(pittedOcean(6, 6), settings, (ocean, options) => {
        const islands = findRegions(ocean.map((values) => values.map(Boolean)));
        expect(anyMeet(mapCoasts(islands, options).coasts.flat())).toBe(false);
      }),
    );
    // With nothing to part them, the same cells do meet.
    const cells = findRegions(
      readPicture('.#.#. #.#.# .#.#. #.#.#').map((values) => values.map(Boolean)),
    );
    const roughest = { roughness: 0.8, hurst: 0, passes: 4, seed: 1 };
    expect(
      anyMeet(
        cells.flatMap((island, seed) =>
          new SWFractalIsland(island, { ...roughest, seed: seed * 7919 }).getRings(),
        ),
      ),
    ).toBe(true);
    expect(anyMeet(mapCoasts(cells, roughest).coasts.flat())).toBe(false);
  });

  test('gives one coast for one seed', () => {
    const coast = (seed) =>
      new SWFractalIsland(landOf('## #.'), { roughness: 0.45, passes: 2, seed }).getRings();
    expect(coast(7)).toEqual(coast(7));
    expect(coast(7)).not.toEqual(coast(8));
  });

  test.each([
    [{ roughness: 0.9 }, 'roughness must be a number from 0.1 to 0.8, but it is 0.9'],
    [{ passes: 7 }, 'passes must be a whole number from 0 to 6, but it is 7'],
    [{ hurst: NaN }, 'hurst must be a number from 0 to 1, but it is NaN'],
    [{ seed: 0.5 }, 'seed must be a whole number'],
  ])('refuses %j', (change, message) => {
    expect(
      () => new SWFractalIsland([at(0, 0)], { roughness: 0.45, passes: 3, seed: 1, ...change }),
    ).toThrow(message);
  });
});

test('the naive coast crosses itself on about nine islands in ten, and both judges see it', () => {
  const random = new Random(1);
  const coasts = Array.from({ length: 200 }, () =>
    naiveCoast(
      traceOutline(openWater(30, random)),
      { roughness: 0.45, hurst: 0.2, passes: 3 },
      random.nextInt(1e9),
    ),
  );
  const crossed = coasts.filter((rings) => findCrossings(rings).length > 0);
  expect(crossed.length / 200).toBeCloseTo(0.9, 1);
  expect(crossed.every(anyMeet)).toBe(true);
});

test('a bump is u × roughness × |AB| × 2^(−H × pass)', () => {
  const draws = new Random(42);
  const [first, second] = [0, 1].map(() => 2 * draws.nextDouble() - 1);
  const [a, quarter, middle] = roughenEdge(
    [0, 0],
    [10, 0],
    { roughness: 0.5, hurst: 1, passes: 2 },
    new Random(42),
  );
  expect(-middle[1]).toBeCloseTo(first * 0.5 * 10);
  expect(Math.hypot(quarter[0] - middle[0] / 2, quarter[1] - middle[1] / 2)).toBeCloseTo(
    Math.abs(second) * 0.5 * Math.hypot(...middle) * 0.5,
  );
  expect(a).toEqual([0, 0]);
});

test('a map past the vertex limit gets fewer passes', () => {
  const comb = landOf(`${'#'.repeat(99)} ${'#.'.repeat(49)}# ${'#.'.repeat(49)}#`);
  const { coasts, passes, vertices } = mapCoasts([comb, []], {
    roughness: 0.45,
    passes: 6,
    seed: 1,
  });
  expect([passes, coasts.flat(2).length, vertices <= MAX_VERTICES]).toEqual([5, vertices, true]);
});
