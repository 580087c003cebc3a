// Decides where each object is drawn at one step. It is drawn once: as a block, or inside one.
import { group } from 'd3-array';
import type { Call } from '#engine/trace/trace.ts';
import { OBJECT, tagged, tagOf, WHOLE, type Value } from '#recording/ops.ts';
import type { Variable } from '#recording/replay.ts';
import { twinMark } from '../node-names.ts';
import { wayTo, type Snapshot } from '../values.ts';
import { SHAPES, SHOW_ALL, type Shape, type Views } from '../views.ts';
import type { IsAlone } from './guesses/adjacency.ts';
import { nodesOf } from './guesses/families.ts';
import { fits, guessShape, INLINE_ROOM, inlineParts } from './guesses/shapes.ts';
import { chooseNodes, partsOf, type NodeParts } from './node-parts.ts';
import { countHolders, rootsAt } from './reachable.ts';

/** How much is drawn at first, and once the reader has asked for all of it. */
const USUAL = {
  isOpened: false,
  blocks: 16,
  nodes: 32,
  vertices: 50,
  cells: 60,
  rows: 24,
  side: 40,
  text: 22,
  fields: 4,
};
const OPENED = {
  isOpened: true,
  blocks: 200,
  nodes: 600,
  vertices: 600,
  cells: 2000,
  rows: 1000,
  side: 120,
  text: 400,
  fields: 40,
};
export type Limits = typeof USUAL;

export interface Block {
  value: Value;
  name: string;
  /** Its name in `Views`. Blocks with one name share a choice. */
  viewName: string;
  colour: number;
  shape: Shape;
  /** For linked nodes: those that are drawn, and how many others are known. */
  nodes?: Map<Value, NodeParts>;
  hidden?: number;
}

export interface Place {
  block: Block;
  /** The block's name, or a way to a part of it, such as `island[3]`. */
  name: string;
  /** The index of the block's cell or row that it is in. */
  slot?: number;
  /** The node that it is a part of. */
  node?: Value;
  /** Set if it is written out in a cell or a field. */
  isWritten?: boolean;
}

export interface DataLayout {
  blocks: Block[];
  places: Map<Value, Place>;
  /** Objects that there was no room for. */
  more: number;
  /** The running call's variables, and then the globals that they do not hide. */
  inScope: Variable[];
  views: Views;
  /** How many slots of other objects lead to each object. */
  holders: Map<Value, number>;
  limits: Limits;
}

