import { formatCell, type Cell } from '#engine/grid/cell.ts';

const NUMBER_FORMAT = new Intl.NumberFormat('en-GB');

export function number(value: number): string {
  return NUMBER_FORMAT.format(value);
}

/** "1 cell", "1,200 cells". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${number(amount)} ${amount === 1 ? noun : plural}`;
}

/** A cell for a sentence: stressed, and never split over two lines. */
export function named(cell: Cell): string {
  return `**${formatCell(cell).replace(' ', '\u00a0')}**`;
}

/** A returned value. An algorithm records text for one that is too long to show, as in "8 points". */
export function shownValue(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function twoPlaces(value: number): string {
  return value.toFixed(2).replace('-', '−');
}

/** "2 Jan 2027, 14:05". */
export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
