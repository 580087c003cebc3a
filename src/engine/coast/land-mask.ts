import type { Cell } from '../grid/cell.ts';

/** One island's cells, in a box with a border of water, so that any of them is found at once. */
export class LandMask {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
  private readonly land: Uint8Array;

  /** Throws unless the cells make one island. */
  constructor(cells: readonly Cell[]) {
    if (!(cells.length > 0))
      throw new RangeError('cells must hold at least one cell, but it is empty');
    let top = Infinity;
    let left = Infinity;
    let bottom = -Infinity;
    let right = -Infinity;
    for (const { row, col } of cells) {
      if (!Number.isInteger(row) || !Number.isInteger(col)) {
        throw new RangeError(`cells must have whole rows and columns, but one is (${row}, ${col})`);
      }
      top = Math.min(top, row);
      left = Math.min(left, col);
      bottom = Math.max(bottom, row);
      right = Math.max(right, col);
    }
    // Too few cells to span their box are refused before any memory is spent on it.
    if (bottom - top + right - left >= cells.length) throw disconnected();

    this.top = top - 1;
    this.left = left - 1;
    this.rows = bottom - top + 3;
    this.cols = right - left + 3;
    this.land = new Uint8Array(this.rows * this.cols);
    for (const { row, col } of cells) this.land[this.indexOf(row, col)] = 1;
    if (!this.isJoined()) throw disconnected();
  }

  /** The cell must be within the box or its border. */
  has(row: number, col: number): boolean {
    return this.land[this.indexOf(row, col)] === 1;
  }

  indexOf(row: number, col: number): number {
    return (row - this.top) * this.cols + col - this.left;
  }

  private isJoined(): boolean {
    const unreached = this.land.slice();
    const queue = [unreached.indexOf(1)];
    const offsets = [-this.cols, -1, 1, this.cols];
    unreached[queue[0]!] = 0;
    for (const index of queue) {
      for (const offset of offsets) {
        if (unreached[index + offset] !== 1) continue;
        unreached[index + offset] = 0;
        queue.push(index + offset);
      }
    }
    return !unreached.includes(1);
  }
}

function disconnected(): RangeError {
  return new RangeError('cells must all be joined by their edges, but they are in separate pieces');
}
