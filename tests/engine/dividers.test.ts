import { describe, expect, test } from 'vitest';
import { circle, snowflake } from '#engine/coast/shapes.ts';
import {
  fitDimension,
  measureCoast,
  Random,
  SWFractalIsland,
  walkDividers,
} from '#engine/index.ts';
import { realCoast } from '#site/real-coasts.ts';
import { unpackCoast } from '#state/real-coast.ts';
import { openWater } from './helpers.ts';

describe('the dividers', () => {
  const dimension = (ring, longest) => fitDimension(measureCoast(ring, longest)).dimension;

  test('walk a square in whole strides', () => {
    const { stops, length } = walkDividers(
      [
        [0, 0],
        [4, 0],
        [4, 4],
        [0, 4],
      ],
      2,
    );
    expect([stops.length, length, stops[3]]).toEqual([9, 16, [4, 2]]);
  });

  test('find 1 for a circle, and log 4 / log 3 for Koch’s curve', () => {
    expect(dimension(circle(400), 160)).toBeCloseTo(1, 2);
    expect(Math.abs(dimension(snowflake(810, 5), 160) - Math.log(4) / Math.log(3))).toBeLessThan(
      0.01,
    );
  });

  test.each([
    ['britain', 1.27],
    ['iceland', 1.34],
    ['australia', 1.15],
    ['madagascar', 1.1],
  ])('find the known dimension of %s', (name, known) => {
    expect(Math.abs(dimension(unpackCoast(realCoast(name)), 160) - known)).toBeLessThan(0.05);
  });

  test('find about 1.28 for roughness 0.6 with H at 0', () => {
    const [shore] = new SWFractalIsland(openWater(40, new Random(1)), {
      roughness: 0.6,
      hurst: 0,
      passes: 6,
      seed: 1,
    }).getRings();
    expect(Math.abs(dimension(shore, 1) - 1.28)).toBeLessThan(0.05);
  });
});
