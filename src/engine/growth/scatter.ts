import type { Cell } from '../grid/cell.ts';
import { cellsOf, makeOcean, WATER } from '../grid/ocean.ts';
import type { Random } from '../random/random.ts';
import { touchesLand } from './halo.ts';
import { addCell, placeSeed } from './island.ts';
import { sharesEdge } from './rules.ts';

export interface Scatter {
  rows: number;
  cols: number;
  size: number;
  /** 4 keeps rule 3. With 8, a shared corner is enough. */
  neighbours: 4 | 8;
}

/** Adds random neighbours to the centre cell, to show what rule 3 is for. */
export function addRandomNeighbours(plan: Scatter, random: Random): Cell[] {
  const { rows, cols, size, neighbours } = plan;
  const ocean = makeOcean(rows, cols);
  const land = placeSeed(ocean, { row: Math.floor(rows / 2), col: Math.floor(cols / 2) });
  const touches = neighbours === 4 ? sharesEdge : touchesLand;
  while (land.length < Math.min(size, rows * cols)) {
    const choices = cellsOf(ocean, WATER).filter(({ row, col }) => touches(ocean, row, col));
    addCell(ocean, land, choices[random.nextInt(choices.length)]!);
  }
  return land;
}
