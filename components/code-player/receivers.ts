// Names the object that a method's call is on.
import type { Call } from '#engine/trace/trace.ts';
import type { Replay } from '#recording/replay.ts';
import { Snapshot } from './values.ts';

const ROOM = 16;

/**
 * Chooses how to name the objects of one function's calls, from a sample of them. An object goes by
 * what it holds. One that all the calls share goes by a variable's name, and by none if it is empty.
 */
export function receiverNamer(replay: Replay, sample: Call[]): (call: Call) => string | null {
  const first = sample[0]!;
  const { receiver } = replay.functionOf(first);
  if (receiver === undefined) return () => null;

  function textOf(call: Call): string | null {
    const value = replay.receiverOf(call);
    return value === undefined ? null : new Snapshot(replay, call.start).briefText(value, ROOM);
  }

  const shared = replay.receiverOf(first);
  if (shared === undefined || sample.some((call) => replay.receiverOf(call) !== shared))
    return textOf;
  const isEmpty = new Snapshot(replay, first.start).contents(shared).values.length === 0;
  const text = textOf(first)!;
  const isSteady = !text.includes('…') && sample.every((call) => textOf(call) === text);
  return (call) => {
    if (replay.receiverOf(call) !== shared) return textOf(call);
    const holder = replay.variables(undefined, call.start).find(({ value }) => value === shared);
    return holder?.name ?? (isEmpty ? null : isSteady ? textOf(call) : receiver);
  };
}
