// The one value printer. A reader says what a value holds, and a style says how that is written.
import type { Kind } from './ops.ts';

/** How the parts of a list, a set, a map or a record are put together. `type` is '' for a plain one. */
export interface Style {
  /** A map's key or a record's field, with its value. */
  entry: (key: string, value: string, kind: Kind, type: string) => string;
  enclose: (parts: string[], kind: Kind, type: string) => string;
  /** In place of an object inside itself, and of so many parts that were left out. By default, … */
  cycle?: string;
  more?: (count: number) => string;
}

/** How a language writes values. */
export interface Notation {
  /** Null, a Boolean, a number or a string. */
  simple: (value: unknown) => string;
  /** As short as is clear, for the player. */
  brief: Style;
  /** As a programmer would write it, for the checker. */
  source: Style;
  /** Set if an emoji is one item of a string, and not two. */
  indexesWholeCharacters?: true;
}

export interface Container<Value> {
  kind: Kind;
  type: string;
  /** How many parts it has. It is more than `known` if some cannot be read. */
  size: number;
  known: number;
  item: (index: number) => Value;
  /** A map's key, or a field's name. */
  key: (index: number, print: (key: Value) => string) => string;
}

/** Gives the text of a value that has no parts, in about `room` characters, or else its parts. */
export type ValueReader<Value> = (value: Value, room: number) => string | Container<Value>;

const DEEPEST = 50;

/** The value in about `room` characters. Whatever is left out is marked. */
export function printValue<Value>(
  read: ValueReader<Value>,
  style: Style,
  value: Value,
  room: number,
  within: Value[] = [],
): string {
  const found = read(value, room);
  if (typeof found === 'string') return found;
  if (within.includes(value)) return style.cycle ?? '…';
  if (within.length > DEEPEST) return '…';
  const { kind, type, size, known } = found;
  const inner = [...within, value];
  const parts: string[] = [];
  let left = room - 2;
  const print = (part: Value, used = 0): string =>
    printValue(read, style, part, left - used, inner);
  // This also runs beside a reader's code, which may have replaced `push`.
  for (let index = 0; index < known && left > 0; index++) {
    const key = kind === 'map' || kind === 'record' ? found.key(index, print) : null;
    const entry = (text: string): string =>
      key === null ? text : style.entry(key, text, kind, type);
    parts[index] = entry(print(found.item(index), entry('').length));
    left -= parts[index]!.length + 2;
  }
  const rest = parts.length < size ? [style.more?.(size - parts.length) ?? '…'] : [];
  return style.enclose([...parts, ...rest], kind, type);
}

export const inSingleQuotes = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
