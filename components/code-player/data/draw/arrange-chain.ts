// Puts the nodes of a linked list in lines. They stay in their places while their arrows turn round.
import type { Point } from '#engine/coast/geometry.ts';
import type { Value } from '#recording/ops.ts';
import type { Family, Group } from '../guesses/families.ts';
import { widthOf } from '../parts.tsx';
import type { Arrow, NodesScene } from '../scene/scene.ts';
import type { Id } from '../walk-marks.ts';
import type { Arrangement, Size } from './arrange.ts';

/** In a longer list than this, only the links of the moment give the order. */
const MOST_ORDERED = 500;

const MOST_IN_RING = 8;

const orders = new WeakMap<Group, Map<Id, number>>();

/** The order in which the run first joined the nodes up. */
function firstOrder(group: Group, { links }: Family): Map<Id, number> {
  if (orders.has(group)) return orders.get(group)!;
  const lines = new Map<Value, Value[]>(group.nodes.map((node) => [node, [node]]));
  const onward = links.find(({ isBack }) => !isBack)!.field;
  for (const { from, to, field } of group.nodes.length > MOST_ORDERED ? [] : group.edges) {
    const before = lines.get(from)!;
    const after = lines.get(to)!;
    if (before === after || field !== onward) continue;
    const joined = before.length === 1 ? after : before;
    if (before.length === 1) after.splice(after.indexOf(to), 0, from);
    else before.splice(before.indexOf(from) + 1, 0, ...after);
    for (const node of joined) lines.set(node, joined);
  }
  const order = [...new Set(lines.values())].flat();
  return orders.set(group, new Map(order.map((node, at) => [node, at]))).get(group)!;
}

/** The pieces that the links of the moment make, each from its first node. */
function piecesOf(ids: Id[], onward: Arrow[]): Id[][] {
  const next = new Map(onward.map(({ from, to }) => [from, to]));
  const led = new Set(next.values());
  const seen = new Set<Id>();
  return [...ids.filter((id) => !led.has(id)), ...ids].flatMap((first) => {
    const piece: Id[] = [];
    for (let id: Id | null | undefined = first; id != null && !seen.has(id); id = next.get(id)) {
      seen.add(id);
      piece.push(id);
    }
    return piece.length > 0 ? [piece] : [];
  });
}

/** Clockwise from the top left, with about `pitch` from each node to the next. */
function ringOf(ids: Id[], pitch: Size, arrows: Arrow[]): Arrangement {
  const turn = (2 * Math.PI) / ids.length;
  const reach = 0.55 / Math.sin(turn / 2);
  const spots = ids.map((id, at): [Id, Point] => [
    id,
    [
      reach * pitch.width * Math.sin((at - 0.5) * turn),
      -reach * pitch.height * Math.cos((at - 0.5) * turn),
    ],
  ]);
  return { spots: new Map(spots), ends: new Map(), straight: new Set(arrows), isRing: true };
}

export function arrangeChain(
  { nodes, arrows }: NodesScene,
  sizes: Map<Id, Size>,
  { group, family, room }: { group: Group; family: Family; room: number },
): Arrangement {
  const order = firstOrder(group, family);
  const ids = nodes.map(({ id }) => id).sort((a, b) => order.get(a)! - order.get(b)!);
  const onward = arrows.filter(({ link }) => !link!.isBack);
  const isNear = ({ from, to }: Arrow): boolean =>
    to === null || [0, 1, ids.length - 1].includes(Math.abs(ids.indexOf(from) - ids.indexOf(to)));

  const isNamed = family.links.length > 1;
  const gap = isNamed ? Math.max(...family.links.map(({ field }) => widthOf(field))) + 14 : 24;
  const width = Math.max(...[...sizes.values()].map((size) => size.width));
  const height = Math.max(...[...sizes.values()].map((size) => size.height));
  const across = Math.max(isNamed ? 2 : 1, Math.floor((room + gap - 16) / (width + gap)));
  const linked = piecesOf(ids, onward);
  const closes = (piece: Id[]): boolean =>
    onward.some(({ from, to }) => from === piece.at(-1) && to === piece[0]);
  if (ids.length <= MOST_IN_RING && linked.some((piece) => piece.length > 2 && closes(piece)))
    return ringOf(linked.flat(), { width: width + gap, height: height + 44 }, arrows);

  // The first order is kept while it needs no long arrow, and has a line for each piece if it must wrap.
  const isJoined = (a: Id, b: Id): boolean =>
    onward.some(({ from, to }) => (from === a && to === b) || (from === b && to === a));
  const starts = ids.flatMap((id, at) =>
    at === 0 || (ids.length > across && !isJoined(ids[at - 1]!, id)) ? at : [],
  );
  const pieces = onward.every(isNear)
    ? starts.map((at, nth) => ids.slice(at, starts[nth + 1]))
    : linked;
  const spots = new Map<Id, Point>();
  const ends = new Map<Arrow, Point>();
  let line = 0;
  for (const piece of pieces) {
    for (const [at, id] of piece.entries())
      spots.set(id, [
        (at % across) * (width + gap),
        (line + Math.floor(at / across)) * (height + (isNamed ? 62 : 44)),
      ]);
    line += Math.ceil(piece.length / across);
    // The end of a chain is its base case, and so is worth seeing.
    const last = onward.find(({ from, to }) => from === piece.at(-1) && to === null);
    const [x, y] = spots.get(piece.at(-1)!)!;
    if (last && x + width + gap + widthOf(last.end!) + 12 <= room)
      ends.set(last, [x + sizes.get(last.from)!.width / 2 + gap, y]);
  }
  const straight = arrows.filter(({ from, to }) => {
    const start = spots.get(from)!;
    const end = to === null ? undefined : spots.get(to);
    return end?.[1] === start[1] && Math.abs(end[0] - start[0]) === width + gap;
  });
  return { spots, ends, straight: new Set(straight) };
}
