// A map with one row to a line: a picture, or numbers.
import { NUMBER, rowOf, splitSymbols, unquote, type RawRow } from './raw-rows.ts';

const isOneCell = (text: string): boolean => text.length <= 1 || NUMBER.test(text);

/** The separator is chosen once, for the whole file. */
function splitterFor(lines: string[]): (line: string) => string[] {
  const filled = lines.filter((line) => /[^ ]/.test(line));
  // Most lines must have it, so that one stray line is blamed, and not all the others.
  const has = (pattern: RegExp): boolean =>
    filled.filter((line) => pattern.test(line)).length + Number(pattern.test(filled[0]!)) / 2 >
    filled.length / 2;
  // Semicolons come first, because where they are used a comma is a decimal point.
  const mark = has(/;/) ? ';' : has(/,/) ? ',' : null;
  if (mark) return (line) => (line.trim() === '' ? [] : unquote(line.trim()).split(mark));

  const fields = lines.flatMap((line) => line.split('\t')).map((field) => unquote(field.trim()));
  // Tabs that only ever stand before or after a whole row are indentation.
  const isBetweenCells = (line: string): boolean => line.trim().includes('\t');
  if (has(/\t/) && (filled.some(isBetweenCells) || fields.every(isOneCell)))
    return (line) => (/^ *$/.test(line) ? [] : line.split('\t'));
  if (has(/\S\s+\S/) || fields.every(isOneCell))
    return (line) => unquote(line.trim()).match(/\S+/g) ?? [];
  return (line) => splitSymbols(unquote(line.trim()));
}

/** `first` is the number of the first of these lines. */
export function readLineRows(lines: string[], first: number): RawRow[] {
  const split = splitterFor(lines);
  return lines.flatMap((line, index) => {
    const cells = split(line).map((cell) => unquote(cell.trim()));
    return cells.length > 0 ? [rowOf(first + index, cells)] : [];
  });
}
