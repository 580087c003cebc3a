import type { Cell } from '../grid/cell.ts';

/** A set of cells, as a grid of true and false. */
export type Matrix = boolean[][];

export function matrixOf(rows: number, cols: number, cells: readonly Cell[] = []): Matrix {
  const matrix = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
  for (const { row, col } of cells) matrix[row]![col] = true;
  return matrix;
}

/** The cells that hold `wanted`, in scan order. */
export function cellsWhere(matrix: Matrix, wanted = true): Cell[] {
  const cells: Cell[] = [];
  matrix.forEach((values, row) => {
    values.forEach((value, col) => {
      if (value === wanted) cells.push({ row, col });
    });
  });
  return cells;
}

export function copy(matrix: Matrix): Matrix {
  return matrix.map((values) => [...values]);
}

export function sum(matrix: Matrix): number {
  let total = 0;
  for (const values of matrix) for (const value of values) total += Number(value);
  return total;
}

function isInside(matrix: Matrix, row: number, col: number): boolean {
  return matrix[row]?.[col] !== undefined;
}

/** The matrix moved down and across. What slides off an edge is lost. */
export function shift(matrix: Matrix, down: number, across: number): Matrix {
  const moved = matrixOf(matrix.length, matrix[0]!.length);
  for (const { row, col } of cellsWhere(matrix)) {
    if (isInside(moved, row + down, col + across)) moved[row + down]![col + across] = true;
  }
  return moved;
}

export function union(a: Matrix, b: Matrix): Matrix {
  return a.map((values, row) => values.map((value, col) => value || b[row]![col]!));
}

export function without(a: Matrix, b: Matrix): Matrix {
  return a.map((values, row) => values.map((value, col) => value && !b[row]![col]!));
}
