// Writes a call and its result.
import type { Call } from '#engine/trace/trace.ts';
import { ATOMS } from '#recording/ops.ts';
import type { Replay, Result } from '#recording/replay.ts';
import { Snapshot } from './values.ts';

export function nameOfCall(replay: Replay, call: Call): string {
  return replay.functionOf(call).name ?? 'callback';
}

/** Whether an argument is written out, or else the name that stands for it. */
export type Shown = boolean | string;

/** A call as it began: `fib(3)`. `shown` picks the arguments. */
export function callText(replay: Replay, call: Call, room = 16, shown: Shown[] = []): string {
  const data = new Snapshot(replay, call.start);
  const { around } = replay.functionOf(call);
  let text = '';
  for (const [index, value] of replay.argumentsOf(call).entries()) {
    const name = shown[index] ?? true;
    if (name === false) continue;
    const [before, after] = around?.[index] ?? ['', ''];
    const isSpread = before.endsWith('...') && data.kindOf(value) === 'list';
    const part = isSpread
      ? before.slice(0, -3) + data.text(value, room).slice(1, -1)
      : before + (name === true ? data.briefText(value, room) : name);
    text += (text && part ? ', ' : '') + part + after;
  }
  return `${nameOfCall(replay, call)}(${text})`;
}

const NO_RESULTS: (string | null)[] = [`${ATOMS.nothing}undefined`, `${ATOMS.nothing}void`];

/** What a call gave back, as that stood then. Null if it gave nothing. */
export function resultText(
  replay: Replay,
  { exit, value, step }: Result,
  room: number,
): string | null {
  if (exit === 'threw') return 'an error';
  return NO_RESULTS.includes(replay.atom(value))
    ? null
    : new Snapshot(replay, step).text(value, room);
}

export const isFailure = (replay: Replay, { exit, value }: Result): boolean =>
  exit === 'threw' || replay.atom(value)?.toLowerCase() === `${ATOMS.boolean}false`;
