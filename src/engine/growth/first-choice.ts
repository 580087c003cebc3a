// The plain `grow` that stage 3 begins with. It has no shuffle, and never takes a cell back.
import type { Cell } from '../grid/cell.ts';
import type { Ocean } from '../grid/ocean.ts';
import { listCandidates } from './candidates.ts';
import { addCell, placeSeed } from './island.ts';

/** The island, or null if there is no room for it. It is left in the ocean either way. */
export function growByFirstChoice(ocean: Ocean, seed: Cell, target: number): Cell[] | null {
  function grow(island: Cell[], target: number): boolean {
    if (island.length === target) return true;
    const candidates = listCandidates(ocean, island);
    if (candidates.length === 0) return false;
    addCell(ocean, island, candidates[0]!);
    return grow(island, target);
  }

  const island = placeSeed(ocean, seed);
  return grow(island, target) ? island : null;
}
