import type { Cell } from '../grid/cell.ts';
import { cellsOf, PIT, WATER } from '../grid/ocean.ts';
import { growIsland } from '../growth/grow.ts';
import type { Random } from '../random/random.ts';
import type { Recorded } from '../trace/events.ts';
import { Tracer } from '../trace/tracer.ts';
import { blankMap, EMPTY, isSplit, paint, type TreasureMap } from './pieces.ts';

export const MAX_TRIES = 10;

/** Bad luck has no limit, so the loop needs an end. */
export const MAX_RESTARTS = 1000;

/** The empty cells are never split when this is called, so the piece always has room. */
function growPiece(map: TreasureMap, random: Random): Cell[] {
  const empty = cellsOf(map, EMPTY);
  const seed = empty[random.nextInt(empty.length)]!;
  const ocean = map.map((row) => row.map((piece) => (piece === EMPTY ? WATER : PIT)));
  return growIsland({ ocean, seed, target: map.length, random }).island;
}

export type TrialEvent =
  | Recorded<'call', 'cutFrom', number | null>
  | Recorded<'call', 'keepTrying', TreasureMap>
  | Recorded<'line', 'fits'>
  | Recorded<'return', 'whole' | 'pass-on' | 'give-up', boolean>
  | Recorded<'return', 'done', string>
  | Recorded<'note', 'blank' | 'place' | 'wipe', TreasureMap>;

/** Cuts a square into `size` connected pieces of `size` cells, by trial and restart. */
export function treasureMap(
  size: number,
  random: Random,
  trace = new Tracer<TrialEvent>(),
): TreasureMap {
  function cutFrom(map: TreasureMap, piece: number): boolean {
    trace.call('cutFrom', piece < size ? piece : null);
    if (piece === size) {
      trace.return('whole', true);
      return true;
    }
    for (let tries = 1; tries <= MAX_TRIES; tries++) {
      const cells = growPiece(map, random);
      paint(map, cells, piece);
      trace.note('place', map);
      if (!isSplit(map)) {
        trace.line('fits');
        const done = cutFrom(map, piece + 1);
        trace.return('pass-on', done);
        return done;
      }
      paint(map, cells, EMPTY);
      trace.note('wipe', map);
    }
    trace.return('give-up', false);
    return false;
  }

  function keepTrying(): TreasureMap {
    trace.call('keepTrying', blankMap(size));
    for (let restarts = 0; restarts <= MAX_RESTARTS; restarts++) {
      const map = blankMap(size);
      trace.note('blank', map);
      if (cutFrom(map, 0)) {
        trace.return('done', 'the map');
        return map;
      }
    }
    throw new Error(`no map after ${MAX_RESTARTS} restarts`);
  }

  return keepTrying();
}
