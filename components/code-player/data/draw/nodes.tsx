// Nodes and the arrows between them: a chain, a tree or a graph.
import { extent, group } from 'd3-array';
import type { JSX } from 'preact';
import type { Point } from '#engine/coast/geometry.ts';
import { nodesOf } from '../guesses/families.ts';
import {
  changeLook,
  curve,
  headOf,
  LINE,
  Note,
  widthOf,
  type Drawing,
  type Subject,
} from '../parts.tsx';
import type { Arrow, Id, NodesScene } from '../scene/scene.ts';
import { arrangeChain } from './arrange-chain.ts';
import { arrangeGraph } from './arrange-graph.ts';
import { areNamed, arrangeTree } from './arrange-tree.ts';
import { arrowText, type Size } from './arrange.ts';
import { flagOf, linesOf, NodeBox, sizeOf } from './node.tsx';

/** How far two arrows between the same nodes are from the line between them. */
const LANE = 5;
const BEND = 30;

/** Where the line from a node's middle towards a point leaves the node. */
function rimOf([x, y]: Point, { width, height }: Size, [toX, toY]: Point, isRound: boolean): Point {
  const across = Math.abs(toX - x) / (width / 2 + 1);
  const down = Math.abs(toY - y) / (height / 2 + 1);
  const reach = isRound && width < 1.6 * height ? Math.hypot(across, down) : Math.max(across, down);
  return [x + (toX - x) / reach, y + (toY - y) / reach];
}

