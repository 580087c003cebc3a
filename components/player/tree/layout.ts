// Gives each node of a folded tree its position in the drawing.
import { hierarchy, tree, type HierarchyPointNode, type TreeLayout } from 'd3-hierarchy';
import type { Extent } from '../use-size.ts';
import type { TreeNode } from './fold.ts';

/** Lengths are in the drawing's units. At a scale of 1, this many make one em. */
export const UNITS_PER_EM = 14;

/** The nodes are spread over a fixed area, however close together that puts them. */
export interface StretchedSpacing {
  kind: 'stretched';
  /** The size of the drawing. */
  size: Extent;
  /** The part of the drawing that holds the nodes' centres. */
  area: Extent & { x: number; y: number };
}

/** Each node has the room that it needs, and the drawing is as large as that makes it. */
export interface NaturalSpacing {
  kind: 'natural';
  widthOf: (node: TreeNode) => number;
  /** The least space between two nodes on one level. */
  gap: number;
  levelHeight: number;
  /** `top` and `bottom` are measured from the centres of the nodes, and `sides` from their edges. */
  margin: { top: number; bottom: number; sides: number };
}

export type Spacing = StretchedSpacing | NaturalSpacing;

export interface PlacedNode extends TreeNode {
  x: number;
  y: number;
  parent: PlacedNode | null;
}

export interface Layout extends Extent {
  /** Level by level, from the top. */
  nodes: PlacedNode[];
}

/** In a stretched tree, neighbours with different parents are this many times as far apart as siblings. */
const COUSIN_SEPARATION = 1.25;

type D3Node = HierarchyPointNode<TreeNode>;

/** The size of the drawing, and how to turn D3's `x` and a node's level into a position in it. */
interface Frame extends Extent {
  points: D3Node[];
  left: number;
  top: number;
  levelHeight: number;
}

export function layOutTree(roots: TreeNode[], spacing: Spacing): Layout {
  const { points, left, top, levelHeight, width, height } =
    spacing.kind === 'stretched' ? stretchedFrame(roots, spacing) : naturalFrame(roots, spacing);
  const placed = new Map<D3Node | null, PlacedNode>();
  for (const point of points) {
    placed.set(point, {
      ...point.data,
      x: Math.round(left + point.x),
      y: Math.round(top + levelOf(point) * levelHeight),
      parent: placed.get(point.parent) ?? null,
    });
  }
  return { nodes: [...placed.values()], width, height };
}

function stretchedFrame(roots: TreeNode[], { size, area }: StretchedSpacing): Frame {
  const points = arrange(
    roots,
    tree<TreeNode>()
      .size([area.width, 1])
      .separation((a, b) => (a.parent === b.parent ? 1 : COUSIN_SEPARATION)),
  );
  const levelHeight = area.height / Math.max(1, lastLevel(points));
  return { points, left: area.x, top: area.y, levelHeight, ...size };
}

function naturalFrame(roots: TreeNode[], spacing: NaturalSpacing): Frame {
  const { gap, levelHeight, margin } = spacing;
  // D3 asks about a node many times, and measuring one means writing its label.
  const widths = new Map<TreeNode, number>();
  function halfWidth({ data }: D3Node): number {
    if (!widths.has(data)) widths.set(data, spacing.widthOf(data));
    return widths.get(data)! / 2;
  }
  const points = arrange(
    roots,
    tree<TreeNode>()
      .nodeSize([1, 1])
      .separation((a, b) => halfWidth(a) + halfWidth(b) + gap),
  );
  const from = Math.min(0, ...points.map((point) => point.x - halfWidth(point))) - margin.sides;
  const to = Math.max(0, ...points.map((point) => point.x + halfWidth(point))) + margin.sides;
  const height = margin.top + lastLevel(points) * levelHeight + margin.bottom;
  return { points, left: -from, top: margin.top, levelHeight, width: to - from, height };
}

/** D3 lays out a single tree, so the roots hang from an extra node, which is then dropped. */
function arrange(roots: TreeNode[], layout: TreeLayout<TreeNode>): D3Node[] {
  const extra = { children: roots } as TreeNode;
  return layout(hierarchy(extra)).descendants().slice(1);
}

function levelOf({ depth }: D3Node): number {
  return depth - 1;
}

function lastLevel(points: D3Node[]): number {
  return Math.max(0, ...points.map(levelOf));
}
