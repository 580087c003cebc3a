import type { Cell } from '../grid/cell.ts';
import { DC8, DR8 } from '../grid/directions.ts';
import { cellsOf, isLand, LAND, PIT, WATER, withCells, type Ocean } from '../grid/ocean.ts';

export function touchesLand(ocean: Ocean, row: number, col: number): boolean {
  for (let d = 0; d < 8; d++) {
    if (isLand(ocean, row + DR8[d]!, col + DC8[d]!)) return true;
  }
  return false;
}

/** The water that no new island may use. */
export function haloOf(ocean: Ocean): Cell[] {
  const water = cellsOf(ocean, WATER);
  return water.filter(({ row, col }) => touchesLand(ocean, row, col));
}

/** The ocean as a new island sees it: earlier islands and their halos are as closed as pits. */
export function fenceOff(ocean: Ocean): Ocean {
  const closed = [...cellsOf(ocean, LAND), ...haloOf(ocean)];
  return withCells(ocean, closed, PIT);
}
