// Curves whose dimension is known, for checking the dividers against.
import { displaceMidpoint } from './displace.ts';
import { between, edgesOf, type Point, type Ring } from './geometry.ts';

/** The height of an equilateral triangle, as a share of its side. */
const PEAK = Math.sqrt(3) / 2;

export function circle(radius: number, points = 720): Ring {
  return Array.from({ length: points }, (_, index) => {
    const angle = (2 * Math.PI * index) / points;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

export function koch(a: Point, b: Point, depth: number): Point[] {
  if (depth === 0) return [a];
  const left = between(a, b, 1 / 3);
  const right = between(a, b, 2 / 3);
  const peak = displaceMidpoint(left, right, PEAK);
  return [
    ...koch(a, left, depth - 1),
    ...koch(left, peak, depth - 1),
    ...koch(peak, right, depth - 1),
    ...koch(right, b, depth - 1),
  ];
}

/** Koch's curve on each side of a triangle. */
export function snowflake(side: number, depth: number): Ring {
  const triangle: Ring = [
    [side / 2, 0],
    [side, side * PEAK],
    [0, side * PEAK],
  ];
  return edgesOf(triangle).flatMap(([a, b]) => koch(a, b, depth));
}
