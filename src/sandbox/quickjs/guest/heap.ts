// Gives each object that the program shows an id, and records how it changes from then on.
import { LIMITS } from '../../limits.ts';
import {
  ATOMS,
  fitsWhole,
  GLOBALS,
  INSERT,
  KINDS,
  MOVE,
  NEW,
  OBJECT,
  REMOVE,
  SET,
  SIZE,
  tagged,
  WHOLE,
  type Kind,
  type Value,
} from '#recording/ops.ts';
import type { Writer } from './writer.ts';

/** A map that the watching of maps does not slow down. */
class Table<Key, Item> extends Map<Key, Item> {}
for (const name of ['set', 'delete'] as const)
  Object.defineProperty(
    Table.prototype,
    name,
    Object.getOwnPropertyDescriptor(Map.prototype, name)!,
  );

const { splice } = Array.prototype;
const same = Object.is;

/** Past this many items, less of each new object is followed, which leaves room for the steps. */
const PLENTY = LIMITS.recordedOps / 4;

/** How a language's values are looked into. None of these may run the reader's code. */
export interface Inspector {
  /** Null for an object that has no parts to show. */
  kindOf: (object: object) => Kind | null;
  typeName: (object: object) => string;
  itemsOf: (list: object) => ArrayLike<unknown>;
  /** One of those items, with anything that its list knows of its type. */
  shownItem: (list: object, item: unknown) => unknown;
  /** The first `most` entries of anything but a list, and how many there are. */
  entriesOf: (object: object, most: number) => [entries: [unknown, unknown][], size: number];
  /** Of a set or a map. */
  sizeOf: (object: object) => number;
  /** For anything else but a string: an atom with its type, or a small whole number. */
  atomOf: (value: unknown) => string | number;
  /** A value as an answer should have it, such as a boxed number without its box. */
  asAnswer: (value: unknown) => unknown;
  /** Describes an object whose parts would not show what is wrong with it. */
  flawIn?: (object: object) => string | false;
  /** Set if `undefined` is no value, and means that a variable has none yet. */
  hidesUndefined?: true;
  /** Set if the keys of a set or a map need not be in the order in which they came. */
  reorders?: true;
}

export interface Watched {
  object: object;
  id: number;
  kind: Kind;
  /** How many of its items are followed. */
  room: number;
  /** What the recording says that it holds: a list's items, or any other's entries. If keys can be reordered, the items are the keys. */
  items: unknown[];
  entries: Table<unknown, unknown> | null;
  /** Its size as recorded, while that is more than is followed. */
  size: number;
}

export class Heap {
  readonly watched = new Table<unknown, Watched>();
  readonly inspector: Inspector;
  /** How many items the larger objects had when they were first seen. */
  private followed = 0;
  private lastId = GLOBALS;
  /** Objects that have an id, and whose contents are still to be recorded. */
  private found: Watched[] | null = null;
  private readonly writer: Writer;

  constructor(writer: Writer, inspector: Inspector) {
    this.inspector = inspector;
    this.writer = writer;
  }

  newId(): number {
    return ++this.lastId;
  }

  encode(value: unknown): Value {
    const { writer, inspector } = this;
    if (typeof value === 'number' && fitsWhole(value)) return tagged(WHOLE, value);
    if (typeof value === 'string') {
      return value.length > LIMITS.stringCharacters
        ? writer.atom(ATOMS.longString + value.slice(0, LIMITS.stringCharacters))
        : writer.atom(ATOMS.string + value);
    }
    const known = this.watched.get(value);
    if (known) return tagged(OBJECT, known.id);
    const kind = typeof value === 'object' && value !== null && inspector.kindOf(value);
    if (kind) return tagged(OBJECT, this.watch(value, kind));
    const atom = inspector.atomOf(value);
    if (typeof atom === 'number') return tagged(WHOLE, atom);
    const text = atom.slice(1, LIMITS.stringCharacters + 1);
    return writer.atom(atom.length > text.length + 1 ? `${ATOMS.other}${text}…` : atom);
  }

  /** A queue, since a long linked list would overflow the stack. */
  private watch(object: object, kind: Kind): number {
    const entries = kind === 'list' ? null : new Table();
    const made = { object, id: this.newId(), kind, room: 0, items: [], entries, size: 0 };
    this.watched.set(object, made);
    this.writer.write(
      NEW,
      made.id,
      KINDS.indexOf(kind),
      this.writer.atom(ATOMS.name + this.inspector.typeName(object)),
    );
    if (this.found) {
      this.found[this.found.length] = made;
      return made.id;
    }
    this.found = [made];
    try {
      let left = LIMITS.itemsAtOnce;
      for (const next of this.found) {
        next.room = left <= 0 ? 0 : this.followed > PLENTY ? LIMITS.items / 100 : LIMITS.items;
        this.compare(next);
        const size = next.entries?.size ?? next.items.length;
        left -= size;
        if (size > LIMITS.items / 100) this.followed += size;
      }
    } finally {
      this.found = null;
    }
    return made.id;
  }

  /** Records any difference at all. It costs the object's size. */
  compare(watched: Watched): void {
    if (this.writer.full) return;
    if (watched.entries) this.compareEntries(watched, watched.entries);
    else this.compareItems(watched);
  }

