import type { Cell } from '../grid/cell.ts';
import { LAND, WATER, type Ocean } from '../grid/ocean.ts';

// An island is a plain array of cells, oldest first. These keep it and its ocean in agreement.

export function placeSeed(ocean: Ocean, seed: Cell): Cell[] {
  ocean[seed.row]![seed.col] = LAND;
  return [seed];
}

export function addCell(ocean: Ocean, island: Cell[], cell: Cell): void {
  island.push(cell);
  ocean[cell.row]![cell.col] = LAND;
}

export function removeLastCell(ocean: Ocean, island: Cell[]): void {
  const cell = island.pop()!;
  ocean[cell.row]![cell.col] = WATER;
}
