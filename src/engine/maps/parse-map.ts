import { LAND, MAX_SIDE, PIT, WATER, type Ocean } from '../grid/ocean.ts';
import { VALUE_OF_SYMBOL } from '../grid/picture.ts';
import { readArrayRows } from './array-rows.ts';
import { readLineRows } from './line-rows.ts';
import { isTitle, NUMBER, quoted, refuse, type RawRow } from './raw-rows.ts';

export const MAX_MAP_BYTES = 1_000_000;

export interface MapFile {
  ocean: Ocean;
  /** The lines above the grid that were taken for a title. */
  skipped: { line: number; text: string }[];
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

  const array = readArrayRows(text);
  const above = array
    ? array.begins - 1
    : lines.findIndex((line) => !/^ *$/.test(line) && !isTitle(line));
  const leading = lines
    .slice(0, above)
    .map((line, index) => ({ line: index + 1, text: line.trim() }));
  const stray = leading.find(
    ({ text }) => !isTitle(text) && /[\d#xX~.]/.test(text) && !/[=[{(]|^(\/[/*]|# |\*)/.test(text),
  );
  if (stray)
    refuse(stray.line, `${quoted(stray.text)} looks like a row, but it is outside the array`);
  const rows = array?.rows ?? (above === -1 ? [] : readLineRows(lines.slice(above), above + 1));
  if (rows.length === 0)
    refuse(
      1,
      text.trim() === ''
        ? 'the map is empty'
        : `${quoted(text.trim())} is not a map: no line is a row of cells`,
    );

  // An array's declaration is expected, and is not worth a mention.
  const skipped = leading.filter(({ text }) => text !== '' && !(array && /=|[[{(]$/.test(text)));
  return { ocean: toOcean(rows), skipped };
}

/** UTF-16 that was decoded as if it were UTF-8 has a zero beside each character. */
function tidy(text: string): string {
  return text
    .replaceAll('\0', '')
    .replace(/^(?:[\uFEFF\uFFFD]+|ï»¿|ÿþ|þÿ)/, '')
    .replace(/\r+\n|[\r\u0085\u2028]/g, '\n')
    .replace(/[−–]/g, '-')
    .replaceAll('\u00a0', ' ');
}

function mayBeHeader({ cells }: RawRow): boolean {
  // A table whose rows are numbered too has an empty corner.
  const texts = cells.map(({ text }) => text).slice(cells[0]?.text === '' ? 1 : 0);
  const countsFrom = (start: number): boolean =>
    texts.every(
      (text, index) => text !== '' && [start + index, (start + index) % 10].includes(Number(text)),
    );
  return texts.length >= 3 && (countsFrom(0) || countsFrom(1));
}

function valueOfNumber(text: string): number | undefined {
  const value = NUMBER.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (value === WATER || value === PIT) return value || WATER;
  return Number.isInteger(value) && value >= 1 && value <= 9 ? LAND : undefined;
}

function toOcean(rows: RawRow[]): Ocean {
  const [top] = rows as [RawRow];
  const [cols, limit] = [top.cells.length, `the limit is ${MAX_SIDE}×${MAX_SIDE}`];
  if (cols === 0) refuse(top.line, 'this row has no cells');
  if (cols > MAX_SIDE) refuse(top.line, `this row has ${cols} cells, and ${limit}`);
  if (rows.length > MAX_SIDE)
    refuse(rows[MAX_SIDE]!.line, `this is row ${MAX_SIDE + 1} of ${rows.length}, and ${limit}`);
  if (mayBeHeader(top))
    refuse(
      top.line,
      'this row counts upwards, so it may be a header. Delete it if it is one, or write its land as 1 if not',
    );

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
