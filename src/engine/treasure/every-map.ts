import type { Recorded } from '../trace/events.ts';
import type { Tracer } from '../trace/tracer.ts';
import { EMPTY, hasLeftovers, paint, piecesAtFirstGap, type TreasureMap } from './pieces.ts';

export type CutEvent =
  | Recorded<'call', 'countCuts', number | null>
  | Recorded<'return', 'whole' | 'pruned' | 'total', number>
  | Recorded<'note', 'list', number>
  | Recorded<'note', 'place' | 'backtrack', TreasureMap>;

/** In how many ways a map with `piece` pieces can be finished. It is left as it was. */
export function countCuts(map: TreasureMap, piece: number, trace?: Tracer<CutEvent>): number {
  trace?.call('countCuts', piece < map.length ? piece : null);
  if (piece === map.length) {
    trace?.return('whole', 1);
    return 1;
  }
  if (hasLeftovers(map)) {
    trace?.return('pruned', 0);
    return 0;
  }
  let total = 0;
  const choices = piecesAtFirstGap(map);
  trace?.note('list', choices.length);
  for (const cells of choices) {
    paint(map, cells, piece);
    trace?.note('place', map);
    total += countCuts(map, piece + 1, trace);
    paint(map, cells, EMPTY);
    trace?.note('backtrack', map);
  }
  trace?.return('total', total);
  return total;
}
