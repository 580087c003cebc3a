// Guesses which objects are the nodes of lists, trees and graphs, and what part each link plays.
import { group as groupBy } from 'd3-array';
import type { Value } from '#recording/ops.ts';
import { BACK, findEdges, LEFT, ONWARD, RIGHT, type Candidate, type Edge } from './edges.ts';
import { oncePerRun } from './past.ts';

/** Fields that are likely to say which node this is. */
const TITLE = /^[_#]*(val|value|key|data|name|item|id|label|elem|element|op|title|v)$/i;

export interface Link {
  field: string;
  /** −1 for the left, 1 for the right, and otherwise 0. */
  side: number;
  /** Its name does not say which side it is on. */
  isSideChosen?: boolean;
  /** It holds a list, a set or a map of nodes. */
  isMany: boolean;
  /** It undoes another link, as `parent` and `prev` do. */
  isBack: boolean;
}

/** Nodes of the sorts that link to each other. */
export interface Family {
  /** From left to right. */
  links: Link[];
  layout: 'chain' | 'tree' | 'graph';
  /** Whether its nodes are of several classes. */
  isMixed: boolean;
}

/** The nodes that are joined at some time in the run, and every link between them. */
export interface Group {
  nodes: Value[];
  edges: Edge[];
}

export interface NodeFacts {
  family: Family;
  group: Group;
  /** The field that names it. */
  title: string | undefined;
  /** Every link that ever led to it. */
  into: Edge[];
}

/** Gives each thing the same representative as all that it is joined to. */
function joinAll<Thing>(pairs: [Thing, Thing][]): (thing: Thing) => Thing {
  const leaders = new Map<Thing, Thing>();
  function leaderOf(thing: Thing): Thing {
    let leader = thing;
    while (leaders.has(leader)) leader = leaders.get(leader)!;
    for (let on = thing; on !== leader;) {
      const next = leaders.get(on)!;
      leaders.set(on, leader);
      on = next;
    }
    return leader;
  }
  for (const [a, b] of pairs)
    if (leaderOf(a) !== leaderOf(b)) leaders.set(leaderOf(b), leaderOf(a));
  return leaderOf;
}

function linksOf(edges: Edge[], members: Candidate[], isLettered: boolean): Link[] {
  const byField = groupBy(edges, ({ field }) => field);
  const links: Link[] = [...new Set(members.flatMap(({ fields }) => fields))]
    .filter(
      (field) => byField.has(field) || /^[_#]*(left|right|next|nxt$|prev|prv$|parent)/i.test(field),
    )
    .map((field) => ({
      field,
      side: isLettered ? 0 : Number(RIGHT.test(field)) - Number(LEFT.test(field)),
      isMany: byField.get(field)?.[0]!.via !== undefined,
      isBack: false,
    }));
  const made = (link: Link): Edge[] => byField.get(link.field) ?? [];
  const likeliestFirst = links
    .filter(({ side, field }) => side === 0 && !ONWARD.test(field))
    .reverse()
    .sort((a, b) => Number(a.isMany) - Number(b.isMany) || made(b).length - made(a).length)
    .sort((a, b) => Number(BACK.test(b.field)) - Number(BACK.test(a.field)));
  for (const link of likeliestFirst) {
    const others = links.filter((other) => other !== link && !other.isBack);
    const pairs = new Set(others.flatMap(made).map(({ from, to }) => `${to} ${from}`));
    const undone = made(link).filter(({ from, to }) => pairs.has(`${from} ${to}`)).length;
    const isUsual =
      BACK.test(link.field) && (undone > 0 || others.some(({ field }) => ONWARD.test(field)));
    link.isBack = others.length > 0 && (isUsual || undone > 0.8 * made(link).length);
  }
  const onward = links.filter(({ isBack }) => !isBack);
  if (
    onward.length === 2 &&
    onward.every(({ side, isMany }) => side === 0 && !isMany) &&
    !isLettered
  )
    onward.forEach((link, nth) => Object.assign(link, { side: 2 * nth - 1, isSideChosen: true }));
  return links.sort((a, b) => a.side - b.side);
}

function familyOf(edges: Edge[], members: Candidate[], isLettered: boolean): Family {
  const links = linksOf(edges, members, isLettered);
  const onward = links.filter(({ isBack }) => !isBack);
  const many = edges.filter(({ field, via }) => via && onward.some((link) => link.field === field));
  const shared = [...groupBy(many, ({ to }) => to).values()].filter((into) =>
    into.some(({ via }) => via!.holder !== into[0]!.via!.holder),
  );
  const isChain = onward.length === 1 && !onward[0]!.isMany && onward[0]!.side === 0;
  return {
    links,
    layout: shared.length > 0 ? 'graph' : isChain && !isLettered ? 'chain' : 'tree',
    isMixed: members.some(({ type }) => type !== members[0]!.type),
  };
}

/** What is known of each object that is a node. */
export const nodesOf = oncePerRun((replay) => {
  const { candidates, edges } = findEdges(replay);
  const sortOf = (node: Value): string => candidates.get(node)!.sort;
  const kinOf = joinAll(edges.map(({ from, to }) => [sortOf(from), sortOf(to)]));
  const groupOf = joinAll(edges.map(({ from, to }) => [from, to]));
  const into = groupBy(edges, ({ to }) => to);
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const byKin = groupBy(candidates.keys(), (node) => kinOf(sortOf(node)));
  const nodes = new Map<Value, NodeFacts>();

  for (const [kin, own] of groupBy(edges, ({ from }) => kinOf(sortOf(from)))) {
    const fields = new Set(own.map(({ field }) => field));
    const members = byKin.get(kin)!.filter((node) => {
      const { type, fields: has } = candidates.get(node)!;
      return (
        linked.has(node) || type !== '' || has.some((one) => one.length > 1 && fields.has(one))
      );
    });
    const family = familyOf(
      own,
      members.map((node) => candidates.get(node)!),
      candidates.get(own[0]!.from)!.isLettered,
    );
    const edgesByGroup = groupBy(own, ({ from }) => groupOf(from));
    for (const [leader, joined] of groupBy(members, groupOf)) {
      const group = { nodes: joined, edges: edgesByGroup.get(leader) ?? [] };
      for (const node of joined) {
        const plain = candidates
          .get(node)!
          .fields.filter((field) => family.links.every((link) => link.field !== field));
        const title = plain.find((field) => TITLE.test(field)) ?? plain[0];
        nodes.set(node, { family, group, title, into: into.get(node) ?? [] });
      }
    }
  }
  return nodes;
});
