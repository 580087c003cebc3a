import { LAND, MAX_SIDE, PIT, WATER, type Ocean } from '../grid/ocean.ts';
import { VALUE_OF_SYMBOL } from '../grid/picture.ts';
import { readArray } from './array-rows.ts';
import { requireNoLabels } from './labels.ts';
import { readLines } from './line-rows.ts';
import { NUMBER, quoted, refuse, type Line, type RawRow } from './raw-rows.ts';
import { unfence } from './surroundings.ts';

export const MAX_MAP_BYTES = 1_000_000;

export interface MapFile {
  ocean: Ocean;
  /** The lines round the grid that were no part of it: titles, comments, a fence, its size. */
  skipped: Line[];
  /** A sentence for each other thing that the reader should know, such as that labels were dropped. */
  notes: string[];
}

/** Throws an error that begins "line N:" for anything that is not a map. All land is 1. */
export function parseMap(text: string): Ocean {
  return readMapFile(text).ocean;
}

export function readMapFile(file: string): MapFile {
  if (typeof file !== 'string')
    throw new TypeError(`text must be a string, but it is ${String(file)}`);
  const text = tidy(file.slice(0, MAX_MAP_BYTES));
  const lines = text.split('\n');
  if (file.length > MAX_MAP_BYTES) refuse(lines.length, 'the map goes past the limit of 1 MB');
  if (text.includes('\0'))
    refuse(1, 'this is not plain text, or is UTF-16 with no byte-order mark. Save it as UTF-8');

  const fenced = unfence(lines);
  const { rows, skipped, notes } = readArray(fenced.lines) ?? readLines(fenced.lines);
  if (rows.length === 0)
    refuse(
      1,
      text.trim() === ''
        ? 'the map is empty'
        : `${quoted(text.trim())} is not a map: no line is a row of cells`,
    );
  const all = [...fenced.skipped, ...skipped].filter(({ text }) => text !== '');
  return { ocean: toOcean(rows), skipped: all.sort((a, b) => a.line - b.line), notes };
}

function tidy(text: string): string {
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r{1,2}\n|[\r\u0085\u2028]/g, '\n')
    .replace(/[−–]/g, '-')
    .replaceAll('\u00a0', ' ');
}

function valueOfNumber(text: string): number | undefined {
  const value = NUMBER.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (value === WATER || value === PIT) return value || WATER;
  return Number.isInteger(value) && value >= 1 && value <= 9 ? LAND : undefined;
}

function toOcean(rows: RawRow[]): Ocean {
  const [top] = rows as [RawRow];
  const cols = top.cells.length;
  const limit = `the limit is ${MAX_SIDE}×${MAX_SIDE}`;
  if (cols === 0) refuse(top.line, 'this row has no cells');
  const wide = rows.find(({ cells }) => cells.length > MAX_SIDE);
  if (wide) refuse(wide.line, `this row has ${wide.cells.length} cells, and ${limit}`);
  if (rows.length > MAX_SIDE)
    refuse(rows[MAX_SIDE]!.line, `this is row ${MAX_SIDE + 1} of ${rows.length}, and ${limit}`);
  requireNoLabels(rows);

  // The form, too, is chosen once: it is that of most of the cells.
  const all = rows.flatMap(({ cells }) => cells);
  const isPicture =
    all.filter(({ text }) => VALUE_OF_SYMBOL.has(text)).length >
    all.filter(({ text }) => NUMBER.test(text)).length;
  const legend = isPicture
    ? 'a picture has . or ~ for water, # for land and x for a pit'
    : 'a map of numbers has 0 for water, 1 to 9 for land and -1 for a pit';

  return rows.map(({ line, cells }) => {
    const values = cells.map(({ text, line }, col) => {
      const value =
        text === '' ? WATER : isPicture ? VALUE_OF_SYMBOL.get(text) : valueOfNumber(text);
      return (
        value ?? refuse(line, `cell ${col + 1} is an unknown symbol, ${quoted(text)}; ${legend}`)
      );
    });
    if (values.length !== cols)
      refuse(line, `this row has ${values.length} cells, but the first row has ${cols}`);
    return values;
  });
}
