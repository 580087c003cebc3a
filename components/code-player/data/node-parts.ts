// What a node holds at one step: the ways to other nodes, and the fields that are its own.
import { OBJECT, tagged, tagOf, WHOLE, type Value } from '#recording/ops.ts';
import type { Snapshot } from '../values.ts';
import type { IsAlone } from './guesses/adjacency.ts';
import { fieldName } from './guesses/edges.ts';
import { nodesOf, type Link } from './guesses/families.ts';

export interface Way {
  link: Link;
  /** A node of the same group, or the language's word for nothing. */
  to: Value;
  /** If the field holds a list, a set or a map of nodes: that, and the key of this node in it. */
  via?: { holder: Value; key: Value };
}

export interface NodeParts {
  own: { field: string; key: Value; value: Value }[];
  ways: Way[];
  /** The lists, sets and maps that are drawn only as arrows. */
  holders: { key: Value; value: Value }[];
}

/** A list that nodes share is drawn by itself, and not as arrows. */
export function partsOf(data: Snapshot, node: Value, isAlone: IsAlone): NodeParts {
  const nodes = nodesOf(data.replay);
  const { family, group } = nodes.get(node)!;
  const isKin = (value: Value): boolean => nodes.get(value)?.group === group;
  const parts: NodeParts = { own: [], ways: [], holders: [] };
  const { keys, values } = data.contents(node);

  function holdsOnlyKin(holder: Value): boolean {
    if (tagOf(holder) !== OBJECT || nodes.has(holder) || !isAlone(holder)) return false;
    const inside = data.contents(holder);
    const kind = data.kindOf(holder);
    return (
      inside.size === 0 &&
      inside.values.every((one) => isKin(one) || (kind === 'list' && data.isNothing(one))) &&
      (kind === 'set' || inside.keys.every((key) => tagOf(key) !== OBJECT))
    );
  }

  for (const [index, value] of values.entries()) {
    const key = keys[index]!;
    const field = fieldName(data.replay, key);
    const link = family.links.find((one) => one.field === field);
    if (isKin(value) || (link && !link.isMany && data.isNothing(value)))
      parts.ways.push({
        link: link ?? { field, side: 0, isMany: false, isBack: false },
        to: value,
      });
    else if (link?.isMany && holdsOnlyKin(value)) {
      parts.holders.push({ key, value });
      const inside = data.contents(value);
      for (const [slot, to] of inside.values.entries())
        if (isKin(to))
          parts.ways.push({
            ...{ link, to },
            via: { holder: value, key: inside.keys[slot] ?? tagged(WHOLE, slot) },
          });
    } else parts.own.push({ field, key, value });
  }
  parts.ways.sort((a, b) => family.links.indexOf(a.link) - family.links.indexOf(b.link));
  return parts;
}

/**
 * Which of a group's nodes to draw, if there are more than `most`: those in `focus`, the way down to
 * them, and then the top of the structure.
 */
export function chooseNodes(
  data: Snapshot,
  members: Value[],
  focus: Value[],
  holders: Map<Value, number>,
  most: number,
): Value[] {
  if (members.length <= most) return members;
  const nodes = nodesOf(data.replay);
  const below = (node: Value): Value[] =>
    partsOf(data, node, () => true)
      .ways.filter(({ link, to }) => !link.isBack && nodes.has(to))
      .map(({ to }) => to);
  const above = (node: Value): Value | undefined =>
    nodes.get(node)!.into.find(({ from }) => holders.has(from) && below(from).includes(node))?.from;
  const chosen = new Set(focus.slice(0, most / 4));
  for (const node of chosen) {
    const parent = chosen.size < most / 2 ? above(node) : undefined;
    if (parent !== undefined) chosen.add(parent);
  }
  const add = (node: Value): unknown => chosen.size < most && chosen.add(node);
  [...chosen].flatMap(below).forEach(add);
  const fromTop = new Set([members[0]!, ...chosen]);
  for (const node of fromTop) {
    if (!add(node)) break;
    for (const child of below(node)) fromTop.add(child);
  }
  members.slice(0, 2 * most).forEach(add);
  return [...chosen];
}
