/** Cell (row, col) spans x from col to col + 1, and y from row to row + 1. */
export type Point = readonly [x: number, y: number];

/** A closed line. Its first point is not repeated at the end. */
export type Ring = Point[];

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
}

/** The point that is `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share = 0.5): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** Positive if `p` is on one side of the line from `a` to `b`, negative on the other, 0 on it. */
export function sideOf(a: Point, b: Point, p: Point): number {
  return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
}

/** Whether each segment passes from one side of the other to its other side. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

/** The shoelace formula. With y downwards, a clockwise ring is positive. */
export function signedArea(ring: Ring): number {
  let twice = 0;
  ring.forEach(([x, y], index) => {
    const [nextX, nextY] = ring[(index + 1) % ring.length]!;
    twice += x * nextY - nextX * y;
  });
  return twice / 2;
}

export function edgesOf(ring: Ring): [from: Point, to: Point][] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length]!]);
}