export function layOutData(data: Snapshot, stack: Call[], views: Views = {}): DataLayout {
  const { replay, step } = data;
  const roots = rootsAt(data, stack).filter(({ value }) => tagOf(value) === OBJECT);
  const holders = countHolders(
    data,
    roots.map(({ value }) => value),
  );
  const own = stack.length > 0 ? replay.variables(stack.at(-1), step) : [];
  const globals = replay
    .variables(undefined, step)
    .filter(({ name }) => own.every((local) => local.name !== name));
  const limits = views[SHOW_ALL[0]] === SHOW_ALL[1] ? OPENED : USUAL;
  const blocks: Block[] = [];
  const places = new Map<Value, Place>();
  const inScope = [...own, ...globals];
  const left = new Set<Value>();
  const nodes = nodesOf(replay);
  const groups = group(nodes.size > 0 ? holders.keys() : [], (one) => nodes.get(one)?.group);
  const isAlone: IsAlone = (object, mayBeShared = false) =>
    (mayBeShared || (holders.get(object) ?? 1) === 1) && !places.has(object);

  function addBlock(value: Value, viewName: string, shape: Shape): Block {
    const twins = blocks.filter((other) => other.viewName === viewName).length;
    const name = viewName + twinMark(twins);
    const block = { value, name, viewName, shape, colour: blocks.length };
    blocks.push(block);
    places.set(value, { block, name });
    return block;
  }

  /** Writes a small part in its holder's cell. Any other is left for a block of its own. */
  function placeInside(part: Value, where: Place): [Value, string][] {
    if (tagOf(part) !== OBJECT) return [];
    const parts = inlineParts(
      data,
      part,
      INLINE_ROOM[where.node === undefined ? 'cell' : 'node'],
      isAlone,
    );
    for (const inner of parts ?? [])
      places.set(inner, {
        ...where,
        isWritten: true,
        name: where.name + (inner === part ? '' : '…'),
      });
    return parts ? [] : [[part, where.name]];
  }

  function placeNodes(block: Block): [Value, string][] {
    const kin = nodes.get(block.value)!.group;
    const members = [...new Set([block.value, ...(groups.get(kin) ?? [])])].filter(
      (node) => node === block.value || !places.has(node),
    );
    const isFree = (node: Value): boolean =>
      nodes.get(node)?.group === kin && (places.get(node)?.block ?? block) === block;
    const focus = [...inScope, ...[...roots].reverse()].map(({ value }) => value).filter(isFree);
    const most = block.shape === 'graph' ? limits.vertices : limits.nodes;
    const drawn = chooseNodes(data, members, focus, holders, most).filter(isFree);
    block.nodes = new Map(drawn.map((node) => [node, partsOf(data, node, isAlone)]));
    block.hidden = Math.max(0, members.length - drawn.length);
    for (const node of [...drawn, ...members]) places.set(node, new NodePlace(data, block, node));
    return [...block.nodes].flatMap(([node, parts]) => {
      const at = (key: Value): Place => ({
        ...{ block, node },
        name: places.get(node)!.name + wayTo(data, node, key),
      });
      for (const { key, value } of parts.holders) places.set(value, at(key));
      return parts.own.flatMap(({ key, value }) =>
        tagOf(value) === OBJECT ? placeInside(value, at(key)) : [],
      );
    });
  }

  function placeParts(block: Block): [Value, string][] {
    const { keys, values } = data.contents(block.value);
    const hasRows = ['grid', 'table', 'piles', 'graph'].includes(block.shape);
    return values.flatMap((held, slot) => {
      const key = keys[slot] ?? tagged(WHOLE, slot);
      if (tagOf(held) !== OBJECT && tagOf(key) !== OBJECT) return [];
      const where = { block, slot, name: block.name + wayTo(data, block.value, key) };
      const inKey =
        block.shape === 'set' ? [] : placeInside(key, { ...where, name: `${block.name}’s key` });
      if (!hasRows) return [...inKey, ...placeInside(held, where)];
      places.set(held, where);
      const row = data.contents(held);
      return row.values.flatMap((cell, index) => {
        if (tagOf(cell) !== OBJECT) return [];
        const name = where.name + wayTo(data, held, row.keys[index] ?? tagged(WHOLE, index));
        if (block.shape !== 'graph') return placeInside(cell, { ...where, name });
        places.set(cell, { ...where, name });
        return [];
      });
    });
  }

  function place(value: Value, path: string): void {
    if (tagOf(value) !== OBJECT || places.has(value)) return;
    if (blocks.length >= limits.blocks && own.every((variable) => variable.value !== value)) {
      left.add(value);
      return;
    }
    const names = roots.filter((root) => root.value === value).map(({ name }) => name);
    const name = names[0] ?? path;
    const chosen = [name, ...names]
      .map((one) => SHAPES.find((shape) => shape === views[one]))
      .find((shape) => shape && fits(data, value, shape, isAlone));
    const block = addBlock(value, name, chosen ?? guessShape(data, value, name, isAlone));
    const isNodes = nodes.has(value) && (block.shape === 'linked' || block.shape === 'graph');
    for (const [part, way] of isNodes ? placeNodes(block) : placeParts(block)) place(part, way);
  }

  // What no other object holds comes first, so that its parts are drawn inside it.
  for (const { name, value } of roots) if (holders.get(value) === 0) place(value, name);
  for (const { name, value } of roots) place(value, name);

  // A string is a value, and is drawn only while the running call has it and takes it apart.
  const uses = replay.functionOf(stack.at(-1)).indexes.map(([name]) => name);
  for (const { name, value } of inScope)
    if (uses.includes(name) && data.stringOf(value) && !places.has(value))
      addBlock(value, name, 'string');
  const more = [...left].filter((value) => !places.has(value)).length;
  return { blocks, places, more, inScope, views, holders, limits };
}

/** Most nodes of a large structure are never named, so a name is made when it is asked for. */
class NodePlace implements Place {
  readonly block: Block;
  readonly node: Value;
  private readonly data: Snapshot;

  constructor(data: Snapshot, block: Block, node: Value) {
    this.data = data;
    this.block = block;
    this.node = node;
  }

  get name(): string {
    return this.data.text(this.node, 0);
  }
}

/** The shapes that could be chosen for a block. */
export function shapesFor(data: Snapshot, { places, holders }: DataLayout, block: Block): Shape[] {
  if (block.shape === 'string') return [];
  // A block's parts would be placed before any later block is.
  const isAlone: IsAlone = (object, mayBeShared = false) =>
    (mayBeShared || (holders.get(object) ?? 1) === 1) &&
    (places.get(object)?.block ?? block).colour >= block.colour;
  return SHAPES.filter((shape) => fits(data, block.value, shape, isAlone));
}
