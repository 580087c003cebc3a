// The cells of a memo or a table from which the cell that a step wrote was worked out.
import type { Call } from '#engine/trace/trace.ts';
import { AT, LINE, OBJECT, payloadOf, SET, tagged, type Value } from '#recording/ops.ts';
import type { Op, Replay } from '#recording/replay.ts';
import { Snapshot } from '../values.ts';
import { readsOf, type Read } from './line-reads.ts';

/** How far back a call is searched for the calls that it made, and for the cell that it wrote. */
const MOST_STEPS = 60;

/** What the statement that a call runs at `step` reads, as far as the op at `until`. */
function readsAt(replay: Replay, step: number, call: Call | undefined, until: number): Read[] {
  const moved = replay
    .opsOf(step)
    .findLast(({ op, at }) => at < until && (op === LINE || op === AT));
  const site = moved ? replay.recording.sites[moved.a] : replay.siteAt(step);
  if (!site || step < 1) return [];
  const variables = [
    ...(call ? replay.variables(call, step - 1) : []),
    ...replay.variables(undefined, step - 1),
  ];
  const statement = replay.recording.code.slice(site.from, site.to);
  return readsOf(statement, new Snapshot(replay, step - 1), variables);
}

/** A call's own latest steps from `step` back, and the calls that it made among them. */
function* backFrom(replay: Replay, call: Call, step: number): Generator<number | Call> {
  for (let at = step, seen = 0; at > call.start && seen < MOST_STEPS; at--, seen++) {
    const other = replay.trace.event(at).call;
    if (other === call.id) yield at;
    else {
      const child = replay.trace.call(other!);
      yield child;
      at = child.start;
    }
  }
}

/** The cell that holds what a call returned, if the call took its result from there or put it there. */
function cellOfResult(data: Snapshot, call: Call, isInTable: (object: Value) => boolean): Read[] {
  const { replay } = data;
  const result = replay.resultOf(call);
  const holdsIt = ({ object, slot }: Read): boolean =>
    isInTable(object) && data.contents(object).values[slot] === result?.value;
  const read = readsAt(replay, call.end, call, 0).findLast(holdsIt);
  if (read) return [read];
  for (const step of backFrom(replay, call, call.end))
    for (const { op, a, b } of typeof step === 'number' ? replay.changesOf(step) : []) {
      const object = tagged(OBJECT, a);
      if (op !== SET || !isInTable(object)) continue;
      const slot =
        data.kindOf(object) === 'list' ? payloadOf(b) : data.contents(object).keys.indexOf(b);
      if (holdsIt({ object, slot })) return [{ object, slot }];
    }
  return [];
}

/** Those that its statement read, and those that held the results of the calls that came before it. */
export function sourcesOf(
  data: Snapshot,
  call: Call | undefined,
  write: Op,
  isInTable: (object: Value) => boolean,
): Read[] {
  const { replay, step } = data;
  const sources = readsAt(replay, step, call, write.at).filter(({ object }) => isInTable(object));
  for (const earlier of call ? backFrom(replay, call, step - 1) : [])
    if (typeof earlier !== 'number') sources.push(...cellOfResult(data, earlier, isInTable));
    else if (replay.changesOf(earlier).some(({ a }) => isInTable(tagged(OBJECT, a)))) break;
  return sources;
}