  /** After a write to one of a list's items, or past its end. */
  wroteItem(watched: Watched, index: number): void {
    if (index >= watched.items.length) this.compareEnd(watched);
    else this.setItem(watched, index, this.inspector.itemsOf(watched.object)[index]);
  }

  /** After items have come or gone at the end of a list, and nowhere else. */
  compareEnd(watched: Watched): void {
    const { items, room } = watched;
    const list = this.inspector.itemsOf(watched.object);
    const length = Math.min(list.length, room);
    while (items.length > length) this.removeItem(watched, items.length - 1);
    while (items.length < length) this.insertItem(watched, items.length, list[items.length]);
    this.setSize(watched, list.length, length);
  }

  /** A queue loses its first item too often to compare it whole each time. */
  removedFirst(watched: Watched): void {
    if (watched.items.length > 0) this.removeItem(watched, 0);
    this.compareEnd(watched);
  }

  private removeItem({ id, items }: Watched, index: number): void {
    splice.call(items, index, 1);
    this.writer.write(REMOVE, id, tagged(WHOLE, index));
  }

  setEntry(watched: Watched, key: unknown, present: boolean, value: unknown): void {
    const { id, kind, room, size, object } = watched;
    const entries = watched.entries!;
    const had = entries.has(key);
    if (had && !present) {
      entries.delete(key);
      if (this.inspector.reorders) watched.items.splice(watched.items.indexOf(key), 1);
      this.writer.write(REMOVE, id, this.encodeKey(kind, key));
    } else if (present && (had ? !same(entries.get(key), value) : entries.size < room)) {
      entries.set(key, value);
      if (!had && this.inspector.reorders) watched.items.push(key);
      this.writer.write(SET, id, this.encodeKey(kind, key), this.encode(value));
    }
    if (size === 0 && entries.size < room) return;
    // Counting a record's keys at each write would be slow, so it only says that there are more.
    const atLeast = size !== 0 || (present && !entries.has(key)) ? -1 : 0;
    this.setSize(
      watched,
      kind === 'record' ? atLeast : this.inspector.sizeOf(object),
      entries.size,
    );
  }

  /** Puts one key just before another, if both are followed. */
  moveEntry({ id, items, entries }: Watched, key: unknown, next: unknown): void {
    if (!entries!.has(key) || !entries!.has(next)) return;
    items.splice(items.lastIndexOf(key), 1);
    items.splice(items.indexOf(next), 0, key);
    this.writer.write(MOVE, id, this.encode(key), this.encode(next));
  }

  private encodeKey(kind: Kind, key: unknown): Value {
    return kind === 'record'
      ? this.writer.atom(ATOMS.name + String(key).slice(0, LIMITS.stringCharacters))
      : this.encode(key);
  }

  private setItem({ id, items, object }: Watched, index: number, value: unknown): void {
    if (same(items[index], value)) return;
    items[index] = value;
    this.writer.write(
      SET,
      id,
      tagged(WHOLE, index),
      this.encode(this.inspector.shownItem(object, value)),
    );
  }

  private insertItem({ id, items, object }: Watched, index: number, value: unknown): void {
    if (index === items.length) items[index] = value;
    else splice.call(items, index, 0, value);
    this.writer.write(
      INSERT,
      id,
      tagged(WHOLE, index),
      this.encode(this.inspector.shownItem(object, value)),
    );
  }

  private setSize(watched: Watched, whole: number, followed: number): void {
    const size = whole === followed ? 0 : Math.min(whole, 2 ** 31 - 1);
    if (size !== watched.size) this.writer.write(SIZE, watched.id, (watched.size = size));
  }

  /** What is the same at both ends is left alone, so that one insertion is one op. */
  private compareItems(watched: Watched): void {
    const { items } = watched;
    const list = this.inspector.itemsOf(watched.object);
    const length = Math.min(list.length, watched.room);
    let start = 0;
    let before = items.length;
    let after = length;
    while (start < before && start < after && same(items[start], list[start])) start++;
    while (before > start && after > start && same(items[before - 1], list[after - 1])) {
      before = before - 1;
      after = after - 1;
    }
    for (; start < before && start < after; start++) this.setItem(watched, start, list[start]);
    while (before > start) this.removeItem(watched, --before);
    for (; start < after; start++) this.insertItem(watched, start, list[start]);
    this.setSize(watched, list.length, length);
  }

  private compareEntries(watched: Watched, recorded: Table<unknown, unknown>): void {
    const [entries, size] = this.inspector.entriesOf(watched.object, watched.room);
    if (recorded.size > 0) {
      const now = new Table(entries);
      for (const key of [...recorded.keys()])
        if (!now.has(key)) this.setEntry(watched, key, false, null);
    }
    for (const [key, value] of entries) this.setEntry(watched, key, true, value);
    if (this.inspector.reorders && watched.kind !== 'record')
      entries.forEach(([key], at) => {
        if (watched.items[at] !== key) this.moveEntry(watched, key, watched.items[at]);
      });
    this.setSize(
      watched,
      watched.kind === 'record' && size > recorded.size ? -1 : size,
      recorded.size,
    );
  }
}
