import { byRowThenCol, sameCell, type Cell } from '../grid/cell.ts';
import { DC4, DR4 } from '../grid/directions.ts';
import type { Ocean } from '../grid/ocean.ts';
import { isValidExpansion } from './rules.ts';

/** A cell that touches the island on several sides is listed once for each. */
export function validNeighbours(ocean: Ocean, island: Cell[]): Cell[] {
  const found: Cell[] = [];
  for (const cell of island) {
    for (let d = 0; d < 4; d++) {
      const row = cell.row + DR4[d]!;
      const col = cell.col + DC4[d]!;
      if (isValidExpansion(ocean, row, col)) found.push({ row, col });
    }
  }
  return found;
}

export function listCandidates(ocean: Ocean, island: Cell[]): Cell[] {
  const candidates: Cell[] = [];
  for (const cell of validNeighbours(ocean, island)) {
    const seen = candidates.some((other) => sameCell(other, cell));
    if (!seen) candidates.push(cell);
  }
  return candidates.sort(byRowThenCol);
}

/** Growth from the newest cell only, which makes a path. */
export function tipCandidates(ocean: Ocean, island: Cell[]): Cell[] {
  const tip = island.slice(-1);
  return listCandidates(ocean, tip);
}
