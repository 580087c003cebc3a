import type { Point, Ring } from '#engine/coast/geometry.ts';

/** A thousandth of a cell is well under a pixel, even in a saved picture. */
const short = (value: number): number => Math.round(value * 1000) / 1000;

export function linePath(points: readonly Point[]): string {
  return points.length > 0 ? `M${points.map(([x, y]) => `${short(x)} ${short(y)}`).join(' ')}` : '';
}

export function ringsPath(rings: readonly Ring[]): string {
  return rings.map((ring) => `${linePath(ring)}z`).join('');
}

/** Stroked with round caps, this draws a dot at each point. */
export function dotsPath(points: readonly Point[]): string {
  return points.map((point) => `${linePath([point])}h0`).join('');
}

/** A short SVG path for a ring: it has fewer points, rounded to a hundredth of a cell. */
export function rough(ring: Ring, gap: number): Ring {
  return thinned(ring, gap).map(([x, y]) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100]);
}

/** Drops the points that are nearer than `gap` to the last one kept. */
export function thinned(ring: Ring, gap: number): Ring {
  const kept = [ring[0]!];
  for (const point of ring) {
    const [x, y] = kept.at(-1)!;
    if (Math.abs(point[0] - x) + Math.abs(point[1] - y) >= gap) kept.push(point);
  }
  return kept.length > 2 ? kept : ring;
}
