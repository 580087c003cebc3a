// Finds every link that a run ever made from an object to another of its own sort.
import { ATOMS, payloadOf, type Kind, type Value } from '#recording/ops.ts';
import type { Replay } from '#recording/replay.ts';
import { MOST_KEYS, pastsOf } from './past.ts';

export const LEFT = /^[_#]*(left|l$|lo$|lhs$|l_?[cC]hild|lc$|smaller)|Left/;
export const RIGHT = /^[_#]*(right|r$|hi$|rhs$|r_?[cC]hild|rc$|larger|bigger)|Right/;
export const BACK = /^[_#]*(parent|prev|prv$|up$|back$)/i;
export const ONWARD = /^[_#]*(next|nxt$|left|right|child|kids$)/i;
const LETTER = /^[\p{L}\d]$/u;

export interface Edge {
  from: Value;
  to: Value;
  field: string;
  /** If the field holds a list, a set or a map of nodes: that, and the key of this node in it. */
  via?: { holder: Value; key: Value };
  at: number;
}

export interface Candidate {
  kind: Kind;
  type: string;
  fields: string[];
  /** Objects of one sort have one class, or else the same first field. */
  sort: string;
  /** Its keys are letters, and each leads to another object like it. */
  isLettered: boolean;
}

/** A field's name, or a key's characters. */
export function fieldName(replay: Replay, key: Value): string {
  return replay.atom(key)?.slice(1) ?? String(payloadOf(key));
}

/** Records, and maps that are used as records. */
function candidatesOf(replay: Replay): Map<Value, Candidate> {
  const pasts = pastsOf(replay);
  const found = new Map<Value, Candidate>();
  for (const [object, { keys, held }] of pasts) {
    const { kind, type: typeAtom } = replay.heap.objects[payloadOf(object)]!;
    const isWorded = (key: Value): boolean =>
      ([ATOMS.string, ATOMS.character] as unknown[]).includes(replay.atom(key)?.[0]);
    if (kind !== 'record' && !(kind === 'map' && keys.every(isWorded))) continue;
    if (keys.length > MOST_KEYS) continue;
    const type = kind === 'map' ? '' : replay.atom(typeAtom)!.slice(1);
    const fields = keys.map((key) => fieldName(replay, key));
    const isLettered =
      type === '' &&
      keys.every((key, index) => LETTER.test(fields[index]!) === held.some((to) => to.key === key));
    found.set(object, { kind, type, fields, sort: type || `${kind} ${fields[0]}`, isLettered });
  }
  return found;
}

export function findEdges(replay: Replay): { candidates: Map<Value, Candidate>; edges: Edge[] } {
  const pasts = pastsOf(replay);
  const candidates = candidatesOf(replay);
  const isAkin = (from: Candidate, field: string, to: Candidate | undefined): boolean =>
    to?.kind === from.kind && (to.sort === from.sort || to.fields.includes(field));
  // A map of maps of numbers is a table, even if the inner keys are the outer ones again.
  const isTable = (object: Value): boolean =>
    candidates.get(object)!.fields.every((field) => !ONWARD.test(field)) &&
    candidates.get(object)!.type === '' &&
    new Set(pasts.get(object)!.held.map(({ key }) => key)).size === pasts.get(object)!.keys.length;

  // An operator of an expression holds nothing but instances, and holds or is held by another such.
  const holdsOnlyInstances = (object: Value): boolean => {
    const { keys, held } = pasts.get(object)!;
    const instances = held.filter(({ value }) => candidates.get(value)?.type);
    const { type = '', fields = [] } = candidates.get(object) ?? {};
    const isListNode = fields.some((field) => /^[_#]*(next|nxt)/.test(field));
    return (
      type !== '' &&
      !isListNode &&
      keys.length > 0 &&
      keys.every((key) => instances.some((one) => one.key === key))
    );
  };
  const operators = new Set<string>();
  for (const [object, { sort }] of candidates)
    for (const { value } of holdsOnlyInstances(object) ? pasts.get(object)!.held : [])
      if (holdsOnlyInstances(value)) operators.add(sort).add(candidates.get(value)!.sort);

  const edges: Edge[] = [];
  const unsure: Edge[] = [];
  // A list that many objects hold is looked into once, for the first of them.
  const opened = new Set<Value>();
  for (const [from, own] of candidates) {
    const { held } = pasts.get(from)!;
    if (held.length === 0 || (!own.isLettered && isTable(from) && own.fields.length > 2)) continue;
    for (const { key, value, at } of held) {
      const field = fieldName(replay, key);
      const other = candidates.get(value);
      if (own.isLettered) {
        if (other?.isLettered) edges.push({ from, to: value, field, at });
      } else if (isAkin(own, field, other) || (operators.has(own.sort) && other?.type))
        edges.push({ from, to: value, field, at });
      else {
        const isOpen = !other?.type && !opened.has(value);
        opened.add(value);
        const inside = (isOpen ? pasts.get(value)!.held : []).filter((item) =>
          candidates.has(item.value),
        );
        for (const { key: inner, value: to, at: then } of inside)
          (isAkin(own, field, candidates.get(to)) ? edges : unsure).push({
            ...{ from, to, field, at: then },
            via: { holder: value, key: inner },
          });
        if (other?.kind === own.kind) unsure.push({ from, to: value, field, at });
      }
    }
  }

  // A leaf may be of another class, or lack the field. It is known by the field that holds it.
  const holdsMany = new Map(edges.map(({ field, via }) => [field, via !== undefined]));
  const fits = ({ field, via }: Edge): boolean =>
    holdsMany.has(field)
      ? holdsMany.get(field) === (via !== undefined)
      : ONWARD.test(field) && /children|kids/i.test(field) === (via !== undefined);
  const all = [...edges, ...unsure.filter(fits)];
  // One level of letters is only a table.
  const inner = new Set(all.map(({ to }) => to));
  const outer = new Set(all.map(({ from }) => from));
  const isDeep = all.some(({ to }) => candidates.get(to)!.isLettered && outer.has(to));
  return {
    candidates,
    edges: all
      .filter(({ from }) => isDeep || inner.has(from) || !candidates.get(from)!.isLettered)
      .sort((a, b) => a.at - b.at),
  };
}
