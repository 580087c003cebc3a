// The checks that SWIsland's public methods make on their arguments.
import { requireWhole } from '../arguments.ts';
import { requireOcean, type Ocean } from '../grid/ocean.ts';
import { MAX_ISLAND } from '../growth/grow.ts';
import { Coordinates } from './coordinates.ts';

const shown = (value: unknown): string =>
  value === undefined ? 'undefined' : JSON.stringify(value);

export function requireCoordinates(name: string, value: Coordinates): void {
  if (value instanceof Coordinates) return;
  throw new TypeError(
    `${name} must be made with new Coordinates(row, col), but it is ${shown(value)}`,
  );
}

/** Any whole row and column may be asked about, in bounds or not. */
export function requirePosition(row: number, col: number): void {
  if (!Number.isInteger(row))
    throw new RangeError(`row must be a whole number, but it is ${shown(row)}`);
  if (!Number.isInteger(col))
    throw new RangeError(`col must be a whole number, but it is ${shown(col)}`);
}

/** Cheap enough for a method that is called for every cell. */
export function requireSize(ocean: Ocean, rows: number, cols: number): void {
  if (Array.isArray(ocean) && ocean.length === rows && ocean[0]?.length === cols) return;
  requireOcean(ocean);
  const [name, given, actual] =
    ocean.length === rows ? ['cols', cols, ocean[0]!.length] : ['rows', rows, ocean.length];
  throw new RangeError(`${name} must be ${actual}, as in the ocean, but it is ${shown(given)}`);
}

export function requireSizedOcean(ocean: Ocean, rows: number, cols: number): void {
  requireOcean(ocean);
  requireSize(ocean, rows, cols);
}

export function requireGrowth(targetSize: number, useRandom: boolean): void {
  requireWhole('targetSize', targetSize, 1, MAX_ISLAND);
  if (typeof useRandom === 'boolean') return;
  throw new TypeError(`useRandom must be true or false, but it is ${shown(useRandom)}`);
}
