import { CORNERS } from '../grid/directions.ts';
import { BoxGrid } from './box-grid.ts';
import { displaceMidpoint } from './displace.ts';
import {
  between,
  distance,
  edgesOf,
  segmentsCross,
  sideOf,
  type Point,
  type Ring,
} from './geometry.ts';
import type { LandMask } from './land-mask.ts';

export type Segment = [from: Point, to: Point];

/** A bump is tested at this many times its size, which leaves a gap that rounding cannot close. */
const CLEARANCE = 1.2;
const MOST_HALVINGS = 5;

/**
 * Lines that join the centres of the water cells round an island. A coast that never touches them
 * stays less than half a cell from its own land, so the coasts of two islands cannot meet.
 * Where `isTaken` finds another island across a corner, a diagonal line parts the two.
 */
export function fenceRound(
  mask: LandMask,
  isTaken?: (row: number, col: number) => boolean,
): Segment[] {
  const bottom = mask.top + mask.rows;
  const right = mask.left + mask.cols;
  const isLand = (row: number, col: number): boolean =>
    col >= mask.left && col < right && mask.has(row, col);
  const isPost = (row: number, col: number): boolean =>
    !isLand(row, col) &&
    [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => isLand(row + down, col + across)));

  const fence: Segment[] = [];
  for (let row = mask.top; row < bottom; row++) {
    for (let col = mask.left; col < right; col++) {
      if (!isPost(row, col)) continue;
      const post: Point = [col + 0.5, row + 0.5];
      // The post by itself matters in a lake of one cell.
      fence.push([post, post]);
      if (isPost(row, col + 1)) fence.push([post, [col + 1.5, row + 0.5]]);
      if (isPost(row + 1, col)) fence.push([post, [col + 0.5, row + 1.5]]);
      if (!isTaken?.(row, col)) continue;
      for (const [down, across] of CORNERS) {
        if (isLand(row + down, col + across))
          fence.push([
            [col + 0.5, row + down + 0.5],
            [col + across + 0.5, row + 0.5],
          ]);
      }
    }
  }
  return fence;
}

/** Whether the triangle that edge AB sweeps, when its middle moves to `tip`, meets segment CD. */
function sweepMeets(a: Point, tip: Point, b: Point, c: Point, d: Point): boolean {
  // Looking for ends inside the triangle is what stops a bump from hopping over a whole lake.
  return (
    segmentsCross(a, tip, c, d) ||
    segmentsCross(tip, b, c, d) ||
    holds(a, tip, b, c) ||
    holds(a, tip, b, d) ||
    passesThrough(c, d, tip)
  );
}

function holds(a: Point, tip: Point, b: Point, point: Point): boolean {
  if (point === a || point === b) return false;
  const turn = Math.sign(sideOf(a, tip, b));
  return (
    turn * sideOf(a, tip, point) >= 0 &&
    turn * sideOf(tip, b, point) >= 0 &&
    turn * sideOf(b, a, point) >= 0
  );
}

function passesThrough(c: Point, d: Point, point: Point): boolean {
  return c !== d && sideOf(c, d, point) === 0;
}

/** One pass over all the rings of an island. No bump that it keeps crosses a ring or the fence. */
export function guardedPass(rings: Ring[], fence: Segment[], nextBump: () => number): Ring[] {
  const edges = rings.flatMap(edgesOf);
  const bumps = edges.map(nextBump);
  const segments = edges.concat(fence);
  const meanLength = edges.reduce((sum, [a, b]) => sum + distance(a, b), 0) / edges.length;
  // An edge is filed with the most that it might sweep, so the grid holds for the whole pass.
  const grid = new BoxGrid(segments.length, 2 * meanLength);
  segments.forEach(([a, b], index) =>
    grid.add(index, a, b, displaceMidpoint(a, b, CLEARANCE * (bumps[index] ?? 0))),
  );
  const middles: Point[] = [];

  function isBlocked(a: Point, b: Point, bump: number, nearby: number[]): boolean {
    const tip = displaceMidpoint(a, b, CLEARANCE * bump);
    return nearby.some((other) => {
      const [c, d] = segments[other]!;
      const middle = middles[other];
      return middle
        ? sweepMeets(a, tip, b, c, middle) || sweepMeets(a, tip, b, middle, d)
        : sweepMeets(a, tip, b, c, d);
    });
  }

  function safeMidpoint(a: Point, b: Point, bump: number, nearby: number[]): Point {
    for (let tries = 0; tries <= MOST_HALVINGS; tries++) {
      if (!isBlocked(a, b, bump, nearby)) return displaceMidpoint(a, b, bump);
      bump /= 2;
    }
    return between(a, b);
  }

  edges.forEach(([a, b], index) =>
    middles.push(safeMidpoint(a, b, bumps[index]!, grid.near(index))),
  );
  let next = 0;
  return rings.map((ring) => {
    const finer: Ring = [];
    for (const point of ring) finer.push(point, middles[next++]!);
    return finer;
  });
}
