import type { Cell } from '../grid/cell.ts';
import { Random } from '../random/random.ts';
import { HURST, randomBump, requireTexture } from './displace.ts';
import { between, edgesOf, type Ring } from './geometry.ts';
import { fenceRound, guardedPass } from './guarded-pass.ts';
import { LandMask } from './land-mask.ts';
import { traceOutline } from './outline.ts';

export interface CoastOptions {
  roughness: number;
  passes: number;
  seed: number;
  hurst?: number;
  /** Says where there is other land, which matters only if it touches this island at a corner. */
  isTaken?: (row: number, col: number) => boolean;
}

/** A large prime, which keeps the islands' first random numbers far apart. */
export const SEED_STEP = 7919;

/** The seed for the coast of island `i`, counted from 0. */
export function coastSeed(seed: number, i: number): number {
  return seed + i * SEED_STEP;
}

/** Starting from the middles of the edges cuts the corners, and opens every pinch. */
export function cutCorners(ring: Ring): Ring {
  return edgesOf(ring).map(([a, b]) => between(a, b));
}

/** An island's coast. It never crosses itself, and stays less than half a cell outside the cells. */
export class SWFractalIsland {
  readonly #rings: Ring[];

  constructor(cells: readonly Cell[], options: CoastOptions) {
    const texture = { ...options, hurst: options.hurst ?? HURST.usual };
    requireTexture(texture);
    const random = new Random(options.seed);
    const fence = fenceRound(new LandMask(cells), options.isTaken);
    let rings = traceOutline(cells).map(cutCorners);
    for (let pass = 0; pass < texture.passes; pass++) {
      rings = guardedPass(rings, fence, () => randomBump(texture, pass, random));
    }
    this.#rings = rings;
  }

  /** A copy of the shore, and then of each lake. */
  getRings(): Ring[] {
    return this.#rings.map((ring) => ring.map(([x, y]) => [x, y]));
  }
}
