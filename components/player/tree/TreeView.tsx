import type { ComponentChildren, JSX, RefObject } from 'preact';
import type { PlacedNode } from './layout.ts';
import type { Camera } from './use-camera.ts';
import { STATUSES, type Tree } from './use-tree.ts';
import './tree.css';

/** How the line from a call's parent to the call is drawn. */
export interface BranchStyle {
  /** How far above the call the curve's two control points are, as shares of the level's height. */
  bend: [underParent: number, overChild: number];
  /** Whether all the branches of one status are one path, which is faster to draw. */
  merged: boolean;
}

interface Props {
  tree: Tree;
  class: string;
  element: RefObject<HTMLDivElement>;
  branches: BranchStyle;
  /** With a camera the drawing is zoomed and scrolled. Without one, style sheets give its size. */
  camera?: Camera;
  /** The name under which the reader can save the drawing, if it can be saved. */
  picture?: string;
  /** The id of the running call, for the `data-call` attribute. */
  call?: number | null;
  /** The nodes, which are drawn over the branches. */
  children: ComponentChildren;
}

/** Draws a recursion tree's branches under a player's own nodes, and takes the arrow keys. */
export function TreeView(props: Props): JSX.Element {
  const { tree, branches, camera } = props;
  const shapeOf = (node: PlacedNode): string => branchTo(node, branches);
  return (
    <div
      class={props.class}
      ref={props.element}
      data-call={props.call}
      tabIndex={0}
      role="application"
      aria-label="Recursion tree. Up goes to the caller, down to the first call made, left and right to the calls beside this one."
      onKeyDown={tree.onKeyDown}
      {...camera?.handlers}
    >
      <svg
        data-picture={props.picture}
        viewBox={`0 0 ${tree.width} ${tree.height}`}
        style={camera && { '--width': `${camera.width}em` }}
        aria-hidden="true"
      >
        {branches.merged
          ? pathsByStatus(tree, 'branch', shapeOf)
          : tree.nodes.map(
              (node) =>
                node.parent && (
                  <path class={`branch ${tree.statusOf(node.call)}`} d={shapeOf(node)} />
                ),
            )}
        {props.children}
      </svg>
    </div>
  );
}

/** One path for each status, which holds the shapes of all the nodes that have that status. */
export function pathsByStatus(
  { nodes, statusOf }: Tree,
  className: string,
  shapeOf: (node: PlacedNode) => string,
): JSX.Element[] {
  const shapes = new Map(STATUSES.map((status) => [status, '']));
  for (const node of nodes) {
    const status = statusOf(node.call);
    shapes.set(status, shapes.get(status)! + shapeOf(node));
  }
  return Array.from(shapes, ([status, d]) => <path class={`${className} ${status}`} d={d} />);
}

function branchTo({ x, y, parent }: PlacedNode, { bend }: BranchStyle): string {
  if (!parent) return '';
  const [underParent, overChild] = bend.map((share) => y - share * (y - parent.y));
  return `M${parent.x} ${parent.y}C${parent.x} ${underParent} ${x} ${overChild} ${x} ${y}`;
}
