import { requireWhole } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';
import { DC4, DR4 } from '../grid/directions.ts';
import { findRegions } from '../regions/find-regions.ts';

/** A square grid in which each cell holds the number of its piece, from 0, or EMPTY. */
export type TreasureMap = number[][];

export const EMPTY = -1;
export const MAP_SIZES = { min: 1, max: 6 };

export function blankMap(size: number): TreasureMap {
  requireWhole('size', size, MAP_SIZES.min, MAP_SIZES.max);
  return Array.from({ length: size }, () => new Array<number>(size).fill(EMPTY));
}

export function paint(map: TreasureMap, cells: readonly Cell[], piece: number): void {
  for (const { row, col } of cells) map[row]![col] = piece;
}

/** The empty cells, in groups that are joined by edges. */
export function pocketsOf(map: TreasureMap): Cell[][] {
  return findRegions(map.map((row) => row.map((piece) => piece !== EMPTY)));
}

export function isSplit(map: TreasureMap): boolean {
  return pocketsOf(map).length > 1;
}

/** Whether some pocket would have cells left over, however it were cut. */
export function hasLeftovers(map: TreasureMap): boolean {
  return pocketsOf(map).some((pocket) => pocket.length % map.length !== 0);
}

/** Every piece that would cover the first empty cell, once each. None if the map is full. */
export function piecesAtFirstGap(map: TreasureMap): Cell[][] {
  const size = map.length;
  const offered = map.flat().map((piece) => piece !== EMPTY);
  const pieces: Cell[][] = [];

  // A candidate that has had its turn is not passed on, so no shape is reached by two orders.
  function extend(piece: Cell[], candidates: Cell[]): void {
    if (piece.length === size) {
      pieces.push(piece);
      return;
    }
    candidates.forEach((cell, turn) => {
      const fresh = DR4.map((down, d) => ({
        row: cell.row + down,
        col: cell.col + DC4[d]!,
      })).filter(({ row, col }) => map[row]?.[col] === EMPTY && !offered[row * size + col]);
      for (const { row, col } of fresh) offered[row * size + col] = true;
      extend([...piece, cell], [...candidates.slice(turn + 1), ...fresh]);
      for (const { row, col } of fresh) offered[row * size + col] = false;
    });
  }

  const first = offered.indexOf(false);
  if (first === -1) return [];
  offered[first] = true;
  extend([], [{ row: Math.floor(first / size), col: first % size }]);
  return pieces;
}

/** The map as text, with its pieces lettered in scan order, so that equal cuts give equal text. */
export function nameOfCut(map: TreasureMap): string {
  const order = [...new Set(map.flat())].filter((piece) => piece !== EMPTY);
  const letterOf = (piece: number): string =>
    piece === EMPTY ? '.' : pieceLetter(order.indexOf(piece));
  return map.map((row) => row.map(letterOf).join('')).join(' ');
}

/** Reads a map drawn with letters for pieces and dots for empty cells. */
export function readCut(text: string): TreasureMap {
  const pieceOf = (letter: string): number => (letter === '.' ? EMPTY : letter.charCodeAt(0) - 65);
  return text
    .trim()
    .split(/\s+/)
    .map((row) => Array.from(row, pieceOf));
}

export function pieceLetter(piece: number): string {
  return String.fromCharCode(65 + piece);
}
