// Prints ordinary data, such as a case's inputs and its answer.
import { printValue, type Notation, type ValueReader } from '#recording/print.ts';
import { shapeOf, type Shape } from './dialect.ts';

/** In characters. Every input of an exercise fits. */
const ROOM = 100_000;

/** Plain data has lost the names of its types. Those that a recording gave are kept here. */
export const TYPE_NAMES = new WeakMap<object, string>();

export function printData(notation: Notation, whole: unknown, shapes: Shape[] = []): string {
  const read: ValueReader<unknown> = (value) => {
    if (typeof value !== 'object' || value === null) return notation.simple(value);
    if (value instanceof String) return value.valueOf();
    const isMap = value instanceof Map;
    const kind = Array.isArray(value)
      ? 'list'
      : value instanceof Set
        ? 'set'
        : isMap
          ? 'map'
          : 'record';
    const entries: [unknown, unknown][] =
      kind === 'record' ? Object.entries(value) : [...(value as unknown[]).entries()];
    const shape = kind === 'record' ? shapeOf(value, shapes) : undefined;
    const isNamed = kind === 'list' || kind === 'record';
    return {
      kind,
      type: isNamed ? (TYPE_NAMES.get(value) ?? shape?.name ?? '') : '',
      size: entries.length,
      known: entries.length,
      item: (index) => entries[index]![1],
      key: (index, print) => (isMap ? print : String)(entries[index]![0]),
    };
  };
  return printValue(read, notation.source, whole, ROOM);
}
