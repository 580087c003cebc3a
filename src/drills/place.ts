import { payloadOf } from '#recording/ops.ts';
import type { Replay } from '#recording/replay.ts';

/** A moment of a drill's run. Each language takes its own steps, so a place is not a step. */
export interface Place {
  /** The start or end of a call, a printed line, or the last change to an item of the array. */
  at: 'start' | 'end' | 'print' | 'change';
  /** Which call, line or item, from 0. */
  index: number;
}

export function stepAt(replay: Replay, { at, index }: Place): number {
  if (at === 'print') return replay.output[index]!.step;
  if (at !== 'change') return replay.trace.call(index)[at];
  const first = replay.trace.call(0);
  const array = payloadOf(replay.argumentsOf(first)[0]!);
  const itemAt = (step: number): number => replay.contents(array, step).values[index]!;
  let step = first.end;
  while (step > first.start && itemAt(step - 1) === itemAt(step)) step--;
  return step;
}
