// A scene is all that a block says, with no positions. A test reads it back, and finds the heap.
import type { Value } from '#recording/ops.ts';
import type { Snapshot } from '../../values.ts';
import type { Block, DataLayout } from '../blocks.ts';
import type { Link } from '../guesses/families.ts';
import { INLINE_ROOM } from '../guesses/shapes.ts';
import type { Highlights } from '../highlights.ts';
import type { Id } from '../walk-marks.ts';

/** What a slot shows: its value, or the name of the object that it leads to. A cut value has a "…". */
export interface Item {
  text: string;
  /** Set for a name: the object, and the colour of its block. */
  to?: Value;
  colour?: number;
}

export interface Cell {
  index: number;
  /** For a map or a record. */
  key?: Item;
  item: Item;
}

export interface SceneNode {
  id: Id;
  /** The title is the field that names the node. */
  fields: { name: string; isTitle: boolean; item: Item }[];
  /** What tells it from an earlier node that holds the same, as in its name: ⟨4⟩₂. */
  twin?: string;
  /** Its class, where the nodes are of several. */
  type?: string;
  /** How many fields, and how many arrows to other nodes, are left out. */
  moreFields: number;
  moreArrows: number;
}

export interface Arrow {
  from: Id;
  /** Null if it leads to no node that is drawn. Then `end` is the word for nothing, or a name, or "…". */
  to: Id | null;
  end?: string;
  link?: Link;
  /** Its key in a list or a map of nodes, or its weight. */
  label: string;
}

interface Said {
  /** What is left out, or else ''. */
  rest: string;
  /** What the picture's marks stand for. */
  notes: string[];
}

export interface CellsScene extends Said {
  cells: Cell[];
}

export interface RowsScene extends Said {
  /** A row of a grid or a table, or a pile. */
  rows: { index: number; key?: Item; cells: Cell[] }[];
}

export interface NodesScene extends Said {
  nodes: SceneNode[];
  arrows: Arrow[];
}

export type Scene = CellsScene | RowsScene | NodesScene;

/** Whether a value or a node in it is cut short. */
export function isShortened(scene: Scene): boolean {
  const isCut = ({ item, key }: Omit<Cell, 'index'>): boolean =>
    [item, key].some((one) => one?.to === undefined && one?.text.includes('…'));
  if ('cells' in scene) return scene.cells.some(isCut);
  if ('rows' in scene) return scene.rows.some(({ cells }) => cells.some(isCut));
  return scene.nodes.some(({ fields, moreFields }) => moreFields > 0 || fields.some(isCut));
}

export interface Source {
  block: Block;
  data: Snapshot;
  layout: DataLayout;
  highlights: Highlights;
}

export function itemOf({ data, layout }: Source, value: Value): Item {
  const place = data.kindOf(value) ? layout.places.get(value) : undefined;
  if (place && !place.isWritten) return { text: place.name, to: value, colour: place.block.colour };
  return { text: data.text(value, Math.max(layout.limits.text, place ? INLINE_ROOM.node : 0)) };
}
