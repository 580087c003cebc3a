import { requireKind, requireThat, requireWhole } from '../arguments.ts';
import type { Cell } from './cell.ts';

export type Ocean = number[][];

export const WATER = 0;
export const LAND = 1;
export const PIT = -1;

/** The most rows, and the most columns, that an ocean may have. */
export const MAX_SIDE = 100;

export function makeOcean(rows: number, cols: number): Ocean {
  const ocean: Ocean = [];
  for (let row = 0; row < rows; row++) {
    ocean.push(new Array<number>(cols).fill(WATER));
  }
  return ocean;
}

/** A bug, kept for stage 1 to show: every row is one and the same array. */
export function makeBrokenOcean(rows: number, cols: number): Ocean {
  const oneRow = new Array<number>(cols).fill(WATER);
  return new Array<number[]>(rows).fill(oneRow);
}

export function inBounds(ocean: Ocean, row: number, col: number): boolean {
  const rows = ocean.length;
  const cols = ocean[0]!.length;
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function isLand(ocean: Ocean, row: number, col: number): boolean {
  return inBounds(ocean, row, col) && ocean[row]![col] === LAND;
}

export function copyOcean(ocean: Ocean): Ocean {
  return ocean.map((row) => [...row]);
}

/** A copy of the ocean, with `cells` set to `value`. */
export function withCells(ocean: Ocean, cells: readonly Cell[], value: number): Ocean {
  const copy = copyOcean(ocean);
  for (const { row, col } of cells) copy[row]![col] = value;
  return copy;
}

/** The cells that hold `value`, in scan order. */
export function cellsOf(ocean: Ocean, value: number): Cell[] {
  const cells: Cell[] = [];
  ocean.forEach((values, row) => {
    values.forEach((held, col) => {
      if (held === value) cells.push({ row, col });
    });
  });
  return cells;
}

/** Throws unless the ocean, or any other grid, is a rectangle of an allowed size. */
export function requireOcean(ocean: unknown[][], name = 'ocean'): void {
  const isRows = Array.isArray(ocean) && ocean.every((row) => Array.isArray(row));
  requireThat(isRows, name, ocean, 'an array of rows', TypeError);
  requireWhole(`${name}.length`, ocean.length, 1, MAX_SIDE);
  const cols = ocean[0]!.length;
  requireWhole(`${name}[0].length`, cols, 1, MAX_SIDE);
  const uneven = ocean.findIndex((row) => row.length !== cols);
  if (uneven !== -1) {
    const length = ocean[uneven]!.length;
    throw new RangeError(
      `${name}[${uneven}] must have ${cols} cells like row 0, but it has ${length}`,
    );
  }
}

/** Throws unless the cell is in the ocean. */
export function requireCell(name: string, cell: Cell, ocean: unknown[][]): void {
  requireKind(name, cell, 'object');
  requireWhole(`${name}.row`, cell.row, 0, ocean.length - 1);
  requireWhole(`${name}.col`, cell.col, 0, ocean[0]!.length - 1);
}
