// The calls that the tree in the book's own player shows.
import type { Call, Trace } from '#engine/trace/trace.ts';
import type { CallHierarchy, FoldLimits } from './tree/fold.ts';

export const FOLD_LIMITS: FoldLimits = {
  wholeTree: 80,
  wholeSubtree: 80,
  children: 7,
  levels: 8,
  levelsAboveAnchor: Infinity,
};

export function outermostCalls(trace: Trace): Call[] {
  const calls: Call[] = [];
  for (let id = 0; id < trace.callCount; id += calls.at(-1)!.size) calls.push(trace.call(id));
  return calls;
}

/** The tree shows one outermost call at a time, with every call under it. */
export function callsUnder(trace: Trace, root: Call | undefined): CallHierarchy {
  return {
    outermost: root ? [root] : [],
    childrenOf: (call) => trace.children(call),
    sizeOf: ({ size }) => size,
  };
}
