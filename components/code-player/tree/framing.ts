// Keeps the tree readable in a pane that is too small for all of it.
import type { Replay } from '#recording/replay.ts';
import { foldTree } from '#components/player/tree/fold.ts';
import { layOutTree, UNITS_PER_EM, type PlacedNode } from '#components/player/tree/layout.ts';
import type { Box } from '#components/player/tree/use-camera.ts';
import type { Extent } from '#components/player/use-size.ts';
import { FOLD_LIMITS, type CallTree } from './call-tree.ts';
import { FONT_SIZE, HEIGHT, pillSpacing, roomFor } from './PillNodes.tsx';

/** The scale that makes a label 12 px where an em is 14 px, with a little over for rounding. */
export const READABLE = 12.02 / FONT_SIZE;

/** A tree keeps its functions' names while it is at most this many times as wide as its pane. */
const WIDEST_NAMED = 1.25;

/** Gives the test for a pane's size. It holds for the whole run, so no label changes as it plays. */
export function needsBriefLabels(replay: Replay, calls: CallTree): (pane: Extent) => boolean {
  if (calls.total > FOLD_LIMITS.wholeTree) return () => true;
  const { roots } = foldTree(calls, calls.outermost.slice(0, 1), FOLD_LIMITS);
  const ems = (layOutTree(roots, pillSpacing(replay, false)).width * READABLE) / UNITS_PER_EM;
  return ({ width }) => ems > WIDEST_NAMED * width;
}

/** The room that is kept round a node, so that its branches can be seen to lead on. */
const MARGIN = 10;
const MOST_CALLERS = 3;

/** A node with its nearest callers, then with fewer of them, and last the node alone. */
export function focusOn(replay: Replay, node: PlacedNode, brief: boolean): Box[] {
  const boxes: Box[] = [];
  for (let at: PlacedNode | null = node; at && boxes.length <= MOST_CALLERS; at = at.parent) {
    const half = roomFor(replay, at, brief) / 2 + MARGIN;
    boxes.unshift({
      left: Math.min(at.x - half, boxes[0]?.left ?? Infinity),
      right: Math.max(at.x + half, boxes[0]?.right ?? 0),
      top: at.y - HEIGHT / 2 - 4,
      bottom: node.y + HEIGHT / 2 + MARGIN,
    });
  }
  return boxes;
}
