import { LADDERS } from '#content/ladders.ts';
import type { Ladder } from '#state/progress/climbing.ts';
import { allExercises } from './exercises.ts';
import { listLadders } from './ladder-list.ts';
import { loadStages } from './stages.ts';

/** Every exercise's id, title and address, by ladder, as plain data. */
export async function loadLadders(): Promise<Ladder[]> {
  return listLadders(LADDERS, allExercises(), await loadStages());
}

export const isOrderRung = (id: string): boolean =>
  LADDERS.some(({ rungs }) => rungs[id] === 'order');
