import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Call } from '#engine/trace/trace.ts';
import { number } from '#components/controls/words.ts';
import type { TreeNode } from './fold-tree.ts';
import { useSize, type Extent } from './use-size.ts';

/** The drawing's units in one em. */
const EM = 14;

/** How far from a node a click still counts, and how much width a leaf needs for a label. */
const REACH = 1.2 * EM;
const LABEL_ROOM = 3.8 * EM;

const STATUSES = ['future', 'failed', 'returned', 'waiting', 'running'] as const;
export type Status = (typeof STATUSES)[number];

type Point = HierarchyPointNode<TreeNode>;

interface Props {
  root: TreeNode | null;
  statusOf: (call: Call) => Status;
  labelOf: (call: Call) => string | undefined;
  onPick: (call: Call) => void;
}

/** All the nodes of one status are one path, so a large tree is still ten shapes. */
export function TreeDrawing({ root, statusOf, labelOf, onPick }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element, { width: 48, height: 9 });
  const points = useMemo(() => (root ? layOut(root, size) : []), [root, size]);
  const [hovered, setHovered] = useState<Point | undefined>(undefined);
  const statuses = points.map(({ data }) => statusOf(data.call));
  const leaves = points.filter((point) => !point.children).length;
  const running = points[statuses.indexOf('running')];
  const pointed = points.find((point) => point === hovered);

  function pointUnder({ clientX, clientY }: MouseEvent): Point | undefined {
    const toDrawing = element.current!.querySelector('svg')!.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
    const away = (point: Point): number => Math.hypot(point.x - x, point.y - y);
    return points.filter((point) => away(point) < REACH).sort((a, b) => away(a) - away(b))[0];
  }

  const paths = (name: string, shape: (point: Point) => string): JSX.Element[] =>
    STATUSES.map((status) => (
      <path
        class={`${name} ${status}`}
        d={points.map((point, index) => (statuses[index] === status ? shape(point) : '')).join('')}
      />
    ));

  return (
    <div
      class="tree-drawing"
      ref={element}
      data-pointing={pointed !== undefined}
      onPointerMove={(event) => setHovered(pointUnder(event))}
      onPointerLeave={() => setHovered(undefined)}
      onClick={(event) => {
        const point = pointUnder(event);
        if (point) onPick(point.data.call);
      }}
    >
      <svg viewBox={`0 0 ${size.width * EM} ${size.height * EM}`} aria-hidden="true">
        {paths('branch', branchTo)}
        {pointed && <circle class="pointed" cx={pointed.x} cy={pointed.y} r={11} />}
        {running && <circle class="glow" cx={running.x} cy={running.y} r={11} />}
        {paths('node', nodeAt)}
        {leaves * LABEL_ROOM <= size.width * EM &&
          points.map(({ x, y, data }) => (
            <text x={x + 10} y={y} data-call={data.call.id}>
              {data.folded > 0 ? `+${number(data.folded)}` : labelOf(data.call)}
            </text>
          ))}
      </svg>
    </div>
  );
}

function layOut(root: TreeNode, { width, height }: Extent): Point[] {
  const points = tree<TreeNode>()
    .size([(width - 2) * EM, (height - 1.8) * EM])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25))(hierarchy(root))
    .descendants();
  for (const point of points) {
    point.x = Math.round(point.x + EM);
    point.y = Math.round(point.y + 0.8 * EM);
  }
  return points;
}

function branchTo({ x, y, parent }: Point): string {
  if (!parent) return '';
  const middle = (parent.y + y) / 2;
  return `M${parent.x} ${parent.y}C${parent.x} ${middle} ${x} ${middle} ${x} ${y}`;
}

/** A triangle if it stands for more calls, and otherwise a circle. */
function nodeAt({ x, y, data }: Point): string {
  return data.folded > 0
    ? `M${x} ${y - 5}l6 11h-12z`
    : `M${x - 5} ${y}a5 5 0 0 0 10 0a5 5 0 0 0-10 0`;
}
