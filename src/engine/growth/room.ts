import type { Cell } from '../grid/cell.ts';
import { DC4, DR4 } from '../grid/directions.ts';
import { inBounds, WATER, withCells, type Ocean } from '../grid/ocean.ts';
import type { Tracer } from '../trace/tracer.ts';

/** What a count leaves behind in its own copy of the ocean. */
const COUNTED = 2;

function isOpen(ocean: Ocean, row: number, col: number): boolean {
  return inBounds(ocean, row, col) && ocean[row]![col] === WATER;
}

/** How many cells of water can be reached from `seed`, breadth first. It marks them in `ocean`. */
export function countWithQueue(ocean: Ocean, seed: Cell, trace?: Tracer): number {
  trace?.call('countWithQueue', seed);
  if (!isOpen(ocean, seed.row, seed.col)) {
    trace?.return('closed', 0);
    return 0;
  }
  const queue = [seed];
  trace?.cell('enqueue-seed', seed, 1);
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

/** The same count, with the ocean left as it was. */
export function roomAt(ocean: Ocean, seed: Cell): number {
  return countWithQueue(withCells(ocean, [], WATER), seed);
}
