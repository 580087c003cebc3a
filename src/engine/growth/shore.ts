import type { Cell } from '../grid/cell.ts';
import { isLand, type Ocean } from '../grid/ocean.ts';
import type { Recorded } from '../trace/events.ts';
import { Tracer } from '../trace/tracer.ts';

/** How deep a recursion with no way out may go before it is stopped. */
export const RUNAWAY_DEPTH = 1000;

export type ShoreEvent =
  | Recorded<'call', 'cellsToShore', Cell>
  | Recorded<'line', 'check' | 'recurse'>
  | Recorded<'return', 'shore' | 'sum', number>
  | Recorded<'note', 'rest' | 'answer' | 'depth-limit', number>
  | Recorded<'note', 'start', Cell>;

/** How many land cells lie from `start` eastwards, `start` included. */
export function measureToShore(
  ocean: Ocean,
  start: Cell,
  trace = new Tracer<ShoreEvent>(),
): number {
  function cellsToShore(row: number, col: number): number {
    trace.call('cellsToShore', { row, col });
    trace.line('check');
    if (!isLand(ocean, row, col)) {
      trace.return('shore', 0);
      return 0;
    }
    trace.line('recurse');
    const rest = cellsToShore(row, col + 1);
    trace.note('rest', rest);
    trace.return('sum', 1 + rest);
    return 1 + rest;
  }

  trace.note('start', start);
  const distance = cellsToShore(start.row, start.col);
  trace.note('answer', distance);
  return distance;
}

/** A bug, kept for stage 3 to show. It never finds an answer, so it always gives null. */
export function measureWithNoBaseCase(
  start: Cell,
  trace = new Tracer<ShoreEvent>(),
): number | null {
  function cellsToShore(row: number, col: number): number {
    trace.call('cellsToShore', { row, col });
    trace.line('recurse');
    const rest = cellsToShore(row, col + 1);
    trace.note('rest', rest);
    trace.return('sum', 1 + rest);
    return 1 + rest;
  }

  trace.note('start', start);
  return trace.within({ depth: RUNAWAY_DEPTH }, () => cellsToShore(start.row, start.col));
}
