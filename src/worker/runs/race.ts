import { raceSandbars, type RaceEvent } from '#engine/sandbars/race.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import type { Pair } from '#state/fields.ts';
import { oceanOf, type OceanSettings } from './growth.ts';

export interface RaceSettings extends OceanSettings {
  seedCell: Pair;
  target: number;
  randomSeed: number;
}

export function runRace(settings: RaceSettings, trace: Tracer<RaceEvent>): void {
  const { seedCell, target, randomSeed } = settings;
  const seed = { row: seedCell[0], col: seedCell[1] };
  raceSandbars({ ocean: oceanOf(settings), seed, target }, randomSeed, trace);
}
