// What stands out in the data at one step: the variables that point into it, and what has changed.
import type { Call } from '#engine/trace/trace.ts';
import { OBJECT, payloadOf, REMOVE, tagged, tagOf, WHOLE, type Value } from '#recording/ops.ts';
import type { Op } from '#recording/replay.ts';
import { Snapshot } from '../values.ts';
import type { Block, DataLayout } from './blocks.ts';

/** Names that, as a pair, stand at the two ends of a part of a list. */
const ENDS = [
  'low high',
  'lo hi',
  'left right',
  'l r',
  'start end',
  'first last',
  'from to',
  'begin end',
  'start stop',
];

export interface Marker {
  name: string;
  index: number;
  /** 0 for a list's index or a grid's row, and 1 for a grid's column. */
  axis: number;
  /** It holds the item, and not its index. */
  holds?: boolean;
}

export interface Highlights {
  markers: Marker[];
  range: [number, number] | null;
  /** By index, or for a grid as `row col`. */
  changed: Set<string>;
  /** The nodes whose fields have changed, and the running call's variables that hold a node. */
  changedNodes: Set<Value>;
  pointers: Map<Value, string[]>;
  /** What this step has taken out, and the index that it had. */
  removed: { at: number; text: string }[];
  undoing: boolean;
  /** How many of the calls in progress hold it. */
  holders: number;
}

export function highlightsOf(
  block: Block,
  data: Snapshot,
  layout: DataLayout,
  stack: Call[],
  changes: Op[],
  held: Set<Value>[],
): Highlights {
  const { replay, step } = data;
  const { places, inScope } = layout;
  const found: Highlights = {
    markers: [],
    range: null,
    changed: new Set(),
    changedNodes: new Set(),
    pointers: new Map(),
    removed: [],
    undoing: replay.patterns.backtracks.has(step),
    holders: held.filter((values) => values.has(block.value)).length,
  };

  function mark(name: string | null, axis: number): number | null {
    const value = inScope.find((variable) => variable.name === name)?.value;
    if (value === undefined || tagOf(value) !== WHOLE) return null;
    if (!found.markers.some((other) => other.name === name && other.axis === axis))
      found.markers.push({ name: name!, index: payloadOf(value), axis });
    return payloadOf(value);
  }

  const running = stack.at(-1);
  const names = inScope.filter(({ value }) => value === block.value).map(({ name }) => name);
  const uses = replay
    .functionOf(running)
    .indexes.filter(([name]) => names.includes(name!) || block.name.endsWith(`.${name!}`));
  for (const [, ...by] of uses) by.slice(0, block.shape === 'grid' ? 2 : 1).forEach(mark);
  if (uses.length > 0 && block.shape !== 'grid') {
    const ends = ENDS.map((pair) => pair.split(' ')).find((pair) =>
      pair.every((end) =>
        inScope.some(({ name, value }) => name === end && tagOf(value) === WHOLE),
      ),
    );
    if (ends) found.range = [mark(ends[0]!, 0)!, mark(ends[1]!, 0)!];
  }

  for (const { name, value } of inScope) {
    const place = places.get(value);
    if (place?.block !== block) continue;
    if (block.shape === 'linked')
      found.pointers.set(value, [...(found.pointers.get(value) ?? []), name]);
    else if (place.slot !== undefined && !place.name.endsWith('…'))
      found.markers.push({ name, index: place.slot, axis: 0, holds: true });
  }

  const before = new Snapshot(replay, Math.max(0, step - 1));
  for (const { op, a, b } of changes) {
    const object = tagged(OBJECT, a);
    const place = places.get(object);
    if (place?.block !== block) continue;
    const slotIn = (view: Snapshot): number =>
      view.kindOf(object) === 'list' ? payloadOf(b) : view.contents(object).keys.indexOf(b);
    if (block.shape === 'linked') found.changedNodes.add(object);
    else if (place.slot !== undefined)
      found.changed.add(
        block.shape === 'grid' ? `${place.slot} ${payloadOf(b)}` : String(place.slot),
      );
    else if (op !== REMOVE) found.changed.add(String(slotIn(data)));
    else if (changes.filter((other) => other.a === a).length === 1)
      found.removed.push({
        at: slotIn(before),
        text: before.text(before.contents(object).values[slotIn(before)]!, 16),
      });
  }
  return found;
}
