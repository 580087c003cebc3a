// Tells what stands round a grid, such as a title, from what could be a row of it.
import { isCell, quoted, refuse, type Line } from './raw-rows.ts';

/** The lines that are not blank. */
export function linesOf(lines: string[], first = 1): Line[] {
  return lines.flatMap((text, index) =>
    /^ *$/.test(text) ? [] : { line: first + index, text: text.trim() },
  );
}

const fieldsOf = (text: string): string[] => text.match(/[^\s,;"“”]+/g) ?? [];

/** "Ocean" is a word. "WWLLW" and "#sea#" are more likely rows with other symbols. */
function isWord(field: string): boolean {
  const letters = /^[^\p{L}\d.~]{0,2}(\p{L}+)[^#~]?(?:$|[^\p{L}#~.]|\.?\p{L})/u
    .exec(field)?.[1]
    ?.toLowerCase();
  if (!letters || /[#~]$/.test(field)) return false;
  return /[^a-z]/.test(letters) || (/[aeiouy]/.test(letters) && new Set(letters).size >= 3);
}

export const isSeparators = (text: string): boolean => fieldsOf(text).length === 0;

/** Whether a line holds cell symbols, and nothing else but separators. */
export const isCells = (text: string): boolean =>
  !isSeparators(text) && fieldsOf(text).every((field) => /^(?:-1|[\d.~#xX])+$/.test(field));

/** A title, a comment, a date or a row of headings: whatever does not look like cells. */
export function isTitle(text: string): boolean {
  const fields = fieldsOf(text);
  const characters = fields.join('');
  // A row of a table, with a remark in a later column.
  if (/^(?:-?\d[,;\t] ?){3}/.test(text)) return false;
  return (
    fields.some((field) => isWord(field) || /^\d+([-/])\d\d\1\d\d/.test(field)) ||
    /^\s*(?:#+|\/\/|[a-wyz]+\.?) ?\d[\d .]*$/i.test(text) ||
    (fields.length > 1 && fields.every((field) => /^[a-wyz]/i.test(field))) ||
    characters.replace(/-(?!\d)|[^-.~#xX\d]/g, '').length < characters.length / 2
  );
}

/** Whether a title, split into `cells`, could be a row of `cols` with unknown symbols or a remark. */
export function couldBeRow(text: string, cells: string[], cols: number): boolean {
  const fields = fieldsOf(text);
  if (cells.length !== cols) {
    const row = cells.slice(0, cols);
    const standsApart = [fields[0], fields.slice(0, cols).join('')].includes(row.join(''));
    return cols > 1 && cells.length > cols && row.every(isCell) && standsApart;
  }
  const isSeparated = fields.length === cells.length || /[,;\t]/.test(text);
  if (!fields.some(isWord)) {
    const areHeadings =
      new Set(cells).size === cells.length && cells.every((cell) => /\p{L}/u.test(cell));
    return !(isSeparated && areHeadings && cells.length > 1);
  }
  if (!isSeparated || text.startsWith('# ')) return false;
  return cells.filter(isCell).length > (/[,;\t]/.test(text) ? 0 : cells.length / 2);
}

/** The two sides that a line such as "3 4" or "3x4" gives. One number stands for a square. */
export function sizeIn(text: string): [number, number] | null {
  const match = /^([1-9]\d{0,2})(?: ?[x×X, ] ?([1-9]\d{0,2}))?$/.exec(fieldsOf(text).join(' '));
  return match && match[0] !== '1' ? [Number(match[1]), Number(match[2] ?? match[1])] : null;
}

export function requireNoRow([stray]: Line[], place: string): void {
  if (stray)
    refuse(stray.line, `${quoted(stray.text)} looks like a row, but it is outside ${place}`);
}

/** Takes a Markdown fence from round a map, and what follows it. `lines` keep their numbers. */
export function unfence(all: string[]): { lines: string[]; skipped: Line[] } {
  const fences = linesOf(all).filter(({ text }) => /^```+[ \w]*$/.test(text));
  const [open, close, third] = fences;
  if (!open) return { lines: all, skipped: [] };
  if (third) refuse(third.line, 'a second block of code begins here. Keep only the map');
  const after = close ? linesOf(all.slice(close.line - 1), close.line) : [];
  const outside = [...linesOf(all.slice(0, open.line)), ...after];
  requireNoRow(
    outside.filter(({ text }) => isCells(text)),
    'the fence',
  );
  const lines = all.slice(0, close && close.line - 1).fill('', 0, open.line);
  return { lines, skipped: outside };
}
