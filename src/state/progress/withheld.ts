// The solutions and answers that an open assignment keeps out of view.
import { listOf, text } from '../fields.ts';
import { BROWSER_SHELF, recall, remember } from '../shelves.ts';
import type { ProgressStore } from './store.ts';

const SET_HERE_KEY = 'swisland-saga:set-here:v1';

/** The ids of the assignments that were made or edited in this browser. */
const setHere = (): string[] => recall(BROWSER_SHELF, SET_HERE_KEY, listOf(text())) ?? [];

export function noteSetHere(id: string): void {
  if (!setHere().includes(id)) remember(BROWSER_SHELF, SET_HERE_KEY, [...setHere(), id]);
}

/** The names of the open assignments that withhold any of these exercises or questions. */
function withholders(store: ProgressStore | null, ids: string[]): string[] {
  return Object.entries(store?.entries('assignment') ?? {})
    .filter(([, { hides, putAway }]) => !putAway && ids.some((id) => hides.includes(id)))
    .map(([name]) => name);
}

/** `ids` are all the exercises that the solution solves. */
export const isWithheld = (store: ProgressStore | null, ids: string[]): boolean =>
  withholders(store, ids).length > 0;

/** An instructor who has opened their own assignment still gets a whole answer key. */
export const isLeftOutOfKey = (store: ProgressStore, ids: string[]): boolean =>
  withholders(store, ids).some((name) => !setHere().some((id) => name === `assignment:${id}`));
