export type Cell = {
  readonly row: number;
  readonly col: number;
};

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

/** Scan order, for `sort`. */
export function byRowThenCol(a: Cell, b: Cell): number {
  return a.row - b.row || a.col - b.col;
}

export function formatCell(cell: Cell): string {
  return `(${cell.row}, ${cell.col})`;
}
