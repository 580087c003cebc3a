import { makeOcean, type Ocean } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { growIsland, type GrowEvent } from '#engine/growth/grow.ts';
import { roomAt } from '#engine/growth/room.ts';
import { Random } from '#engine/random/random.ts';
import { growSandbar, type Strategy } from '#engine/sandbars/strategies.ts';
import type { Recorded } from '#engine/trace/events.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import type { Pair, Size } from '#state/fields.ts';

/** An ocean as a figure's state holds it. */
export interface OceanSettings extends Size {
  /** The pits, drawn as text. Null for open water. */
  map: string | null;
}

export function oceanOf({ rows, cols, map }: OceanSettings): Ocean {
  return map ? readPicture(map) : makeOcean(rows, cols);
}

export interface GrowthSettings extends OceanSettings {
  seedCell: Pair;
  target: number;
  shuffled: boolean;
  randomSeed: number;
  precheck: boolean;
  fromTip: boolean;
  /** Counts only when growing from the tip. */
  strategy: Strategy;
}

export type GrowthEvent = GrowEvent | Recorded<'note', 'refused', number>;

export function runGrowth(settings: GrowthSettings, trace: Tracer<GrowthEvent>): void {
  const { seedCell, target, shuffled, randomSeed, precheck, fromTip, strategy } = settings;
  const ocean = oceanOf(settings);
  const seed = { row: seedCell[0], col: seedCell[1] };
  const room = precheck ? roomAt(ocean, seed) : Infinity;
  if (room < target) {
    trace.cell('seed', seed, 1);
    trace.note('refused', room);
    return;
  }
  const random = shuffled ? new Random(randomSeed) : undefined;
  if (fromTip) growSandbar({ ocean, seed, target, random, strategy }, trace);
  else growIsland({ ocean, seed, target, random }, trace);
}
