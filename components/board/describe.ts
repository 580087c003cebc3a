import type { Cell } from '#engine/grid/cell.ts';
import { LAND, PIT, WATER, type Ocean } from '#engine/grid/ocean.ts';

const NAMES = new Map<number | undefined, string>([
  [WATER, 'water'],
  [LAND, 'land'],
  [PIT, 'a pit'],
]);

export function describeCell(ocean: Ocean, { row, col }: Cell): string {
  return NAMES.get(ocean[row]?.[col]) ?? 'out of bounds';
}
