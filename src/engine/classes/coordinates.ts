import { requireWhole } from '../arguments.ts';

/** A position that is known to be sound, and that can never change. It is also a `Cell`. */
export class Coordinates {
  readonly row: number;
  readonly col: number;

  constructor(row: number, col: number) {
    requireWhole('row', row, 0);
    requireWhole('col', col, 0);
    this.row = row;
    this.col = col;
    Object.freeze(this);
  }

  getRow(): number {
    return this.row;
  }

  getCol(): number {
    return this.col;
  }

  toString(): string {
    return `(${this.row}, ${this.col})`;
  }
}
