import type { Cell } from '../grid/cell.ts';
import type { Random } from '../random/random.ts';
import {
  blankMap,
  EMPTY,
  hasLeftovers,
  paint,
  piecesAtFirstGap,
  type TreasureMap,
} from './pieces.ts';

/** A part-cut map: how many ways there are to finish it, and the next pieces that lead to any. */
interface Fork {
  ways: number;
  branches: { cells: Cell[]; fork: Fork }[];
}

/** The search of `countCuts`, remembering each shape of the empty cells so that it is cut once. */
function searchForks(size: number): Fork {
  const map = blankMap(size);
  const known = new Map<number, Fork>();

  function forkAt(piece: number, filled: number): Fork {
    let fork = known.get(filled);
    if (fork) return fork;
    fork = { ways: piece === size ? 1 : 0, branches: [] };
    for (const cells of hasLeftovers(map) ? [] : piecesAtFirstGap(map)) {
      paint(map, cells, piece);
      const bits = cells.reduce((sum, { row, col }) => sum + 2 ** (row * size + col), filled);
      const next = forkAt(piece + 1, bits);
      paint(map, cells, EMPTY);
      fork.ways += next.ways;
      if (next.ways > 0) fork.branches.push({ cells, fork: next });
    }
    known.set(filled, fork);
    return fork;
  }

  return forkAt(0, 0);
}

// The answer for a size never changes, so keeping it shows only in the time that a draw takes.
const firstForks = new Map<number, Fork>();

function firstFork(size: number): Fork {
  if (!firstForks.has(size)) firstForks.set(size, searchForks(size));
  return firstForks.get(size)!;
}

/** How many ways there are to cut the square. Renaming the pieces does not make a new one. */
export function countTreasureMaps(size: number): number {
  return firstFork(size).ways;
}

/** The map that `countCuts` finds after `earlier` others. */
function mapNumber(size: number, earlier: number): TreasureMap {
  const map = blankMap(size);
  let fork = firstFork(size);
  for (let piece = 0; piece < size; piece++) {
    for (const branch of fork.branches) {
      fork = branch.fork;
      if (earlier < fork.ways) {
        paint(map, branch.cells, piece);
        break;
      }
      earlier -= fork.ways;
    }
  }
  return map;
}

/** Every map is equally likely. Its pieces are numbered in scan order. */
export function fairTreasureMap(size: number, random: Random): TreasureMap {
  const maps = countTreasureMaps(size);
  return mapNumber(size, random.nextInt(maps));
}
