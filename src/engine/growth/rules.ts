import { DC4, DR4 } from '../grid/directions.ts';
import { inBounds, isLand, WATER, type Ocean } from '../grid/ocean.ts';

export function isEmpty(ocean: Ocean, row: number, col: number): boolean {
  return ocean[row]![col] === WATER;
}

export function sharesEdge(ocean: Ocean, row: number, col: number): boolean {
  for (let d = 0; d < 4; d++) {
    if (isLand(ocean, row + DR4[d]!, col + DC4[d]!)) return true;
  }
  return false;
}

export function isValidExpansion(ocean: Ocean, row: number, col: number): boolean {
  if (!inBounds(ocean, row, col)) return false; // rule 1
  if (!isEmpty(ocean, row, col)) return false; // rule 2
  return sharesEdge(ocean, row, col); // rule 3
}

/** The number of the first rule that the cell fails, or null if it passes all three. */
export function brokenRule(ocean: Ocean, row: number, col: number): number | null {
  const index = [inBounds, isEmpty, sharesEdge].findIndex((rule) => !rule(ocean, row, col));
  return index === -1 ? null : index + 1;
}
