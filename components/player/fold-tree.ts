import type { Call, Trace } from '#engine/trace/trace.ts';

/** The most levels that are drawn at once. */
export const LEVELS = 8;

/** A subtree of up to this many calls is drawn whole. */
const WHOLE_UP_TO = 80;

/** A call on the way to the current one shows at most this many of its children. */
const MOST_CHILDREN = 7;

export interface TreeNode {
  call: Call;
  children: TreeNode[];
  /** The calls that this node stands for, besides its own: descendants, and siblings left out. */
  folded: number;
}

/**
 * The part of the recursion tree round the last call of `path`, which runs down from an outermost
 * call. A small tree comes out whole, and the same at every step.
 */
export function foldTree(trace: Trace, path: Call[]): TreeNode {
  const current = path.at(-1)!;
  const opened = path.find(({ size }) => size <= WHOLE_UP_TO);
  const deepest = opened ? deepestIn(trace, opened) : Infinity;
  const bottom = Math.max(LEVELS - 1, Math.min(deepest, current.depth + 2));

  function nodeFor(call: Call, whole: boolean): TreeNode {
    const onPath = path[call.depth]?.id === call.id;
    const open = whole || call.id === opened?.id;
    if (call.depth === bottom || !(open || onPath))
      return { call, children: [], folded: call.size - 1 };
    const calls = trace.children(call);
    if (open) return { call, children: calls.map((child) => nodeFor(child, true)), folded: 0 };

    const next = calls.findIndex(({ id }) => id === path[call.depth + 1]?.id);
    const from = Math.max(0, Math.min(next - (MOST_CHILDREN >> 1), calls.length - MOST_CHILDREN));
    const children = calls.slice(from, from + MOST_CHILDREN).map((child) => nodeFor(child, false));
    if (children.length > 0) {
      children[0]!.folded += total(calls.slice(0, from));
      children.at(-1)!.folded += total(calls.slice(from + MOST_CHILDREN));
    }
    return { call, children, folded: 0 };
  }

  return nodeFor(
    path[bottom - (LEVELS - 1)]!,
    opened !== undefined && opened.depth <= bottom - (LEVELS - 1),
  );
}

function deepestIn(trace: Trace, { id, size }: Call): number {
  return Math.max(...Array.from({ length: size }, (_, index) => trace.call(id + index).depth));
}

function total(calls: Call[]): number {
  return calls.reduce((sum, { size }) => sum + size, 0);
}
