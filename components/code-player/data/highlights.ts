// What stands out in the data at one step: the variables that point into it, and what has changed.
import type { Call } from '#engine/trace/trace.ts';
import {
  OBJECT,
  payloadOf,
  REMOVE,
  SET,
  tagged,
  tagOf,
  WHOLE,
  type Value,
} from '#recording/ops.ts';
import type { Op } from '#recording/replay.ts';
import { Snapshot, wayTo } from '../values.ts';
import type { Block, DataLayout } from './blocks.ts';
import { sourcesOf } from './sources.ts';
import { NO_WALK, walkMarksOf, type Id, type WalkMarks } from './walk-marks.ts';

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

export interface Highlights extends WalkMarks {
  markers: Marker[];
  range: [number, number] | null;
  /** By index, or for a grid, a table or piles as `row col`. */
  changed: Set<string>;
  /** The cells from which the one changed cell was worked out, in the same form. */
  sources: Set<string>;
  /** The nodes whose fields have changed, and the variables and fields that hold a node. */
  changedNodes: Set<Id>;
  pointers: Map<Id, string[]>;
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
  const hasNodes = block.nodes !== undefined || block.shape === 'graph';
  const hasRows = ['grid', 'table', 'piles'].includes(block.shape);
  const found: Highlights = {
    ...(hasNodes ? walkMarksOf(block, data, layout, stack) : NO_WALK),
    sources: new Set(),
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

  const point = (id: Id, name: string): unknown =>
    found.pointers.set(id, [...(found.pointers.get(id) ?? []), name]);
  for (const [id, name] of found.vertices) point(id, name);
  for (const { name, value } of inScope) {
    const place = places.get(value);
    if (place?.block !== block) continue;
    if (block.nodes) point(value, name);
    else if (place.slot !== undefined && !place.name.endsWith('…'))
      found.markers.push({ name, index: place.slot, axis: 0, holds: true });
  }
  // The `head` of a list class, the `root` of a tree class, or the buckets of a hash table.
  for (const { shape, value, name } of block.nodes ? layout.blocks : []) {
    if (shape !== 'record' && !block.name.startsWith(`${name}[`)) continue;
    const { keys, values } = data.contents(value);
    for (const [index, node] of values.entries())
      if (block.nodes!.has(node))
        point(
          node,
          (shape === 'record' ? '' : name) +
            wayTo(data, value, keys[index] ?? tagged(WHOLE, index)),
        );
  }

  const before = new Snapshot(replay, Math.max(0, step - 1));
  const isHere = (object: Value): boolean => places.get(object)?.block === block;
  function cellOf(object: Value, slot: number): string {
    const outer = places.get(object)!.slot;
    return outer === undefined ? `${slot}` : hasRows ? `${outer} ${slot}` : `${outer}`;
  }
  const own = changes.filter(({ a }) => isHere(tagged(OBJECT, a)));
  for (const { op, a, b } of own) {
    const object = tagged(OBJECT, a);
    const place = places.get(object)!;
    const slotIn = (view: Snapshot): number =>
      view.kindOf(object) === 'list' ? payloadOf(b) : view.contents(object).keys.indexOf(b);
    if (place.node !== undefined) found.changedNodes.add(place.node);
    else if (op !== REMOVE || (place.slot !== undefined && !hasRows))
      found.changed.add(cellOf(object, slotIn(data)));
    else if (place.slot === undefined && own.filter((other) => other.a === a).length === 1)
      found.removed.push({
        at: slotIn(before),
        text: before.text(before.contents(object).values[slotIn(before)]!, 16),
      });
  }

  const write = own[0];
  const isOneWrite = own.length === 1 && (write!.op === SET || block.shape === 'list');
  if (isOneWrite && write!.op !== REMOVE && !hasNodes && !found.undoing) {
    const isCells = (object: Value): boolean =>
      isHere(object) && (places.get(object)!.slot !== undefined) === hasRows;
    for (const { object, slot } of sourcesOf(data, running, write!, isCells))
      if (!found.changed.has(cellOf(object, slot))) found.sources.add(cellOf(object, slot));
  }
  return found;
}
