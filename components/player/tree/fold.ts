// Chooses the calls that a recursion tree draws, and folds the others into them.
import type { Call } from '#engine/trace/trace.ts';

/** The calls that a tree may draw. A player can leave some of its run's calls out. */
export interface CallHierarchy {
  outermost: Call[];
  childrenOf: (call: Call) => Call[];
  /** The number of calls in the subtree of `call`, counting `call` itself. */
  sizeOf: (call: Call) => number;
}

/** How much of a tree is drawn at once. A limit on levels may be `Infinity`. */
export interface FoldLimits {
  /** A tree with up to this many calls is drawn whole. */
  wholeTree: number;
  /** In a larger tree, the current call's subtree is drawn whole if it has up to this many calls. */
  wholeSubtree: number;
  /** The most children that any other call on the path shows. */
  children: number;
  /** The most levels in all. */
  levels: number;
  /** The most levels above the anchor, which `anchorDepth` finds. */
  levelsAboveAnchor: number;
}

export interface TreeNode {
  call: Call;
  children: TreeNode[];
  /** The calls that this node stands for, besides its own: descendants, and siblings left out. */
  folded: number;
}

export interface FoldedTree {
  roots: TreeNode[];
  /** How many levels above the roots are left out. */
  levelsAbove: number;
}

/** When levels must be left out, this many are kept below the current call. */
const LEVELS_BELOW = 2;

/**
 * The part of the tree round the current call. `path` runs from an outermost call down to that
 * call, so a call's depth is its index in `path`.
 */
export function foldTree(calls: CallHierarchy, path: Call[], limits: FoldLimits): FoldedTree {
  if (path.length === 0) return { roots: [], levelsAbove: 0 };
  const anchor = anchorDepth(calls, path, limits);
  const anchorIsWhole = anchor < 0 || calls.sizeOf(path[anchor]!) <= limits.wholeSubtree;
  const belowAnchor = anchor < 0 ? calls.outermost : calls.childrenOf(path[anchor]!);
  const deepest = anchorIsWhole ? anchor + countLevels(calls, belowAnchor) : Infinity;
  const lowestWanted = Math.min(deepest, path.length - 1 + LEVELS_BELOW);
  const top = Math.max(0, anchor - limits.levelsAboveAnchor, lowestWanted + 1 - limits.levels);
  const bottom = top + limits.levels - 1;

  /** Whether the children of the call at this depth of the path are drawn with no folding. */
  const isWholeAt = (depth: number): boolean => anchorIsWhole && depth >= anchor;

  function nodeFor(call: Call, depth: number, inWholeSubtree: boolean): TreeNode {
    const onPath = path[depth]?.id === call.id;
    if (depth === bottom || !(inWholeSubtree || onPath))
      return { call, children: [], folded: calls.sizeOf(call) - 1 };
    const whole = inWholeSubtree || isWholeAt(depth);
    return { call, children: nodesFor(calls.childrenOf(call), depth + 1, whole), folded: 0 };
  }

  /** The siblings that are too far from the path are folded into the first and last nodes. */
  function nodesFor(siblings: Call[], depth: number, whole: boolean): TreeNode[] {
    if (whole) return siblings.map((call) => nodeFor(call, depth, true));
    const onPath = siblings.findIndex(({ id }) => id === path[depth]?.id);
    const centred = onPath - Math.floor(limits.children / 2);
    const from = Math.max(0, Math.min(centred, siblings.length - limits.children));
    const to = from + limits.children;
    const nodes = siblings.slice(from, to).map((call) => nodeFor(call, depth, false));
    if (nodes.length > 0) {
      nodes[0]!.folded += countCalls(calls, siblings.slice(0, from));
      nodes.at(-1)!.folded += countCalls(calls, siblings.slice(to));
    }
    return nodes;
  }

  const roots = top === 0 ? calls.outermost : [path[top]!];
  return { roots: nodesFor(roots, top, isWholeAt(top - 1)), levelsAbove: top };
}

/** `foldTree` gives the same tree for any two paths that have the same key. */
export function foldKey(calls: CallHierarchy, path: Call[], limits: FoldLimits): number | null {
  const depth = limits.levels === Infinity ? anchorDepth(calls, path, limits) : path.length - 1;
  return path[depth]?.id ?? null;
}

/**
 * The anchor is the first call on the path whose subtree is small enough to draw whole, or else the
 * current call. Its depth is -1 if the whole tree is small enough.
 */
function anchorDepth(calls: CallHierarchy, path: Call[], limits: FoldLimits): number {
  const { outermost } = calls;
  // The first test saves adding up thousands of outermost calls at every step.
  if (outermost.length <= limits.wholeTree && countCalls(calls, outermost) <= limits.wholeTree)
    return -1;
  const depth = path.findIndex((call) => calls.sizeOf(call) <= limits.wholeSubtree);
  return depth < 0 ? path.length - 1 : depth;
}

function countLevels(calls: CallHierarchy, roots: Call[]): number {
  return Math.max(0, ...roots.map((call) => 1 + countLevels(calls, calls.childrenOf(call))));
}

function countCalls(calls: CallHierarchy, roots: Call[]): number {
  return roots.reduce((sum, call) => sum + calls.sizeOf(call), 0);
}
