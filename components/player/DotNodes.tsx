// The nodes of the tree in the book's own player: a dot for each call, with a label if there is room.
import type { JSX, TargetedMouseEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { Call } from '#engine/trace/trace.ts';
import { number } from '#components/controls/words.ts';
import { UNITS_PER_EM, type PlacedNode, type Spacing } from './tree/layout.ts';
import { pathsByStatus } from './tree/TreeView.tsx';
import type { Tree } from './tree/use-tree.ts';
import type { Extent } from './use-size.ts';

/** How far from a node a click still counts. */
const CLICK_RADIUS = 1.2 * UNITS_PER_EM;

/** The width that each leaf needs before any label is drawn. */
const LABEL_WIDTH = 3.8 * UNITS_PER_EM;

/** Spreads the dots over a pane, whose size is given in ems. */
export function dotSpacing({ width, height }: Extent): Spacing {
  return {
    kind: 'stretched',
    size: { width: width * UNITS_PER_EM, height: height * UNITS_PER_EM },
    area: {
      x: UNITS_PER_EM,
      y: 0.8 * UNITS_PER_EM,
      width: (width - 2) * UNITS_PER_EM,
      height: (height - 1.8) * UNITS_PER_EM,
    },
  };
}

interface Props {
  tree: Tree;
  labelOf: (call: Call) => string | undefined;
}

export function DotNodes({ tree, labelOf }: Props): JSX.Element {
  const { nodes } = tree;
  const [lastHovered, setHovered] = useState<PlacedNode | undefined>(undefined);
  const hovered = nodes.find((node) => node === lastHovered);
  const running = nodes.find(({ call }) => tree.statusOf(call) === 'running');
  const leaves = nodes.filter(({ children }) => children.length === 0).length;

  function nodeNear(event: TargetedMouseEvent<SVGGElement>): PlacedNode | undefined {
    const toDrawing = event.currentTarget.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
    const distance = (node: PlacedNode): number => Math.hypot(node.x - x, node.y - y);
    return nodes
      .filter((node) => distance(node) < CLICK_RADIUS)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  return (
    <g
      data-pointing={hovered !== undefined}
      onPointerMove={(event) => setHovered(nodeNear(event))}
      onPointerLeave={() => setHovered(undefined)}
      onClick={(event) => {
        const node = nodeNear(event);
        if (node) tree.goTo(node.call);
      }}
    >
      <rect width="100%" height="100%" fill="none" pointer-events="all" />
      {hovered && <circle class="pointed" cx={hovered.x} cy={hovered.y} r={11} />}
      {running && <circle class="glow" cx={running.x} cy={running.y} r={11} />}
      {pathsByStatus(tree, 'node', shapeOf)}
      {leaves * LABEL_WIDTH <= tree.width &&
        nodes.map(({ x, y, call, folded }) => (
          <text x={x + 10} y={y} data-call={call.id}>
            {folded > 0 ? `+${number(folded)}` : labelOf(call)}
          </text>
        ))}
    </g>
  );
}

/** A triangle if the node stands for more calls, and otherwise a circle. */
function shapeOf({ x, y, folded }: PlacedNode): string {
  return folded > 0 ? `M${x} ${y - 5}l6 11h-12z` : `M${x - 5} ${y}a5 5 0 0 0 10 0a5 5 0 0 0-10 0`;
}
