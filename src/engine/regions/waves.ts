import type { Cell } from '../grid/cell.ts';
import type { Recorded } from '../trace/events.ts';
import type { Tracer } from '../trace/tracer.ts';
import { cellsWhere, copy, matrixOf, shift, sum, union, without, type Matrix } from './matrix.ts';

export type WaveEvent = Recorded<
  'note',
  'copy' | 'up' | 'down' | 'left' | 'right' | 'mask',
  Matrix
>;

/** The region, one wave later. */
export function advance(region: Matrix, blocked: Matrix, trace?: Tracer<WaveEvent>): Matrix {
  const previous = copy(region);
  trace?.note('copy', previous);
  region = union(region, shift(previous, -1, 0));
  trace?.note('up', region);
  region = union(region, shift(previous, 1, 0));
  trace?.note('down', region);
  region = union(region, shift(previous, 0, -1));
  trace?.note('left', region);
  region = union(region, shift(previous, 0, 1));
  trace?.note('right', region);
  region = without(region, blocked);
  trace?.note('mask', region);
  return region;
}

function startAt(seed: Cell, blocked: Matrix): Matrix {
  return matrixOf(blocked.length, blocked[0]!.length, [seed]);
}

/** All that can be reached from a seed cell that is not blocked. */
export function spread(seed: Cell, blocked: Matrix): Matrix {
  let region = startAt(seed, blocked);
  for (;;) {
    const next = advance(region, blocked);
    if (sum(next) === sum(region)) return region;
    region = next;
  }
}

/** The cells that each wave of `spread` adds. Wave 0 is the seed cell. */
export function listWaves(seed: Cell, blocked: Matrix, step = advance): Cell[][] {
  const waves: Cell[][] = [];
  let region = startAt(seed, blocked);
  for (let wave = [seed]; wave.length > 0;) {
    waves.push(wave);
    const next = step(region, blocked);
    wave = cellsWhere(without(next, region));
    region = next;
  }
  return waves;
}

function firstFree(blocked: Matrix): Cell | undefined {
  const row = blocked.findIndex((values) => values.includes(false));
  return row === -1 ? undefined : { row, col: blocked[row]!.indexOf(false) };
}

export type RegionsEvent =
  | Recorded<'note', 'start' | 'block'>
  | Recorded<'note', 'scan', Cell | undefined>
  | Recorded<'note', 'spread', Cell[]>
  | Recorded<'line', 'done'>;

/** The regions of `findRegions`, found with whole matrices. It is far slower. */
export function spreadEverywhere(walls: Matrix, trace?: Tracer<RegionsEvent>): Matrix[] {
  const regions: Matrix[] = [];
  let blocked = copy(walls);
  trace?.note('start');
  for (;;) {
    const seed = firstFree(blocked);
    trace?.note('scan', seed);
    if (!seed) break;
    const region = spread(seed, blocked);
    trace?.note('spread', cellsWhere(region));
    regions.push(region);
    blocked = union(blocked, region);
    trace?.note('block');
  }
  trace?.line('done');
  return regions;
}
