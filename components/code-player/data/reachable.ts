// Which variables are in view at one step, and which objects they lead to.
import type { Call } from '#engine/trace/trace.ts';
import { OBJECT, tagOf, type Value } from '#recording/ops.ts';
import type { Variable } from '#recording/replay.ts';
import type { Snapshot } from '../values.ts';

const MOST_OBJECTS = 1500;

/** Only the newest of a deep stack's calls, and the oldest, bring their own data into view. */
export const MOST_FRAMES = 12;

export function shownFrames(stack: Call[]): Call[] {
  return stack.filter(({ depth }) => depth === 0 || depth > stack.length - MOST_FRAMES);
}

export function rootsAt(data: Snapshot, stack: Call[]): Pick<Variable, 'name' | 'value'>[] {
  const { replay, step } = data;
  // Once the run is over, what its last call was given and gave is still worth seeing.
  const ended =
    step === replay.lastStep && stack.length === 0 ? replay.outermost.at(-1) : undefined;
  const last = ended ?? stack.at(-1);
  const result = last && last.end <= step ? replay.resultOf(last) : null;
  return [
    ...replay.variables(undefined, step),
    ...shownFrames(stack).flatMap((call) =>
      replay.variables(call, step).filter(({ captured }) => !captured || call === last),
    ),
    ...(ended
      ? replay
          .argumentsOf(ended)
          .map((value, index) => ({ name: replay.functionOf(ended).parameters[index]!, value }))
      : []),
    ...(result ? [{ name: 'returned', value: result.value }] : []),
  ];
}

/** How many slots of other objects lead to each object that can be reached. */
export function countHolders(data: Snapshot, roots: Value[]): Map<Value, number> {
  const holders = new Map(roots.map((root) => [root, 0]));
  for (const [object] of holders) {
    const { keys, values } = data.contents(object);
    for (const held of data.kindOf(object) === 'map' ? [...keys, ...values] : values)
      if (tagOf(held) === OBJECT && (holders.has(held) || holders.size < MOST_OBJECTS))
        holders.set(held, (holders.get(held) ?? 0) + 1);
  }
  return holders;
}
