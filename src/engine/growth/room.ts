import type { Cell } from '../grid/cell.ts';
import { DC4, DR4 } from '../grid/directions.ts';
import { copyOcean, inBounds, WATER, type Ocean } from '../grid/ocean.ts';
import type { Recorded } from '../trace/events.ts';
import type { Tracer } from '../trace/tracer.ts';

// Both counts mark the cells that they pass, in the ocean that they are given.
export const COUNTED = 2;

function isOpen(ocean: Ocean, row: number, col: number): boolean {
  return inBounds(ocean, row, col) && ocean[row]![col] === WATER;
}

export type RoomEvent =
  | Recorded<'call', 'countRoom' | 'countWithQueue', Cell>
  | Recorded<'line', 'up' | 'left' | 'right' | 'down'>
  | Recorded<'return', 'closed' | 'sum' | 'total', number>
  | Recorded<'cell', 'mark'>
  | Recorded<'cell', 'enqueue-seed' | 'enqueue', number>
  | Recorded<'note', 'visit', Cell>;

/** How many cells of water can be reached from `seed`. The stack may grow as deep as that. */
export function countByRecursion(ocean: Ocean, seed: Cell, trace?: Tracer<RoomEvent>): number {
  function countRoom(row: number, col: number): number {
    trace?.call('countRoom', { row, col });
    if (!isOpen(ocean, row, col)) {
      trace?.return('closed', 0);
      return 0;
    }
    trace?.cell('mark', { row, col });
    ocean[row]![col] = COUNTED;
    trace?.line('up');
    const up = countRoom(row - 1, col);
    trace?.line('left');
    const left = countRoom(row, col - 1);
    trace?.line('right');
    const right = countRoom(row, col + 1);
    trace?.line('down');
    const down = countRoom(row + 1, col);
    trace?.return('sum', 1 + up + left + right + down);
    return 1 + up + left + right + down;
  }

  return countRoom(seed.row, seed.col);
}

/** The same count, breadth first. */
export function countWithQueue(ocean: Ocean, seed: Cell, trace?: Tracer<RoomEvent>): number {
  trace?.call('countWithQueue', seed);
  if (!isOpen(ocean, seed.row, seed.col)) {
    trace?.return('closed', 0);
    return 0;
  }
  trace?.cell('enqueue-seed', seed, 1);
  const queue = [seed];
  ocean[seed.row]![seed.col] = COUNTED;
  for (const cell of queue) {
    trace?.note('visit', cell);
    for (let d = 0; d < 4; d++) {
      const row = cell.row + DR4[d]!;
      const col = cell.col + DC4[d]!;
      if (!isOpen(ocean, row, col)) continue;
      ocean[row]![col] = COUNTED;
      trace?.cell('enqueue', { row, col }, queue.length + 1);
      queue.push({ row, col });
    }
  }
  trace?.return('total', queue.length);
  return queue.length;
}

/** The pre-check's count, which leaves the ocean as it was. */
export function roomAt(ocean: Ocean, seed: Cell): number {
  return countWithQueue(copyOcean(ocean), seed);
}
