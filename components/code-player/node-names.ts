// The short name by which a node is known in a call, a sentence or another object: ⟨5⟩.
import type { Contents } from '#recording/contents.ts';
import { ATOMS, OBJECT, payloadOf, tagOf, type Kind, type Value } from '#recording/ops.ts';
import type { Replay } from '#recording/replay.ts';
import { fieldName, type Edge } from './data/guesses/edges.ts';
import { nodesOf, type Group } from './data/guesses/families.ts';

/** What a name needs of a `Snapshot`, which in turn uses the names. */
interface Data {
  replay: Replay;
  kindOf: (value: Value) => Kind | null;
  typeOf: (object: Value) => string;
  contents: (object: Value) => Contents;
  bare: (value: Value, room: number) => string;
  isNothing: (value: Value) => boolean;
}

const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';

/** What tells the second of a name, and any later one, from the first. `earlier` is how many came before. */
export const twinMark = (earlier: number): string =>
  earlier === 0 ? '' : String(earlier + 1).replace(/\d/g, (digit) => SUBSCRIPTS[Number(digit)]!);

const twins = new WeakMap<Group, Map<Value, string>>();

/** The mark of a node that held the same as an earlier one when it was first linked. */
export function twinOf(replay: Replay, node: Value): string {
  const nodes = nodesOf(replay);
  const { group } = nodes.get(node)!;
  if (!twins.has(group)) {
    const marks = new Map<Value, string>();
    const counts = new Map<Value, number>();
    for (const { from, to, at } of group.edges)
      for (const one of [...new Set([from, to])].filter((end) => !marks.has(end))) {
        const { keys, values } = replay.heap.contentsAt(payloadOf(one), at);
        const title =
          values[keys.findIndex((key) => fieldName(replay, key) === nodes.get(one)!.title)];
        const isFlag =
          title === undefined ||
          tagOf(title) === OBJECT ||
          replay.atom(title)?.[0] === ATOMS.boolean;
        const earlier = isFlag ? 0 : (counts.get(title) ?? 0);
        if (!isFlag) counts.set(title, earlier + 1);
        marks.set(one, twinMark(earlier));
      }
    twins.set(group, marks);
  }
  return twins.get(group)!.get(node) ?? '';
}

const LONGEST = 14;
export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Keeps both ends, as names that begin alike often end differently. */
function shorten(text: string): string {
  const letters = Array.from(text);
  if (letters.length <= LONGEST) return text;
  return `${letters.slice(0, LONGEST / 2).join('')}…${letters.slice(1 - LONGEST / 2).join('')}`;
}

/** What picks a node out of the list or the map that holds it. In a list of 26, that is a letter. */
export function keyText(data: Data, holder: Value, key: Value): string {
  if (data.kindOf(key)) return '…';
  if (data.kindOf(holder) !== 'list') return data.bare(key, LONGEST);
  const { values } = data.contents(holder);
  const isAlphabet = values.length === ALPHABET.length && values.some((one) => data.isNothing(one));
  return isAlphabet ? ALPHABET[payloadOf(key)]! : String(payloadOf(key));
}

/** The keys that first led to a node from the top: in a trie, the letters that it stands for. */
function wayDown(data: Data, node: Value): string {
  const nodes = nodesOf(data.replay);
  const { links } = nodes.get(node)!.family;
  const firstInto = (to: Value): Edge | undefined =>
    nodes.get(to)!.into.find(({ field }) => !links.find((one) => one.field === field)?.isBack);
  const keys: string[] = [];
  for (let edge = firstInto(node); edge; edge = firstInto(edge.from)) {
    if (keys.length > 2 * LONGEST) return `…${keys.join('')}`;
    keys.unshift(edge.via ? keyText(data, edge.via.holder, edge.via.key) : edge.field);
  }
  return keys.join(keys.every((key) => key.length === 1) ? '' : '.');
}

export function nodeName(data: Data, node: Value): string {
  const { title, family, into } = nodesOf(data.replay).get(node)!;
  const { keys, values } = data.contents(node);
  let own = values[keys.findIndex((key) => fieldName(data.replay, key) === title)];
  // A node that holds a record goes by that record's first field.
  if (own !== undefined && data.kindOf(own) === 'record' && !family.isMixed)
    own = data.contents(own).values[0];
  const isTelling =
    own !== undefined &&
    !data.isNothing(own) &&
    data.kindOf(own) === null &&
    data.replay.atom(own)?.[0] !== ATOMS.boolean;
  if (isTelling) return shorten(data.bare(own!, 200)) || '""';
  const type = data.typeOf(node);
  const isKeyed = family.links.some(({ field, isMany }) => isMany || field.length === 1);
  if (isKeyed && !family.isMixed) return shorten(wayDown(data, node)) || 'top';
  const number = nodesOf(data.replay).get(node)!.group.nodes.indexOf(node) + 1;
  return family.isMixed && type
    ? type
    : `${type || 'node'}${into.length + number > 1 ? ` ${number}` : ''}`;
}
