// How Java's values look to the recording, and as plain data.
import { ATOMS, fitsWhole, type Inspector } from '#sandbox/quickjs/guest/index.ts';
import type { Kind } from '#recording/ops.ts';
import {
  Box,
  box,
  classOf,
  entriesOf,
  isThrowable,
  itemsOf,
  shapeOf,
  text,
  type JavaArray,
  type JavaObject,
} from '../library/index.ts';

/** A field of the reader's. `type` is empty unless it is primitive. */
export interface Slot {
  key: string;
  name: string;
  type: string;
  zero: unknown;
}

/** An object of one of the reader's classes. */
export type Instance = JavaObject & { $slots: Slot[] } & Record<string, unknown>;

const boxes: Record<string, Map<unknown, unknown> | undefined> = {
  char: new Map(),
  float: new Map(),
  double: new Map(),
};
const MOST_BOXES = 20_000;

/** A primitive as the recording should see it. An equal value has the same box, so that it is seen not to have changed. */
export function shown(type: string, value: unknown): unknown {
  const known = boxes[type];
  if (!known || value === undefined) return value;
  const key = Object.is(value, -0) ? '-0' : value;
  if (!known.has(key)) {
    if (known.size > MOST_BOXES) known.clear();
    known.set(key, box(type, value));
  }
  return known.get(key);
}

export function kindOf(object: object): Kind | null {
  if (Array.isArray(object)) return 'list';
  if ('$name' in object || 'lambda' in object || isThrowable(object)) return null;
  return '$slots' in object ? 'record' : shapeOf(object);
}

export const typeName = (object: object): string => classOf(object).simpleName;

function atomOf(value: unknown): string | number {
  if (value === null || value === undefined)
    return ATOMS.nothing + (value === null ? 'null' : 'void');
  if (typeof value === 'boolean') return ATOMS.boolean + String(value);
  if (value instanceof Box && /char|float|double/.test(value.type))
    return (value.type === 'char' ? ATOMS.character : ATOMS.number) + text(value);
  if (typeof value === 'number' || typeof value === 'bigint' || value instanceof Box)
    return fitsWhole(Number(text(value))) ? Number(text(value)) : ATOMS.number + text(value);
  const object = value as Partial<Instance>;
  if (typeof value === 'function' || object['lambda']) return `${ATOMS.function}lambda`;
  const message = typeof object['$message'] === 'string' ? `: ${object['$message']}` : '';
  return ATOMS.other + ((object['$name'] as string | undefined) ?? typeName(object) + message);
}

const listOf = (list: object): unknown[] => (Array.isArray(list) ? list : itemsOf(list));

function shownItem(list: object, item: unknown): unknown {
  const { element, simpleName } = (list as JavaArray).$class;
  return element
    ? box(element.name, item)
    : simpleName === 'StringBuilder'
      ? box('char', item)
      : item;
}

function partsOf(object: object, most: number): [[unknown, unknown][], number] {
  if (!('$slots' in object)) return entriesOf(object, most);
  const instance = object as Instance;
  return [
    instance.$slots.map(({ key, name, type }) => [name, shown(type, instance[key])]),
    instance.$slots.length,
  ];
}

function asAnswer(value: unknown): unknown {
  if (value instanceof Box) return value.type === 'char' ? text(value) : value.value;
  if (typeof value === 'bigint') return Number(value);
  return value && typeName(value) === 'StringBuilder' ? text(value) : value;
}

export const INSPECTOR: Inspector = {
  ...{
    kindOf,
    typeName,
    atomOf,
    shownItem,
    asAnswer,
    itemsOf: listOf,
    entriesOf: partsOf,
    hidesUndefined: true,
    reorders: true,
  },
  sizeOf: (object) => entriesOf(object, 0)[1],
};

/** As `String.valueOf` gives it, but an array shows its items. What `textOf` cannot say is shown by its parts. */
export function resultText(
  whole: unknown,
  room: number,
  textOf: (value: unknown) => string | undefined,
): string {
  function write(value: unknown, within: unknown[]): string {
    const own = Array.isArray(value) ? undefined : textOf(value);
    const kind = own === undefined && kindOf(value as object);
    if (!kind) {
      room -= own?.length ?? 0;
      return own ?? String(atomOf(value)).slice(1);
    }
    if (within.includes(value) || within.length > 50) return '[...]';
    const object = value as object;
    const parts = [] as string[];
    const entries =
      kind === 'list'
        ? listOf(object)
            .slice(0, room)
            .map((item) => [null, shownItem(object, item)])
        : partsOf(object, room)[0];
    for (const [key, item] of entries) {
      if ((room -= 2) < 0) break;
      const name =
        kind === 'record'
          ? `${key as string}=`
          : kind === 'map'
            ? `${write(key, [...within, value])}=`
            : '';
      parts.push(name + write(item, [...within, value]));
    }
    const all = [...parts, ...(parts.length < entries.length ? ['…'] : [])].join(', ');
    return kind === 'map' ? `{${all}}` : `${kind === 'record' ? typeName(object) : ''}[${all}]`;
  }
  return write(whole, []);
}
