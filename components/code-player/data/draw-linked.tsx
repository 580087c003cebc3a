// Objects that point at their own kind: a chain or a tree, with any other links as arrows.
import { hierarchy, tree } from 'd3-hierarchy';
import type { Point } from '#engine/coast/geometry.ts';
import { OBJECT, tagOf, type Value } from '#recording/ops.ts';
import { linkFields } from '../values.ts';
import type { TreeNode } from './blocks.ts';
import {
  Box,
  CELL,
  changeLook,
  itemWidth,
  Note,
  SMALL,
  widthOf,
  type Drawing,
  type Subject,
} from './parts.tsx';

const GAP = 22;
const LEVEL = 46;

type Spots = Map<Value, Point>;

function chainOf(root: TreeNode): TreeNode[] | null {
  const chain = [root];
  for (const { children } of chain) {
    const [next, other] = children.filter((child) => child !== null);
    if (other) return null;
    if (next) chain.push(next);
  }
  return chain;
}

/** A missing child keeps its place only beside one that is there, so that left is told from right. */
function spotsOfTree(root: TreeNode, width: number): Spots {
  const nodes = tree<TreeNode | null>()
    .nodeSize([width + 8, LEVEL])
    .separation(() => 1)(
      hierarchy<TreeNode | null>(root, (node) =>
        node?.children.some(Boolean) ? node.children : null,
      ),
    )
    .descendants();
  const left = Math.min(...nodes.map(({ x, data }) => (data ? x : Infinity)));
  return new Map(
    nodes.flatMap(({ x, y, data }) => (data ? [[data.value, [x - left, y]] as const] : [])),
  );
}

function arrow([x, y]: Point, [toX, toY]: Point, bend: number): string {
  const viaX = (x + toX) / 2;
  const viaY = (y + toY) / 2 + bend;
  const angle = Math.atan2(toY - viaY, toX - viaX);
  const barb = (turn: number): string =>
    `M${toX} ${toY}l${(-6 * Math.cos(angle + turn)).toFixed(1)} ${(-6 * Math.sin(angle + turn)).toFixed(1)}`;
  return `M${x} ${y}Q${viaX} ${viaY} ${toX} ${toY}${barb(0.5)}${barb(-0.5)}`;
}

export function drawLinked(subject: Subject): Drawing {
  const { block, data, layout, highlights, room } = subject;
  const root = block.root!;
  const nodes = [root];
  for (const { children } of nodes) nodes.push(...children.filter((child) => child !== null));
  const width = Math.max(...nodes.map(({ value }) => itemWidth({ text: data.nodeText(value) })));
  const links = linkFields(data, root.value);
  const leadsOn = (node: Value): Value[] => {
    const { keys, values } = data.contents(node);
    return values
      .filter((_, index) => links.includes(keys[index]!))
      .flatMap((held) => (data.kindOf(held) === 'list' ? data.contents(held).values : [held]));
  };
  // With `left` and `right`, or a list of children, even a single line of nodes is a tree.
  const isBranching =
    links.some((key) => /^(left|right)$/.test(data.text(key, 9))) ||
    data.contents(root.value).values.some((held) => data.kindOf(held) === 'list');
  const chain = isBranching ? null : chainOf(root);
  const across = Math.max(2, Math.floor((room - GAP) / (width + GAP)));
  const spots: Spots = chain
    ? new Map(
        chain.map(({ value }, index) => [
          value,
          [(index % across) * (width + GAP), Math.floor(index / across) * (LEVEL + 8)],
        ]),
      )
    : spotsOfTree(root, width);
  const top = 14;
  let right = 0;

  const picture = nodes.map(({ value, children }) => {
    const x = spots.get(value)![0];
    const y = spots.get(value)![1] + top;
    const middle = x + width / 2;
    const level = y + CELL / 2;
    right = Math.max(right, x + width);
    const arrows = leadsOn(value).map((target) => {
      const spot = spots.get(target);
      if (!spot) {
        if (tagOf(target) !== OBJECT) {
          if (chain?.at(-1)!.value !== value) return null;
          // The end of a chain is its base case, and so is worth seeing.
          const end = x + width + GAP;
          const text = data.text(target, 9);
          right = Math.max(right, end + 4 + widthOf(text, SMALL));
          return (
            <>
              <path class="link" d={arrow([x + width, level], [end, level], 0)} />
              <Note class="note start" x={end + 4} y={level + 3.5}>
                {text}
              </Note>
            </>
          );
        }
        // It leads into another block, or to nodes that there was no room for.
        const place = layout.places.get(target);
        right = Math.max(right, middle + widthOf(place?.name ?? '', SMALL) + 12);
        return (
          <Note
            class="note start"
            x={middle - 3}
            y={y + CELL + 11}
          >{`↳${place?.name ?? '…'}`}</Note>
        );
      }
      const toX = spot[0];
      const toY = spot[1] + top;
      const isChild = children.some((child) => child?.value === target);
      if (isChild && toY === y)
        return <path class="link" d={arrow([x + width, level], [toX, level], 0)} />;
      if (isChild)
        return <path class="link" d={arrow([middle, y + CELL], [toX + width / 2, toY], 0)} />;
      return (
        <path
          class="link other"
          d={arrow([middle - 4, y + CELL], [toX + width / 2 + 4, toY + CELL], 22)}
        />
      );
    });
    const names = highlights.pointers.get(value)?.join(', ');
    const look = highlights.changedNodes.has(value)
      ? changeLook(highlights)
      : names && 'pointed-at';
    return (
      <>
        {arrows}
        <Box
          x={x}
          y={y}
          width={width}
          item={{ text: data.nodeText(value) }}
          look={look}
          round={!chain}
        />
        {names && (
          <Note
            class="marker-name halo-text"
            x={Math.max(middle, widthOf(names, SMALL) / 2)}
            y={y - 4}
          >{`${names}▾`}</Note>
        )}
      </>
    );
  });
  return {
    width: right,
    height: Math.max(...[...spots.values()].map(([, y]) => y)) + top + CELL + 14,
    picture,
  };
}
