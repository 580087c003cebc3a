// Gives each object that the program shows an id, and records how it changes from then on.
import { LIMITS } from '../../limits.ts';
import {
  ATOMS,
  fitsWhole,
  GLOBALS,
  INSERT,
  KINDS,
  NEW,
  OBJECT,
  REMOVE,
  SET,
  SIZE,
  tagged,
  WHOLE,
  type Kind,
  type Value,
} from '../../recording/ops.ts';
import { entriesOf, kindOf, ownValue, plainText, typeName, type List } from './inspect.ts';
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

export interface Watched {
  object: object;
  id: number;
  kind: Kind;
  /** How many of its items are followed. */
  room: number;
  /** What the recording says that it holds: a list's items, or any other's entries. */
  items: unknown[];
  entries: Table<unknown, unknown> | null;
  /** Its size as recorded, while that is more than is followed. */
  size: number;
}

export class Heap {
  readonly watched = new Table<unknown, Watched>();
  /** How many items the larger objects had when they were first seen. */
  private followed = 0;
  private lastId = GLOBALS;
  /** Objects that have an id, and whose contents are still to be recorded. */
  private found: Watched[] | null = null;
  private readonly writer: Writer;

  constructor(writer: Writer) {
    this.writer = writer;
  }

  newId(): number {
    return ++this.lastId;
  }

  encode(value: unknown): Value {
    const { writer } = this;
    if (typeof value === 'number' && fitsWhole(value)) return tagged(WHOLE, value);
    if (typeof value === 'string') {
      return value.length > LIMITS.stringCharacters
        ? writer.atom(ATOMS.longString + value.slice(0, LIMITS.stringCharacters))
        : writer.atom(ATOMS.string + value);
    }
    const known = this.watched.get(value);
    if (known) return tagged(OBJECT, known.id);
    const kind = typeof value === 'object' && value !== null && kindOf(value);
    if (kind) return tagged(OBJECT, this.watch(value, kind));
    const text = plainText(value);
    const isLong = text.length > LIMITS.stringCharacters;
    return writer.atom(
      isLong ? `${ATOMS.other}${text.slice(0, LIMITS.stringCharacters)}…` : atomType(value) + text,
    );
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
      this.writer.atom(ATOMS.name + typeName(object)),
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

  /** After a write to one property. */
  wrote(watched: Watched, key: unknown): void {
    const { object, kind, items } = watched;
    if (typeof key === 'object' || typeof key === 'symbol') this.compare(watched);
    else if (kind === 'list') {
      const list = object as List;
      if (typeof key === 'number' && key >= 0 && key < items.length && key % 1 === 0)
        this.setItem(watched, key, list[key]);
      else if (typeof key === 'number' && key >= items.length) this.compareEnd(watched);
      else this.compare(watched);
    } else if (kind === 'record') {
      const name = String(key); // eslint-disable-line @typescript-eslint/no-base-to-string -- it is a primitive
      if (name[0] === '#') this.compare(watched);
      else
        this.setEntry(
          watched,
          name,
          Object.prototype.propertyIsEnumerable.call(object, name),
          ownValue(object, name),
        );
    }
  }

  /** After items have come or gone at the end of a list, and nowhere else. */
  compareEnd(watched: Watched): void {
    const { items, room } = watched;
    const list = watched.object as List;
    const length = Math.min(list.length, room);
    while (items.length > length) this.removeItem(watched, items.length - 1);
    while (items.length < length) this.insertItem(watched, items.length, list[items.length]);
    this.setSize(watched, list.length, length);
  }

  removeItem({ id, items }: Watched, index: number): void {
    splice.call(items, index, 1);
    this.writer.write(REMOVE, id, tagged(WHOLE, index));
  }

  setEntry(watched: Watched, key: unknown, present: boolean, value: unknown): void {
    const { id, kind, room, size, object } = watched;
    const entries = watched.entries!;
    const had = entries.has(key);
    if (had && !present) {
      entries.delete(key);
      this.writer.write(REMOVE, id, this.encodeKey(kind, key));
    } else if (present && (had ? !same(entries.get(key), value) : entries.size < room)) {
      entries.set(key, value);
      this.writer.write(SET, id, this.encodeKey(kind, key), this.encode(value));
    }
    if (size === 0 && entries.size < room) return;
    // Counting a record's keys at each write would be slow, so it only says that there are more.
    const atLeast = size !== 0 || (present && !entries.has(key)) ? -1 : 0;
    this.setSize(
      watched,
      kind === 'record' ? atLeast : (object as Set<unknown>).size,
      entries.size,
    );
  }

  private encodeKey(kind: Kind, key: unknown): Value {
    return kind === 'record'
      ? this.writer.atom(ATOMS.name + String(key).slice(0, LIMITS.stringCharacters))
      : this.encode(key);
  }

  private setItem({ id, items }: Watched, index: number, value: unknown): void {
    if (same(items[index], value)) return;
    items[index] = value;
    this.writer.write(SET, id, tagged(WHOLE, index), this.encode(value));
  }

  private insertItem({ id, items }: Watched, index: number, value: unknown): void {
    if (index === items.length) items[index] = value;
    else splice.call(items, index, 0, value);
    this.writer.write(INSERT, id, tagged(WHOLE, index), this.encode(value));
  }

  private setSize(watched: Watched, whole: number, followed: number): void {
    const size = whole === followed ? 0 : Math.min(whole, 2 ** 31 - 1);
    if (size !== watched.size) this.writer.write(SIZE, watched.id, (watched.size = size));
  }

  /** What is the same at both ends is left alone, so that one insertion is one op. */
  private compareItems(watched: Watched): void {
    const { items } = watched;
    const list = watched.object as List;
    const length = Math.min(list.length, watched.room);
    let [start, before, after] = [0, items.length, length];
    while (start < before && start < after && same(items[start], list[start])) start++;
    while (before > start && after > start && same(items[before - 1], list[after - 1]))
      [before, after] = [before - 1, after - 1];
    for (; start < before && start < after; start++) this.setItem(watched, start, list[start]);
    while (before > start) this.removeItem(watched, --before);
    for (; start < after; start++) this.insertItem(watched, start, list[start]);
    this.setSize(watched, list.length, length);
  }

  private compareEntries(watched: Watched, recorded: Table<unknown, unknown>): void {
    const [entries, size] = entriesOf(watched.object, watched.room);
    if (recorded.size > 0) {
      const now = new Table(entries);
      for (const key of [...recorded.keys()])
        if (!now.has(key)) this.setEntry(watched, key, false, null);
    }
    for (const [key, value] of entries) this.setEntry(watched, key, true, value);
    this.setSize(
      watched,
      watched.kind === 'record' && size > recorded.size ? -1 : size,
      recorded.size,
    );
  }
}

function atomType(value: unknown): string {
  if (value === null || value === undefined) return ATOMS.nothing;
  if (typeof value === 'number' || typeof value === 'bigint') return ATOMS.number;
  if (typeof value === 'boolean') return ATOMS.boolean;
  return typeof value === 'function' ? ATOMS.function : ATOMS.other;
}
