import { cellsOf, makeOcean, WATER } from '../grid/ocean.ts';
import { sprinklePits } from '../grid/sprinkle.ts';
import { tipCandidates } from '../growth/candidates.ts';
import { growIsland } from '../growth/grow.ts';
import type { Random } from '../random/random.ts';
import { Tracer } from '../trace/tracer.ts';

export interface RescuePlan {
  pitPercent: number;
  target: number;
  fromTip: boolean;
}

export const ENDINGS = ['straight', 'rescued', 'failed', 'too-complex'] as const;
export type Ending = (typeof ENDINGS)[number];

/** One search, with no pre-check, from a random seed cell among random pits in a 20×30 ocean. */
export function tryOneSearch({ pitPercent, target, fromTip }: RescuePlan, random: Random): Ending {
  const ocean = sprinklePits(makeOcean(20, 30), pitPercent, random);
  const water = cellsOf(ocean, WATER);
  const seed = water[random.nextInt(water.length)]!;
  const trace = new Tracer();
  const listCandidates = fromTip ? tipCandidates : undefined;
  const { outcome } = growIsland({ ocean, seed, target, random, listCandidates }, trace);
  if (outcome !== 'grown') return outcome;
  return trace.count('backtrack') > 0 ? 'rescued' : 'straight';
}
