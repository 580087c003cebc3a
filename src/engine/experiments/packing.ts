import type { Cell } from '../grid/cell.ts';
import { DC8, DR8 } from '../grid/directions.ts';
import { cellsOf, inBounds, PIT, WATER, type Ocean } from '../grid/ocean.ts';
import { growIsland } from '../growth/grow.ts';
import { fenceOff } from '../growth/halo.ts';
import { roomAt } from '../growth/room.ts';
import type { Random } from '../random/random.ts';

/** Adds islands of one size at random seed cells, until no other fits. Gives the new islands. */
export function fillAtRandom(ocean: Ocean, size: number, random: Random): Cell[][] {
  const legal = fenceOff(ocean);
  // Room only ever shrinks, so one pass over the seed cells is enough.
  const seeds = cellsOf(legal, WATER);
  random.shuffle(seeds);
  const islands: Cell[][] = [];
  for (const seed of seeds) {
    if (legal[seed.row]![seed.col] !== WATER || (size > 1 && roomAt(legal, seed) < size)) continue;
    const island =
      size > 1 ? growIsland({ ocean: legal, seed, target: size, random }).island : [seed];
    for (const cell of island) closeAround(legal, cell);
    islands.push(island);
  }
  return islands;
}

function closeAround(legal: Ocean, cell: Cell): void {
  legal[cell.row]![cell.col] = PIT;
  for (let d = 0; d < 8; d++) {
    const row = cell.row + DR8[d]!;
    const col = cell.col + DC8[d]!;
    if (inBounds(legal, row, col)) legal[row]![col] = PIT;
  }
}

/**
 * How many islands of this size fit when each gets an equal rectangle, in rows, with one cell of
 * water between. For one-cell islands no packing can do better.
 */
export function tidyPacking(rows: number, cols: number, size: number): number {
  let most = 0;
  for (let height = 1; height <= Math.min(size, rows); height++) {
    const width = Math.ceil(size / height);
    most = Math.max(
      most,
      Math.floor((rows + 1) / (height + 1)) * Math.floor((cols + 1) / (width + 1)),
    );
  }
  return most;
}
