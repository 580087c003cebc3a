import { runnerInNode } from '#sandbox/in-node.ts';
import { plainValue } from '#recording/plain.ts';
import { recordWith } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';

export const record = (code, call = '', more = {}) =>
  recordWith(runnerInNode, { language: 'js', code, call, ...more });

export const replayOf = async (code, call = '', more = {}) =>
  new Replay(await record(code, call, more));

/** A call's variables at a step, as ordinary data. With `withGlobals`, those too. */
export function variablesAt(
  replay,
  step,
  call = replay.trace.stackAt(step).at(-1),
  withGlobals = false,
) {
  const memo = new Map();
  return Object.fromEntries(
    [
      ...(withGlobals ? replay.variables(undefined, step) : []),
      ...replay.variables(call, step),
    ].map(({ name, value }) => [name, plainValue(replay, value, step, memo)]),
  );
}

/** Each step as its kind and its line. */
export const stepsOf = (replay) =>
  Array.from(
    { length: replay.lastStep - 1 },
    (_, index) => `${replay.trace.event(index + 1).label} ${replay.lineAt(index + 1)}`,
  );

export const FIB = `function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}`;

export const FILL = `function fill(ocean, row, col) {
  if (ocean[row]?.[col] !== 0) return 0;
  ocean[row][col] = 1;
  return 1 + fill(ocean, row - 1, col) + fill(ocean, row + 1, col) + fill(ocean, row, col - 1) + fill(ocean, row, col + 1);
}`;
export const OCEAN = 'Array.from({ length: 20 }, () => Array(30).fill(0))';
