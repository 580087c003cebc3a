import { requireWhole } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';

/** Up to here the counts are exact in a double, and take a moment to find. */
export const LARGEST_POND = 20;

export interface DoomedCost {
  adds: number;
  /** The different islands that the search makes, the seed cell alone included. */
  shapes: number;
}

/** A pond that gains a column and a row in turn, and so passes through 2×2, 2×3, 3×3 and so on. */
export function pondOf(size: number): Cell[] {
  const cells: Cell[] = [{ row: 0, col: 0 }];
  for (let side = 1; cells.length < size; side++) {
    for (let row = 0; row < side; row++) cells.push({ row, col: side });
    for (let col = 0; col <= side; col++) cells.push({ row: side, col });
  }
  return cells.slice(0, size);
}

/** What a search from the pond's first cell would cost if its target were too big, found without it. */
export function doomedCost(pond: readonly Cell[]): DoomedCost {
  requireWhole('pond.length', pond.length, 1, LARGEST_POND);
  // A shape is a number with one bit for each cell of the pond.
  const sideBySide = (a: Cell, b: Cell): boolean =>
    Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
  const neighbours = pond.map((cell) =>
    pond.reduce((bits, other, bit) => (sideBySide(cell, other) ? bits | (1 << bit) : bits), 0),
  );
  const remembered = new Map<number, number>();

  function oneCellLarger(shape: number): number[] {
    const larger: number[] = [];
    neighbours.forEach((around, bit) => {
      if (!(shape & (1 << bit)) && shape & around) larger.push(shape | (1 << bit));
    });
    return larger;
  }

  function addsFrom(shape: number): number {
    const known = remembered.get(shape);
    if (known !== undefined) return known;
    let adds = 0;
    for (const next of oneCellLarger(shape)) {
      adds += 1 + addsFrom(next);
    }
    remembered.set(shape, adds);
    return adds;
  }

  const adds = addsFrom(1);
  return { adds, shapes: remembered.size };
}
