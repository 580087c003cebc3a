// How a line is cut into cells, which is chosen once for the whole file.
import { MAX_SIDE } from '../grid/ocean.ts';
import { NUMBER, splitSymbols, unquote } from './raw-rows.ts';

export interface Splitter {
  /** No cells means a blank line. `index` is the line's place among those chosen for, if it has one. */
  split: (line: string, index?: number) => string[];
  notes: string[];
}

const isOneCell = (text: string): boolean => text.length <= 1 || NUMBER.test(text);

/** For a picture that has land, and no symbol for water: its spaces are the water. */
function spacesAsWater(lines: string[]): Splitter | null {
  const filled = lines.filter((line) => line.trim() !== '');
  const indent = filled.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const drawn = filled.map((line) => line.slice(indent));
  const width = drawn.reduce((most, line) => Math.max(most, line.trimEnd().length), 0);
  const text = drawn.join('');
  if (width < 2 || !text.includes('#') || /[.~xX\d,;"'\t]/.test(text)) return null;
  const first = lines.indexOf(filled[0]!);
  const last = lines.lastIndexOf(filled.at(-1)!);
  return {
    split(line, index = -1) {
      const isWater = index > first && index < last && line.length >= indent + width;
      if (line.trim() === '' && !isWater) return [];
      const row = line.slice(Math.min(indent, line.search(/\S|$/))).trimEnd();
      const fits = Math.max(width, filled.length) <= MAX_SIDE;
      const padded = index >= 0 && fits ? row.padEnd(width) : row;
      return Array.from(padded, (symbol) => symbol.trim());
    },
    notes: drawn.every((line) => line.trimEnd() === '#'.repeat(width))
      ? []
      : ['Spaces were read as water, and short rows were filled out with it.'],
  };
}

function bySeparator(lines: string[]): (line: string) => string[] {
  const filled = lines.filter((line) => /[^ ]/.test(line));
  // Most lines must have it, so that one stray line is blamed, and not all the others.
  const has = (pattern: RegExp): boolean =>
    filled.filter((line) => pattern.test(line)).length + Number(pattern.test(filled[0] ?? '')) / 2 >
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

export function chooseSplitter(lines: string[]): Splitter {
  const cut = bySeparator(lines);
  const split = (line: string): string[] => cut(line).map((cell) => unquote(cell.trim()));
  return spacesAsWater(lines) ?? { split, notes: [] };
}
