// A map or a record: each key beside its value, in columns.
import {
  Box,
  CELL,
  changeLook,
  itemOf,
  itemWidth,
  Note,
  restOf,
  SMALL,
  widthOf,
  windowOf,
  type Drawing,
  type Subject,
} from './parts.tsx';

const MOST_ROWS = 24;
const ROWS_A_COLUMN = 5;

export function drawTable(subject: Subject): Drawing {
  const { block, data, highlights, room } = subject;
  const contents = data.contents(block.value);
  const [from, to] = windowOf(
    contents.keys.length,
    MOST_ROWS,
    Number([...highlights.changed][0] ?? 0),
  );
  const rows = contents.keys.slice(from, to).map((key, offset) => ({
    key: itemOf(subject, key, from + offset),
    item: itemOf(subject, contents.values[from + offset]!, from + offset),
    look: highlights.changed.has(String(from + offset)) && changeLook(highlights),
  }));
  const rest = restOf(rows.length, contents);
  if (rows.length === 0)
    return {
      width: 80,
      height: CELL,
      picture: (
        <Note class="note start" x={2} y={16}>
          {rest || 'empty'}
        </Note>
      ),
    };

  const [keyWidth, valueWidth] = (['key', 'item'] as const).map((part) =>
    Math.max(...rows.map((row) => itemWidth(row[part]))),
  ) as [number, number];
  const pitch = keyWidth + valueWidth + 10;
  const down = Math.max(
    Math.min(rows.length, ROWS_A_COLUMN),
    Math.ceil(rows.length / Math.max(1, Math.floor(room / pitch))),
  );
  return {
    width: Math.max(Math.ceil(rows.length / down) * pitch - 10, widthOf(rest, SMALL)),
    height: down * CELL + (rest ? 16 : 4),
    picture: [
      rows.map(({ key, item, look }, index) => {
        const x = Math.floor(index / down) * pitch;
        const y = (index % down) * CELL;
        return (
          <>
            <Box x={x} y={y} width={keyWidth} item={key} look="key" />
            <Box x={x + keyWidth} y={y} width={valueWidth} item={item} look={look} />
          </>
        );
      }),
      rest && (
        <Note class="note start" x={0} y={down * CELL + 12}>
          {rest}
        </Note>
      ),
    ],
  };
}
