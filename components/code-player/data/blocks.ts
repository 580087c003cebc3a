// Decides where each object is drawn at one step. It is drawn once: as a block, or inside one.
import type { Call } from '#engine/trace/trace.ts';
import { OBJECT, tagOf, type Kind, type Value } from '#recording/ops.ts';
import type { Variable } from '#recording/replay.ts';
import { familyOf, linkFields, wayTo, type Snapshot } from '../values.ts';
import { countHolders, rootsAt } from './reachable.ts';
import { inlineParts, isGrid } from './shapes.ts';

const MOST_BLOCKS = 16;
const MOST_NODES = 70;

export interface TreeNode {
  value: Value;
  /** Null keeps the place of a missing child. */
  children: (TreeNode | null)[];
}

export interface Block {
  value: Value;
  name: string;
  colour: number;
  shape: 'list' | 'string' | 'grid' | 'set' | 'map' | 'record' | 'linked';
  /** For a linked shape: a tree through its nodes. */
  root?: TreeNode;
}

export interface Place {
  block: Block;
  /** The block's name, or a way to a part of it, such as `island[3]`. */
  name: string;
  /** The index of the block's cell or row that it is in. */
  slot?: number;
}

export interface DataLayout {
  blocks: Block[];
  places: Map<Value, Place>;
  /** Objects that there was no room for. */
  more: number;
  /** The running call's variables, and then the globals that they do not hide. */
  inScope: Variable[];
}

const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';

export function layOutData(
  data: Snapshot,
  stack: Call[],
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- every object has one view so far
  _views: Record<string, string> = {},
): DataLayout {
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
  const layout: DataLayout = {
    blocks: [],
    places: new Map(),
    more: 0,
    inScope: [...own, ...globals],
  };
  const { blocks, places } = layout;
  const isAlone = (object: Value): boolean => holders.get(object) === 1 && !places.has(object);

  function addBlock(value: Value, wanted: string, shape: Block['shape']): Block {
    const twins = blocks.filter(({ name }) => name.replace(/[₀-₉]+$/, '') === wanted).length;
    const name =
      twins === 0
        ? wanted
        : wanted + String(twins + 1).replace(/\d/g, (digit) => SUBSCRIPTS[Number(digit)]!);
    const block = { value, name, shape, colour: blocks.length };
    blocks.push(block);
    places.set(value, { block, name });
    return block;
  }

  /** Breadth first, so that a tree too large to draw loses its deepest nodes. */
  function placeNodes(block: Block): [Value, string][] {
    const family = familyOf(data, block.value);
    const links = linkFields(data, block.value);
    const nodes: TreeNode[] = [(block.root = { value: block.value, children: [] })];
    const others: [Value, string][] = [];
    for (const node of nodes) {
      const name = data.text(node.value, 0);
      places.set(node.value, { block, name });
      const { keys, values } = data.contents(node.value);
      for (const [index, held] of values.entries()) {
        const isList =
          links.includes(keys[index]!) && data.kindOf(held) === 'list' && isAlone(held);
        if (isList) places.set(held, { block, name: `${name}.${data.text(keys[index]!, 20)}` });
        for (const child of isList ? data.contents(held).values : [held]) {
          const fits =
            familyOf(data, child) === family && !places.has(child) && nodes.length < MOST_NODES;
          if (fits && links.includes(keys[index]!)) {
            places.set(child, { block, name: '' });
            node.children.push(nodes[nodes.push({ value: child, children: [] }) - 1]!);
          } else if (links.includes(keys[index]!) && tagOf(child) !== OBJECT)
            node.children.push(null);
          else if (familyOf(data, child) !== family)
            others.push([child, `${name}.${data.text(keys[index]!, 20)}`]);
        }
      }
    }
    return others;
  }

  function placeParts(block: Block): [Value, string][] {
    const { keys, values } = data.contents(block.value);
    return values.flatMap((held, slot) => {
      const name =
        block.name + (keys.length > 0 ? wayTo(data, block.value, keys[slot]!) : `[${slot}]`);
      return (block.shape === 'map' ? [keys[slot]!, held] : [held]).flatMap(
        (part): [Value, string][] => {
          if (tagOf(part) !== OBJECT) return [];
          const parts = block.shape === 'grid' ? [part] : inlineParts(data, part, isAlone);
          for (const inner of parts ?? [])
            places.set(inner, { block, slot, name: inner === part ? name : `${name}…` });
          return parts ? [] : [[part, name]];
        },
      );
    });
  }

  function place(value: Value, path: string): void {
    if (tagOf(value) !== OBJECT || places.has(value)) return;
    const isOwn = own.some((variable) => variable.value === value);
    if (blocks.length >= MOST_BLOCKS && !isOwn) {
      layout.more++;
      return;
    }
    const name = roots.find((root) => root.value === value)?.name ?? path;
    const kind = data.kindOf(value) as Exclude<Kind, 'variables'>;
    const shape =
      linkFields(data, value).length > 0
        ? 'linked'
        : kind === 'list' && isGrid(data, value, name, isAlone)
          ? 'grid'
          : kind;
    const block = addBlock(value, name, shape);
    for (const [part, way] of shape === 'linked' ? placeNodes(block) : placeParts(block))
      place(part, way);
  }

  // What no other object holds comes first, so that its parts are drawn inside it.
  for (const { name, value } of roots) if (holders.get(value) === 0) place(value, name);
  for (const { name, value } of roots) place(value, name);

  // A string is a value, and is drawn only while the running call has it and takes it apart.
  const uses = replay.functionOf(stack.at(-1)).indexes.map(([name]) => name);
  for (const { name, value } of layout.inScope)
    if (uses.includes(name) && data.stringOf(value) && !places.has(value))
      addBlock(value, name, 'string');
  return layout;
}
