// What the readers of the two layouts, lines and arrays, have in common.
import { VALUE_OF_SYMBOL } from '../grid/picture.ts';

/** A row as it was written, before its cells have a meaning. Lines count from 1. */
export interface RawRow {
  line: number;
  cells: Line[];
}

export interface Line {
  line: number;
  text: string;
}

export interface Grid {
  rows: RawRow[];
  skipped: Line[];
  notes: string[];
}

export function refuse(line: number, cause: string): never {
  throw new SyntaxError(`line ${line}: ${cause}`);
}

/** Someone else's text, cut short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
}

export function rowOf(line: number, texts: string[]): RawRow {
  return { line, cells: texts.map((text) => ({ text, line })) };
}

export const textsOf = ({ cells }: RawRow): string[] => cells.map(({ text }) => text);

/** One digit, perhaps as a spreadsheet or NumPy writes it: 1, 1.0, 1,0 or 1.000e+00. */
export const NUMBER = /^[-+]?\d(?:[.,]\d*)?(?:e[-+]\d+)?$/i;

/** Cells with nothing between them. */
export function splitSymbols(text: string): string[] {
  return text.match(/-1|\S/gu) ?? [];
}

export function unquote(text: string): string {
  return /^(["'“‘])[^"']*["'”’]$/.test(text) ? text.slice(1, -1).trim() : text;
}

/** A symbol or a number, though perhaps not one that the map's form allows. */
export function isCell(text: string): boolean {
  return VALUE_OF_SYMBOL.has(text) || NUMBER.test(text);
}
