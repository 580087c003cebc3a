// Guesses how an object is best drawn.
import { OBJECT, tagOf, type Value } from '#recording/ops.ts';
import { linkFields, type Snapshot } from '../values.ts';

/** The longest that an object may be, in characters, to be written inside another's cell. */
const INLINE_ROOM = 22;

/** Whether just one object holds this one, which has not been drawn elsewhere. */
type IsAlone = (object: Value) => boolean;

/** The objects that make up a value which is small, and all its holder's own. Otherwise null. */
export function inlineParts(data: Snapshot, value: Value, isAlone: IsAlone): Value[] | null {
  const parts = [value];
  for (const part of parts) {
    const { keys, values } = data.contents(part);
    if (
      !isAlone(part) ||
      parts.length + values.length > INLINE_ROOM ||
      linkFields(data, part).length > 0
    )
      return null;
    parts.push(...new Set([...keys, ...values].filter((held) => tagOf(held) === OBJECT)));
  }
  const text = data.text(value, INLINE_ROOM);
  return text.includes('…') || text.length > INLINE_ROOM + 2 ? null : parts;
}

export function isGrid(data: Snapshot, value: Value, name: string, isAlone: IsAlone): boolean {
  const { values: rows } = data.contents(value);
  const widthOf = (row: Value): number =>
    data.stringOf(row)?.length ??
    (data.kindOf(row) === 'list' ? data.contents(row).values.length : 0);
  const width = rows.length > 0 ? widthOf(rows[0]!) : 0;
  const isIndexed = data.replay.recording.functions.some(({ indexes }) =>
    indexes.some((use) => use[0] === name && use.length > 2),
  );
  if (
    width === 0 ||
    !(
      isIndexed ||
      name === 'ocean' ||
      (rows.length > 2 && width > 2 && rows.every((row) => data.kindOf(row)))
    )
  )
    return false;
  return rows
    .slice(0, 100)
    .every((row) =>
      data.kindOf(row)
        ? widthOf(row) === width &&
          isAlone(row) &&
          data.contents(row).values.every((cell) => tagOf(cell) !== OBJECT)
        : widthOf(row) === width,
    );
}
