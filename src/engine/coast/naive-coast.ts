// The coast with no guard, kept for stage 8 to show why it needs one.
import { Random } from '../random/random.ts';
import { BoxGrid } from './box-grid.ts';
import { displaceMidpoint, randomBump, type Texture } from './displace.ts';
import {
  between,
  distance,
  edgesOf,
  segmentsCross,
  sideOf,
  type Point,
  type Ring,
} from './geometry.ts';

/** It draws the same random numbers as `SWFractalIsland`, so the two can be compared. */
export function naiveCoast(start: Ring[], texture: Texture, seed: number): Ring[] {
  const random = new Random(seed);
  let rings = start;
  for (let pass = 0; pass < texture.passes; pass++) {
    rings = rings.map((ring) =>
      edgesOf(ring).flatMap(([a, b]) => [
        a,
        displaceMidpoint(a, b, randomBump(texture, pass, random)),
      ]),
    );
  }
  return rings;
}

export function findCrossings(rings: Ring[]): Point[] {
  const edges = rings.flatMap(edgesOf);
  const grid = new BoxGrid(
    edges.length,
    (2 * edges.reduce((sum, [a, b]) => sum + distance(a, b), 0)) / edges.length,
  );
  edges.forEach(([a, b], index) => grid.add(index, a, b));
  return edges.flatMap(([a, b], index) =>
    grid
      .near(index)
      .filter((other) => other > index && segmentsCross(a, b, ...edges[other]!))
      .map((other) => {
        const from = sideOf(...edges[other]!, a);
        const to = sideOf(...edges[other]!, b);
        return between(a, b, from / (from - to));
      }),
  );
}
