// What each object ever held. Guesses come from the whole run, so that they hold still between steps.
import { isWrite } from '#recording/contents.ts';
import { OBJECT, OP_SIZE, REMOVE, RESUME, tagged, tagOf, type Value } from '#recording/ops.ts';
import type { Replay } from '#recording/replay.ts';

/** An object with more keys than this is a table of data, and not a node. */
export const MOST_KEYS = 32;

export interface Past {
  /** A record's or a map's keys in the order in which they came, up to one more than `MOST_KEYS`. */
  keys: Value[];
  /** Each time that it took an object. `at` is where that is in the ops. */
  held: { key: Value; value: Value; at: number }[];
  /** Where in the ops it was changed, after the step that made it. */
  changes: number[];
}

/** Works something out once for each run. */
export function oncePerRun<Result>(work: (replay: Replay) => Result): (replay: Replay) => Result {
  const known = new WeakMap<Replay, Result>();
  return (replay) => known.get(replay) ?? known.set(replay, work(replay)).get(replay)!;
}

export const pastsOf = oncePerRun(({ recording: { ops }, heap }) => {
  const pasts = new Map<Value, Past>();
  heap.objects.forEach(({ kind }, id) => {
    if (kind !== 'variables') pasts.set(tagged(OBJECT, id), { keys: [], held: [], changes: [] });
  });
  for (let at = 0, stepStart = 0; at < ops.length; at += OP_SIZE) {
    const op = ops[at]!;
    if (op <= RESUME) stepStart = at;
    const past = isWrite(op) && pasts.get(tagged(OBJECT, ops[at + 1]!));
    if (!past) continue;
    const { kind, born } = heap.objects[ops[at + 1]!]!;
    if (born < stepStart) past.changes.push(at);
    if (op === REMOVE) continue;
    const key = ops[at + 2]!;
    const value = ops[at + 3]!;
    if (kind !== 'list' && past.keys.length <= MOST_KEYS && !past.keys.includes(key))
      past.keys.push(key);
    if (tagOf(value) === OBJECT) past.held.push({ key, value, at });
  }
  return pasts;
});
