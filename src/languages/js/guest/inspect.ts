// Looks into a value without running any of the reader's code: no getter, trap or `toString`.
import type { Inspector } from '#sandbox/quickjs/guest/index.ts';
import { ATOMS, type Kind } from '#recording/ops.ts';
import { printValue, type ValueReader } from '#recording/print.ts';
import { CONSOLE } from '../notation.ts';

/** Stands for a property that only running a getter would give. */
export const GETTER = Symbol('getter');

export const proxies = new WeakSet<object>();

/** Each class with private fields adds a function that can read them. */
export const privateReaders: ((object: object) => Record<string, unknown> | false)[] = [];

export type List = ArrayLike<unknown>;

/** Null for an object that has no parts to show. */
export function kindOf(object: object): Exclude<Kind, 'variables'> | null {
  if (proxies.has(object)) return null;
  if (Array.isArray(object)) return 'list';
  if (ArrayBuffer.isView(object)) return object instanceof DataView ? null : 'list';
  if (object instanceof Set) return 'set';
  if (object instanceof Map) return 'map';
  const tag = Object.prototype.toString.call(object);
  if (tag === '[object Arguments]') return 'list';
  return object === globalThis || tag !== '[object Object]' ? null : 'record';
}

export function ownValue(object: object, key: PropertyKey): unknown {
  const property = Object.getOwnPropertyDescriptor(object, key);
  return property && !('value' in property) ? GETTER : property?.value;
}

/** Empty for a plain object or array. */
export function typeName(object: object): string {
  if (proxies.has(object)) return 'Proxy';
  const prototype = Object.getPrototypeOf(object) as object | null;
  const maker = prototype && ownValue(prototype, 'constructor');
  const name = typeof maker === 'function' ? String(ownValue(maker, 'name')) : '';
  return name === 'Object' || name === 'Array' ? '' : name;
}

/** The first `most` entries of anything but a list, and how many there are. A set's keys are its items. */
export function entriesOf(
  object: object,
  most: number,
): [entries: [unknown, unknown][], size: number] {
  const entries: [unknown, unknown][] = [];
  if (object instanceof Map || object instanceof Set) {
    const all =
      object instanceof Map
        ? Map.prototype.entries.call(object)
        : Set.prototype.entries.call(object);
    for (const entry of all) {
      if (entries.length === most) break;
      entries[entries.length] = entry;
    }
    return [entries, object.size];
  }
  const keys = Object.keys(object);
  for (const key of keys.slice(0, most)) entries[entries.length] = [key, ownValue(object, key)];
  const hidden = privateReaders.flatMap((read) => Object.entries(safely(() => read(object)) ?? {}));
  return [[...entries, ...hidden], keys.length + hidden.length];
}

export function safely<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** For anything that has no parts to show, but a string. */
export function plainText(value: unknown): string {
  if (value === GETTER) return '(getter)';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function')
    return `function ${(ownValue(value, 'name') as string | undefined) ?? ''}`.trim();
  if (typeof value !== 'object' || value === null)
    return Object.is(value, -0) ? '-0' : String(value);
  if (proxies.has(value)) return 'Proxy';
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof RegExp) return String(value);
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

const readValue: ValueReader<unknown> = (value, room) => {
  if (typeof value === 'string')
    return JSON.stringify(value.length > room - 2 ? `${value.slice(0, room - 2)}…` : value);
  const kind = typeof value === 'object' && value !== null && kindOf(value);
  if (!kind) return plainText(value);
  const [entries, size] = kind === 'list' ? [null, (value as List).length] : entriesOf(value, room);
  return {
    kind,
    type: typeName(value),
    size,
    known: entries?.length ?? size,
    item: (index) => (entries ? entries[index]![1] : (value as List)[index]),
    key: (index, print) => (kind === 'map' ? print : String)(entries![index]![0]),
  };
};

/** A value in about `room` characters, not counting its outermost brackets or quotes. */
export const show = (value: unknown, room: number): string =>
  printValue(readValue, CONSOLE, value, room + 2);

function atomType(value: unknown): string {
  if (value === null || value === undefined) return ATOMS.nothing;
  if (typeof value === 'number' || typeof value === 'bigint') return ATOMS.number;
  if (typeof value === 'boolean') return ATOMS.boolean;
  return typeof value === 'function' ? ATOMS.function : ATOMS.other;
}

export const INSPECTOR: Inspector = {
  kindOf,
  typeName,
  entriesOf,
  itemsOf: (list) => list as List,
  shownItem: (_, item) => item,
  asAnswer: (value) => value,
  // A write to column −1 changes no item, and must not go unseen.
  flawIn: (object) =>
    kindOf(object) === 'list' && (-1) in object && `${show(object, 60)} with an item at -1`,
  sizeOf: (object) => (object as Set<unknown>).size,
  atomOf: (value) => atomType(value) + plainText(value),
};
