// Reads the ladders from content/, as the exercises are read. This runs at build time only.
import type { Ladder } from '#state/progress/climbing.ts';
import { allExercises } from './exercises.ts';
import { listLadders, type LadderPlan } from './ladder-list.ts';
import { loadStages } from './stages.ts';

const LADDERS = Object.values(
  import.meta.glob<LadderPlan[]>('../../content/ladders.ts', { import: 'LADDERS', eager: true }),
).flat();

/** Every exercise's id, title and address, by ladder, as plain data. */
export async function loadLadders(): Promise<Ladder[]> {
  return listLadders(LADDERS, allExercises(), await loadStages());
}

export const isOrderRung = (id: string): boolean =>
  LADDERS.some(({ rungs }) => rungs[id] === 'order');
