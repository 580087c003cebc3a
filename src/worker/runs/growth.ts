import { makeOcean } from '../../engine/grid/ocean.ts';
import { growIsland } from '../../engine/growth/grow.ts';
import { Random } from '../../engine/random/random.ts';
import type { Tracer } from '../../engine/trace/tracer.ts';
import { toCell, type Pair } from '../../state/fields.ts';

export interface GrowthSettings {
  rows: number;
  cols: number;
  seedCell: Pair;
  target: number;
  shuffled: boolean;
  randomSeed: number;
}

export function runGrowth(settings: GrowthSettings, trace: Tracer): void {
  const { rows, cols, seedCell, target, shuffled, randomSeed } = settings;
  const random = shuffled ? new Random(randomSeed) : undefined;
  growIsland({ ocean: makeOcean(rows, cols), seed: toCell(seedCell), target, random }, trace);
}