export function drawNodes(scene: NodesScene, subject: Subject): Drawing {
  const { block, data, highlights, room } = subject;
  const facts = block.nodes && nodesOf(data.replay).get(block.value)!;
  const kind =
    block.shape === 'graph' ? 'graph' : facts!.family.layout === 'chain' ? 'chain' : 'tree';
  const flag = flagOf(scene.nodes);
  const lines = new Map(scene.nodes.map((node) => [node.id, linesOf(node, flag)]));
  const sizes = new Map([...lines].map(([id, own]) => [id, sizeOf(own)]));
  const { spots, ends, straight } = {
    chain: () => arrangeChain(scene, sizes, { ...facts!, room }),
    tree: () => arrangeTree(scene, sizes, facts!.family),
    graph: () => arrangeGraph(scene, sizes, subject),
  }[kind]();
  const isRound = kind !== 'chain';
  const isNamed = kind === 'tree' ? areNamed(facts!.family) : (facts?.family.links.length ?? 0) > 1;
  const notes = new Set(flag ? [`✓: ${flag} is true`] : []);

  const xs = extent(spots.values(), ([x]) => x) as Point;
  const ys = extent(spots.values(), ([, y]) => y) as Point;
  // There is always room for a pointer's name, so that the picture stays still as it comes and goes.
  const bounds = { left: xs[0] - 22, right: xs[1] + 22, top: ys[0] - 28, bottom: ys[1] + 20 };
  function include([x, y]: Point, width: number, height: number): void {
    bounds.left = Math.min(bounds.left, x - width / 2);
    bounds.right = Math.max(bounds.right, x + width / 2);
    bounds.top = Math.min(bounds.top, y - height / 2);
    bounds.bottom = Math.max(bounds.bottom, y + height / 2);
  }
  const words: JSX.Element[] = [];
  function write(text: string, at: Point, look = 'note'): void {
    if (!text) return;
    include(at, widthOf(text), LINE);
    words.push(
      <Note class={`${look} halo-text`} x={at[0]} y={at[1] + 4}>
        {text}
      </Note>,
    );
  }
  // Arrows of one look are one path, which is much quicker to draw.
  const paths = new Map<string, string>();
  const add = (look: string, d: string): unknown => paths.set(look, (paths.get(look) ?? '') + d);
  const between = group(scene.arrows, ({ from, to }) => `${from}\n${to}`);
  const walked = new Set(highlights.path.map((id, at) => `${highlights.path[at - 1]}\n${id}`));

  const below = new Map<Id, number>();
  function writeBelow(id: Id, text: string): void {
    const [x, y] = spots.get(id)!;
    const count = below.set(id, (below.get(id) ?? 0) + 1).get(id)!;
    write(text, [
      x,
      y + sizes.get(id)!.height / 2 + count * LINE + (kind === 'chain' && isNamed ? 6 : -5),
    ]);
  }

  function drawEnd(arrow: Arrow): void {
    const { from, link, end } = arrow;
    const [x, y] = spots.get(from)!;
    const size = sizes.get(from)!;
    const place = ends.get(arrow);
    const isNothing = !/^[⟨…]/.test(end!);
    if (place) {
      const lane = isNamed ? y - LANE : y;
      const points: Point[] = [
        [x + size.width / 2, lane],
        [place[0], lane],
      ];
      add('link', curve(points) + headOf(points));
      write(end!, [place[0] + 3 + widthOf(end!) / 2, lane]);
      write(arrowText(arrow, isNamed), [(points[0]![0] + place[0]) / 2, lane - 9]);
    } else if (kind === 'tree' && link!.side !== 0 && !isNamed) {
      const tip: Point = [x + link!.side * 13, y + size.height / 2 + 5];
      add('link stub', curve([rimOf([x, y], size, tip, true), tip]));
      if (isNothing) add('link dot', `M${tip.join(' ')}h0`);
      else write(end!, [tip[0], tip[1] + 3]);
    } else if (kind === 'tree' && link!.isBack && isNothing) notes.add(`dashed: ${link!.field}`);
    else writeBelow(from, `${link!.field}${isNothing ? ':' : '→'}${end!}`);
  }

  function drawArrow(arrow: Arrow): void {
    const { from, link } = arrow;
    const to = arrow.to!;
    const start = spots.get(from)!;
    const end = spots.get(to)!;
    const alike = between.get(`${from}\n${to}`)!;
    const opposite = between.get(`${to}\n${from}`) ?? [];
    const nth = alike.indexOf(arrow);
    const isOnPath = (one: Arrow): boolean =>
      !one.link?.isBack && walked.has(`${one.from}\n${one.to}`);
    const look = `link${link?.isBack ? ' back' : ''}${isOnPath(arrow) ? ' on-path' : ''}`;
    const undoes = kind === 'tree' && link!.isBack && opposite.some((one) => straight.has(one));
    const isStraight = (straight.has(arrow) && (kind === 'chain' || nth === 0)) || undoes;
    // In a tree, an arrow that is no branch has no side to name it.
    const text = undoes ? '' : arrowText(arrow, isNamed || (kind === 'tree' && !isStraight));
    if (undoes) notes.add(`dashed: ${link!.field}`);

    if (from === to) {
      const [x, y] = [start[0] + sizes.get(from)!.width / 2 - 4, start[1] + 9];
      const points: Point[] = [
        [x - 9, y + 4],
        [x - 6, y + 30],
        [x + 24, y + 14],
        [x + 2, y],
      ];
      add(look, curve(points) + headOf(points));
      include([x, y + 10], 30, 24);
      write(text, [x + 14 + widthOf(text) / 2, y + 16]);
      return;
    }
    const isBothWays =
      kind === 'graph' &&
      alike.length === 1 &&
      opposite.length === 1 &&
      arrowText(opposite[0]!, isNamed) === text;
    if (isBothWays) notes.add('a line with no arrowhead goes both ways');
    if (isBothWays && String(from) > String(to) && !isOnPath(arrow)) return;

    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    const side: Point = [(end[1] - start[1]) / length, (start[0] - end[0]) / length];
    const aside = ([x, y]: Point, by: number): Point => [x + side[0] * by, y + side[1] * by];
    const middle: Point = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
    if (kind === 'chain' && !isStraight && start[1] !== end[1]) {
      // From one line of a chain to another, it keeps to the space between the lines.
      const way = Math.sign(end[1] - start[1]);
      const shift = link!.isBack ? 8 : -8;
      const out: Point = [start[0] + shift, start[1] + (way * sizes.get(from)!.height) / 2];
      const into: Point = [end[0] + shift, end[1] - (way * sizes.get(to)!.height) / 2];
      const points: Point[] = [
        out,
        [out[0], out[1] + way * 30],
        [into[0], into[1] - way * 30],
        into,
      ];
      add(look, curve(points) + headOf(points));
      write(text, [middle[0] + 4 * shift, middle[1]]);
    } else if (isStraight) {
      const isShared =
        !isBothWays && (kind === 'tree' ? undoes : opposite.length + alike.length > 1 || isNamed);
      // In a chain the onward link is always the upper one, whichever way it points.
      const lane =
        kind === 'chain' && isNamed
          ? Math.sign(side[1]) * (link!.isBack ? LANE : -LANE)
          : isShared
            ? LANE
            : 0;
      const points = [
        rimOf(start, sizes.get(from)!, end, isRound),
        rimOf(end, sizes.get(to)!, start, isRound),
      ].map((point) => aside(point, lane));
      add(look, curve(points) + (isBothWays && !isOnPath(arrow) ? '' : headOf(points)));
      write(text, aside(middle, lane * 2.8), kind === 'chain' ? 'note' : 'edge-name');
    } else {
      const bend =
        (kind === 'chain' ? Math.sign(side[1]) * (link!.isBack ? 2 : 1.5) : 1) *
        (BEND + nth * LINE * 2);
      const via = aside(middle, bend * (1 + length / 600));
      const points = [
        rimOf(
          start,
          sizes.get(from)!,
          kind === 'chain' ? [start[0] + (end[0] - start[0]) / 40, via[1]] : via,
          isRound,
        ),
        via,
        rimOf(
          end,
          sizes.get(to)!,
          kind === 'chain' ? [end[0] - (end[0] - start[0]) / 40, via[1]] : via,
          isRound,
        ),
      ];
      const peak: Point = [
        (points[0]![0] + 2 * via[0] + points[2]![0]) / 4,
        (points[0]![1] + 2 * via[1] + points[2]![1]) / 4,
      ];
      add(link?.isBack ? look : `${look} other`, curve(points) + headOf(points));
      include(peak, 4, 4);
      write(text, peak);
    }
  }
  for (const arrow of scene.arrows) (arrow.to === null ? drawEnd : drawArrow)(arrow);

  const onPath = new Set(highlights.path);
  const boxes = scene.nodes.map(({ id, moreArrows }) => {
    const at = spots.get(id)!;
    const size = sizes.get(id)!;
    const names = highlights.pointers.get(id)?.join(', ');
    include([at[0], at[1] - LINE / 2], size.width + 2, size.height + LINE + 4);
    // A name stands clear of the branch that comes down to its node.
    const parent =
      kind === 'tree' && scene.arrows.find((one) => one.to === id && straight.has(one));
    const way = parent ? Math.sign(at[0] - spots.get(parent.from)![0]) || 1 : 0;
    if (names)
      write(
        way > 0 ? `▾${names}` : `${names}▾`,
        [at[0] + way * (widthOf(names) / 2 + 6), at[1] - size.height / 2 - 7],
        'marker-name',
      );
    if (moreArrows > 0) writeBelow(id, `…${moreArrows}`);
    const look = [
      highlights.visited.has(id) && 'visited',
      onPath.has(id) && 'on-path',
      highlights.changedNodes.has(id) ? changeLook(highlights) : names && 'pointed-at',
    ];
    return (
      <NodeBox
        {...{ at, size, isRound }}
        id={String(id)}
        lines={lines.get(id)!}
        look={look.filter(Boolean).join(' ')}
      />
    );
  });

  const marked = [
    ...highlights.changedNodes,
    ...highlights.path.slice(-1),
    ...highlights.pointers.keys(),
  ];
  const focus = marked.map((id) => spots.get(id)).find(Boolean);
  return {
    width: bounds.right - bounds.left,
    height: bounds.bottom - bounds.top,
    picture: (
      <g transform={`translate(${-bounds.left} ${-bounds.top})`}>
        {[...paths].map(([look, d]) => (
          <path key={look} class={look} d={d} />
        ))}
        <g>{boxes}</g>
        <g>{words}</g>
      </g>
    ),
    focus: focus && [focus[0] - bounds.left, focus[1] - bounds.top],
    notes: [...notes, ...highlights.notes],
  };
}
