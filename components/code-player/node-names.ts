// The short name by which a node is known in a call, a sentence or another object: ⟨5⟩.
import { ATOMS, payloadOf, type Value } from '#recording/ops.ts';
import { fieldName, type Edge } from './data/guesses/edges.ts';
import { nodesOf } from './data/guesses/families.ts';
import type { Snapshot } from './values.ts';

const LONGEST = 14;
export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Keeps both ends, as names that begin alike often end differently. */
function shorten(text: string): string {
  const letters = Array.from(text);
  if (letters.length <= LONGEST) return text;
  return `${letters.slice(0, LONGEST / 2).join('')}…${letters.slice(1 - LONGEST / 2).join('')}`;
}

/** What picks a node out of the list or the map that holds it. In a list of 26, that is a letter. */
export function keyText(data: Snapshot, holder: Value, key: Value): string {
  if (data.kindOf(key)) return '…';
  if (data.kindOf(holder) !== 'list') return data.bare(key, LONGEST);
  const { values } = data.contents(holder);
  const isAlphabet = values.length === ALPHABET.length && values.some((one) => data.isNothing(one));
  return isAlphabet ? ALPHABET[payloadOf(key)]! : String(payloadOf(key));
}

/** The keys that first led to a node from the top: in a trie, the letters that it stands for. */
function wayDown(data: Snapshot, node: Value): string {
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

export function nodeName(data: Snapshot, node: Value): string {
  const { title, family, into } = nodesOf(data.replay).get(node)!;
  const { keys, values } = data.contents(node);
  let own = values[keys.findIndex((key) => fieldName(data.replay, key) === title)];
  // A node that holds a record goes by that record's first field.
  if (own !== undefined && data.kindOf(own) === 'record') own = data.contents(own).values[0];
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
