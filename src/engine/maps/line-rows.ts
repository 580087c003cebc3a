// A map with one row to a line: a picture, or numbers.
import { areLabels } from './labels.ts';
import {
  isCell,
  NUMBER,
  quoted,
  refuse,
  rowOf,
  textsOf,
  type Grid,
  type RawRow,
} from './raw-rows.ts';
import { chooseSplitter, type Splitter } from './splitters.ts';
import { couldBeRow, isSeparators, isTitle, linesOf, sizeIn } from './surroundings.ts';

interface Rows extends Splitter {
  rows: RawRow[];
  sizeLine?: number;
}

const writesZero = (rows: RawRow[]): boolean =>
  rows.some((row) => textsOf(row).some((text) => NUMBER.test(text) && parseInt(text) === 0));

/** The rows from the line after `above` on, less any titles and spacers before them. */
function rowsBelow(lines: string[], above: number): Rows {
  let top = above;
  for (const [index, line] of lines.entries()) {
    if (index < above || isSeparators(line)) continue;
    if (!isTitle(line)) break;
    top = index + 1;
  }
  const splitter = chooseSplitter(lines.slice(top));
  const rows = lines
    .slice(top)
    .map((line, index) => rowOf(top + index + 1, splitter.split(line, index)))
    .filter(({ cells }) => cells.length > 0);
  const hasSpacers = top > 0 && writesZero(rows);
  const first = hasSpacers ? rows.findIndex(({ line }) => !isSeparators(lines[line - 1]!)) : 0;
  return { ...splitter, rows: rows.slice(first) };
}

/** As `rowsBelow`, but past a line that gives the grid's own size, if there is one. */
function findRows(lines: string[]): Rows {
  const plain = rowsBelow(lines, 0);
  const line = plain.rows[0]?.line ?? 0;
  const size = sizeIn(lines[line - 1] ?? '');
  const below = size && rowsBelow(lines, line);
  if (!below?.rows[0]) return plain;
  const actual = [below.rows.length, below.rows[0].cells.length];
  const cells = below.split(lines[line - 1]!);
  if (cells[0] === '') return plain;
  const isRow =
    cells.length === actual[1] &&
    below.rows.some((row) => textsOf(row).some((text) => NUMBER.test(text))) &&
    cells.every((text) => NUMBER.test(text) || (text === '' && !writesZero(below.rows)));
  if ([...actual].sort().join() !== [...size!].sort().join()) {
    const isEven = below.rows.every((row) => row.cells.length === actual[1]);
    if (cells.length === actual[1] || !isEven || /^\s*\d+\s*$/.test(lines[line - 1]!)) return plain;
    refuse(
      line,
      `this is neither a row of ${actual[1]} cells nor the grid’s size, which is ${actual.join('×')}`,
    );
  }
  if (isRow && /[2-9]/.test(cells.join('')))
    refuse(
      line,
      'this could be a row, or the size of the grid. Delete it if it is the size, or write land as 1 if not',
    );
  return isRow ? plain : { ...below, sizeLine: line };
}

/** The grid less its labels, if the line `line` holds their headings. */
function withoutLabels(lines: string[], line: number, { rows, split }: Rows): Grid | null {
  const text = lines[line - 1] ?? '';
  const below = rows.filter((row) => row.line > line && textsOf(row).some(Boolean));
  const headings = split(text);
  // In a table that is laid out with spaces, the empty corner is only indentation.
  if (/^ [^,;\t]*$/.test(text) && headings.length + 1 === below[0]?.cells.length)
    headings.unshift('');
  // An empty row or column that has no label is outside the table.
  const cols = headings.findLastIndex(Boolean) + 1;
  const table = below.map((row) => ({
    ...row,
    cells: row.cells.filter(({ text }, col) => col < cols || text !== ''),
  }));
  if (!areLabels(rowOf(line, headings.slice(0, cols)), table)) return null;
  return {
    rows: table.map((row) => ({ ...row, cells: row.cells.slice(1) })),
    notes: [`The labels in line ${line} and in the first column were dropped.`],
    skipped: linesOf(lines.slice(0, line - 1)),
  };
}

export function readLines(lines: string[]): Grid {
  const found = findRows(lines);
  const { rows, split, notes, sizeLine } = found;
  if (!rows[0]) return { rows, notes, skipped: [] };
  const above = linesOf(lines.slice(0, rows[0].line - 1));
  // Headings that are words look like a title, and those that are numbers like a row.
  const filled = rows.find(({ line }) => !isSeparators(lines[line - 1]!));
  const labelled =
    withoutLabels(lines, above.findLast(({ text }) => !isSeparators(text))?.line ?? 0, found) ??
    withoutLabels(lines, filled?.line ?? 0, found);
  if (labelled) return labelled;

  for (const { line, text } of above) {
    const cells = split(lines[line - 1]!);
    if (line === sizeLine || isSeparators(text)) continue;
    const symbol = cells.find((cell) => cell !== '' && !isCell(cell));
    if (symbol && couldBeRow(text, cells, rows[0].cells.length))
      refuse(
        line,
        `this could be a row, but it has an unknown symbol, ${quoted(symbol)}. Correct it, or delete the line`,
      );
  }
  return { rows, notes, skipped: above };
}
