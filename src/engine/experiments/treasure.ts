import type { Random } from '../random/random.ts';
import { Tracer } from '../trace/tracer.ts';
import { fairTreasureMap } from '../treasure/fair-draw.ts';
import { nameOfCut } from '../treasure/pieces.ts';
import { treasureMap } from '../treasure/trial.ts';

/** How many pieces trial and restart grows for one map, those that it wipes included. */
export function countTries({ size }: { size: number }, random: Random): number {
  const trace = new Tracer();
  treasureMap(size, random, trace);
  return trace.count('place');
}

/** One map by each method, as "trial:AAB ACB CCB" and "fair:…". */
export function drawBothWays({ size }: { size: number }, random: Random): string[] {
  return [
    `trial:${nameOfCut(treasureMap(size, random))}`,
    `fair:${nameOfCut(fairTreasureMap(size, random))}`,
  ];
}
