// Finds the lists that are used as the pegs of the Towers of Hanoi.
import { group } from 'd3-array';
import { applyChange } from '#recording/contents.ts';
import { INSERT, payloadOf, REMOVE, tagOf, WHOLE, type Value } from '#recording/ops.ts';
import type { Replay } from '#recording/replay.ts';
import { oncePerRun, pastsOf } from './past.ts';

const MOST_DISCS = 16;

export interface Peg {
  /** The largest disc that it shares with another peg. */
  largest: number;
}

/** The discs that came or went, if each was the smallest and at one end. Otherwise null. */
function discsOf(replay: Replay, list: Value, changes: number[]): Set<Value> | null {
  const { ops } = replay.recording;
  const contents = replay.heap.contentsAt(payloadOf(list), changes[0]!);
  const discs = new Set(contents.values);
  for (const at of changes) {
    if (ops[at] !== INSERT && ops[at] !== REMOVE) return null;
    const disc = applyChange(contents, 'list', ops, at) ?? ops[at + 3]!;
    const rest = contents.values.length - Number(ops[at] === INSERT);
    const index = payloadOf(ops[at + 2]!);
    const isDisc = tagOf(disc) === WHOLE && disc > 0 && payloadOf(disc) <= MOST_DISCS;
    if (!isDisc || (index !== 0 && index !== rest) || contents.values.some((one) => one < disc))
      return null;
    discs.add(disc);
  }
  return discs;
}

export const pegsOf = oncePerRun((replay) => {
  const { ops } = replay.recording;
  const lists = [...pastsOf(replay)].flatMap(([list, { changes }]) => {
    const isList = replay.heap.objects[payloadOf(list)]!.kind === 'list';
    const discs = isList && changes.length > 0 ? discsOf(replay, list, changes) : null;
    return discs ? { list, discs, gives: changes.some((at) => ops[at] === REMOVE) } : [];
  });
  // The smallest disc visits every peg.
  const sets = [...group(lists, ({ discs }) => Math.min(...discs)).values()].filter(
    (set) => set.length >= 3 && set.length <= 4 && set.filter(({ gives }) => gives).length >= 2,
  );
  return new Map<Value, Peg>(
    sets.flatMap((set) => {
      const largest = payloadOf(Math.max(...set.flatMap(({ discs }) => [...discs])));
      return set.map(({ list }) => [list, { largest }]);
    }),
  );
});

/** Whether things are put on the front of a list that already holds some, as `push` does to a deque. */
export function isTopFirst(replay: Replay, list: Value): boolean {
  const { ops } = replay.recording;
  return pastsOf(replay)
    .get(list)!
    .changes.slice(0, 2 * MOST_DISCS)
    .some(
      (at) =>
        ops[at] === INSERT &&
        payloadOf(ops[at + 2]!) === 0 &&
        replay.heap.contentsAt(payloadOf(list), at).values.length > 0,
    );
}
