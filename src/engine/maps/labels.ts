// Headings above a grid and numbers beside it, as a spreadsheet or pandas writes them.
import { isCell, refuse, textsOf, type RawRow } from './raw-rows.ts';

/** Fewer labels than this are as likely to be cells. */
const ENOUGH = 3;

/** From 0 or 1. A ruler above a picture starts again after 9. */
function countsUp(texts: string[]): boolean {
  return [0, 1].some((start) =>
    texts.every(
      (text, index) => text !== '' && [start + index, (start + index) % 10].includes(Number(text)),
    ),
  );
}

const firstColumn = (rows: RawRow[]): string[] => rows.map(({ cells }) => cells[0]?.text ?? '');

/** Whether `top` is an empty corner and headings, with `rows` numbered below it. */
export function areLabels(top: RawRow, rows: RawRow[]): boolean {
  const [corner, ...headings] = textsOf(top);
  const numbers = firstColumn(rows);
  if (corner !== '' || headings.length === 0 || headings.includes('')) return false;
  if (rows[0]?.cells.length !== top.cells.length || numbers.includes('')) return false;
  if (headings.every((text) => /\p{L}/u.test(text)) && !headings.every(isCell)) {
    const rises = (text: string, row: number): boolean =>
      Number(text) > Number(numbers[row - 1] ?? -1);
    if (numbers.every(rises) && new Set(headings).size === headings.length) return true;
    refuse(
      top.line,
      'this looks like headings, but the rows below are not numbered. Delete it, and the first column too if that holds labels',
    );
  }
  const most = Math.max(headings.length, numbers.length);
  if (most === 1 || !countsUp(headings) || !countsUp(numbers)) return false;
  if (most >= ENOUGH) return true;
  refuse(
    top.line,
    `this could be a ${rows.length + 1}×${top.cells.length} map, or a ${rows.length}×${headings.length} one with labels. If they are labels, delete the first row and the first column. If not, put 0 in the empty corner, and write land as 1`,
  );
}

/** Throws if the first row or column could be labels, with no empty corner to show it. */
export function requireNoLabels(rows: RawRow[]): void {
  // Either may begin in the corner, or after it.
  const counts = (texts: string[]): boolean =>
    [texts, texts.slice(1)].some((run) => run.length >= ENOUGH && countsUp(run));
  const [top] = rows as [RawRow];
  const across = textsOf(top);
  const down = firstColumn(rows);
  const isColumn = across.length > 1 && counts(down) && (countsUp(down) || counts(across));
  const isRow = counts(across) && (countsUp(across) || !isCell(across[0]!) || isColumn);
  if (!isRow && !isColumn) return;
  const doubt = !isColumn
    ? 'this row counts upwards, so it may be a header. Delete it if it is one'
    : isRow
      ? 'the first row and column count upwards, so they may be labels. Delete both if they are'
      : 'the first column counts upwards, so it may number the rows. Delete it if it does';
  refuse(top.line, `${doubt}, or write land as 1 if not`);
}
