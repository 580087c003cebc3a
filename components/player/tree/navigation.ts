// Finds the call that a tree is centred on, and the calls that the arrow keys lead to.
import type { Call } from '#engine/trace/trace.ts';
import type { CallHierarchy } from './fold.ts';

/** The path to show between calls: the outermost call that ended last, or else the first to come. */
export function pathBetweenCalls(outermost: Call[], step: number): Call[] {
  const nearest = outermost.findLast(({ start }) => start <= step) ?? outermost[0];
  return nearest ? [nearest] : [];
}

/** The call that an arrow key leads to from the last call of `path`, if there is one. */
export function callInDirection(calls: CallHierarchy, path: Call[], key: string): Call | undefined {
  const current = path.at(-1)!;
  const parent = path.at(-2);
  if (key === 'ArrowUp') return parent;
  if (key === 'ArrowDown') return calls.childrenOf(current)[0];
  const siblings = parent ? calls.childrenOf(parent) : calls.outermost;
  const index = siblings.findIndex(({ id }) => id === current.id);
  return siblings[index + (key === 'ArrowLeft' ? -1 : 1)];
}
