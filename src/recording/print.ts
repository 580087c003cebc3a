// Prints plain data in a language's notation.
import { isRecord } from '#grader/values.ts';
import { shapeOf, type Notation, type Shape } from '#languages/dialect.ts';

const MOST_PARTS = 2000;

/** Plain data has lost the names of its types. Those that a recording gave are kept here. */
export const TYPE_NAMES = new WeakMap<object, string>();

/** With … for what is too large or holds itself. */
export function print(notation: Notation, whole: unknown, shapes: Shape[] = []): string {
  let room = MOST_PARTS;
  function write(value: unknown, within: unknown[]): string {
    const part = (item: unknown): string => write(item, [...within, value]);
    if (typeof value !== 'object' || value === null) return notation.simple(value);
    if (value instanceof String) return value.valueOf();
    if (room-- < 0 || within.length > 50 || within.includes(value)) return '…';
    const type = TYPE_NAMES.get(value);
    if (Array.isArray(value)) return notation.list(value.map(part), type ?? '');
    if (isRecord(value))
      return notation.record(
        Object.entries(value).map(([name, item]) => [name, part(item)]),
        type ?? shapeOf(value, shapes)?.name ?? '',
      );
    if (value instanceof Set) return notation.set([...value].map(part));
    return notation.map(Array.from(value as Map<never, never>, ([a, b]) => [part(a), part(b)]));
  }
  return write(whole, []);
}

export const joined = (pairs: [string, string][], sign: string): string =>
  pairs.map((pair) => pair.join(sign)).join(', ');
