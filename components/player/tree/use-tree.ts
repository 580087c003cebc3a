import { useMemo } from 'preact/hooks';
import type { Call } from '#engine/trace/trace.ts';
import { foldKey, foldTree, type CallHierarchy, type FoldLimits } from './fold.ts';
import { layOutTree, type Layout, type Spacing } from './layout.ts';
import { callInDirection } from './navigation.ts';

/** What a call is doing at one step. Each is also a CSS class. */
export const STATUSES = ['future', 'failed', 'returned', 'waiting', 'running'] as const;
export type Status = (typeof STATUSES)[number];

interface Options {
  /** The tree is laid out again when `calls` or `spacing` is a new object, so memoise both. */
  calls: CallHierarchy;
  spacing: Spacing;
  limits: FoldLimits;
  /** The calls from an outermost one down to the call that the tree is centred on. */
  path: Call[];
  /** If no call is running, every arrow key goes to the last call of `path`. */
  running: Call | undefined;
  step: number;
  /** Whether a call that has ended counts as a failure. */
  hasFailed: (call: Call) => boolean;
  seek: (step: number) => void;
}

/** A recursion tree at one step, ready to draw. */
export interface Tree extends Layout {
  levelsAbove: number;
  statusOf: (call: Call) => Status;
  /** Moves the player to the start of a call. */
  goTo: (call: Call) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Folds and lays out a tree. It does so again only when a step changes which calls are drawn. */
export function useTree(options: Options): Tree {
  const { calls, spacing, limits, path, running, step, hasFailed, seek } = options;
  const key = foldKey(calls, path, limits);
  const { roots, levelsAbove } = useMemo(() => foldTree(calls, path, limits), [calls, limits, key]);
  const layout = useMemo(() => layOutTree(roots, spacing), [roots, spacing]);
  const goTo = (call: Call): void => seek(call.start);

  function statusOf(call: Call): Status {
    if (call.start > step) return 'future';
    if (call.end >= step) return call.id === running?.id ? 'running' : 'waiting';
    return hasFailed(call) ? 'failed' : 'returned';
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (path.length === 0 || !event.key.startsWith('Arrow') || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const target = running ? callInDirection(calls, path, event.key) : path.at(-1);
    if (target) goTo(target);
  }

  return { ...layout, levelsAbove, statusOf, goTo, onKeyDown };
}
