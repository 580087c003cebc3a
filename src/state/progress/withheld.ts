// What an open assignment changes in the rest of the book: what is out of view, and which try counts.
import { listOf, text } from '../fields.ts';
import { BROWSER_SHELF, recall, remember } from '../shelves.ts';
import { openRecordOn } from './records.ts';
import { ProgressStore } from './store.ts';

const SET_HERE_KEY = 'swisland-saga:set-here:v1';

/** The ids of the assignments that were made or edited in this browser. */
const setHere = (): string[] => recall(BROWSER_SHELF, SET_HERE_KEY, listOf(text())) ?? [];

export function noteSetHere(id: string): void {
  if (!setHere().includes(id)) remember(BROWSER_SHELF, SET_HERE_KEY, [...setHere(), id]);
}

/** The names of the open assignments that withhold any of these exercises or questions. */
function withholders(store: ProgressStore | null, ids: string[]): string[] {
  // A frame has a record of its own, and must not be a way round the browser's.
  const usual = store && new ProgressStore([BROWSER_SHELF], openRecordOn(BROWSER_SHELF));
  return Object.entries({ ...usual?.entries('assignment'), ...store?.entries('assignment') })
    .filter(([, { hides, putAway }]) => !putAway && ids.some((id) => hides.includes(id)))
    .map(([name]) => name);
}

/** `ids` are all the exercises that the solution solves. */
export const isWithheld = (store: ProgressStore | null, ids: string[]): boolean =>
  withholders(store, ids).length > 0;

/** An instructor who has opened their own assignment still gets a whole answer key. */
export const isLeftOutOfKey = (store: ProgressStore, ids: string[]): boolean =>
  withholders(store, ids).some((name) => !setHere().some((id) => name === `assignment:${id}`));

/** Whether an open assignment gives this question's mark only for the first choice. */
export const countsFirstTry = (store: ProgressStore | null, id: string): boolean =>
  Object.values(store?.entries('assignment') ?? {}).some(
    ({ firstTry, putAway }) => !putAway && firstTry?.includes(id),
  );
