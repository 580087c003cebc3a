// A map or a record, with each key beside its value; and a list of records, with a column for each field.
import type { Point } from '#engine/coast/geometry.ts';
import {
  Box,
  CELL,
  EMPTY,
  itemWidth,
  lookOf,
  Note,
  sourceArrows,
  widthOf,
  type Drawing,
  type Subject,
} from '../parts.tsx';
import type { CellsScene, RowsScene } from '../scene/scene.ts';

const ROWS_A_COLUMN = 5;
const GAP = 16;

export function drawEntries({ cells }: CellsScene, { highlights, room }: Subject): Drawing {
  if (cells.length === 0) return { ...EMPTY, width: 80 };
  const keyWidth = Math.max(...cells.map(({ key }) => itemWidth(key!)));
  const valueWidth = Math.max(...cells.map(({ item }) => itemWidth(item)));
  const pitch = keyWidth + valueWidth + GAP;
  const down = Math.max(
    Math.min(cells.length, ROWS_A_COLUMN),
    Math.ceil(cells.length / Math.max(1, Math.floor((room + GAP) / pitch))),
  );
  const sides = new Map<string, Point>();
  const picture = cells.map(({ index, key, item }, place) => {
    const x = Math.floor(place / down) * pitch;
    const y = (place % down) * CELL;
    sides.set(`${index}`, [x + keyWidth + valueWidth - 3, y + CELL / 2]);
    return (
      <>
        <Box x={x} y={y} width={keyWidth} item={key!} look="key" />
        <Box
          x={x + keyWidth}
          y={y}
          width={valueWidth}
          item={item}
          look={lookOf(highlights, `${index}`)}
        />
      </>
    );
  });
  const arrows = sourceArrows(highlights, (from, to) => {
    const start = sides.get(from);
    const end = sides.get(to);
    if (!start || !end) return null;
    const out = Math.max(start[0], end[0]) + GAP + 4;
    return [start, [start[0] + GAP + 4, start[1]], [out, end[1]], end];
  });
  return {
    width: Math.ceil(cells.length / down) * pitch - GAP,
    height: down * CELL + 4,
    picture: [picture, arrows],
    focus: sides.get([...highlights.changed][0] ?? ''),
  };
}

export function drawTable({ rows }: RowsScene, { highlights }: Subject): Drawing {
  const heads = rows[0]!.cells.map(({ key }) => key!);
  const lefts = [widthOf(`${rows.at(-1)!.index}`) + 6];
  for (const [column, head] of heads.entries())
    lefts.push(
      lefts.at(-1)! +
        Math.max(itemWidth(head), ...rows.map(({ cells }) => itemWidth(cells[column]!.item))),
    );
  const span = (column: number): { x: number; width: number } => ({
    x: lefts[column]!,
    width: lefts[column + 1]! - lefts[column]!,
  });
  let width = lefts.at(-1)!;
  let focus: Point | undefined;
  const picture = rows.map(({ index, cells }, place) => {
    const y = (place + 1) * CELL;
    const names = highlights.markers.filter((one) => one.index === index).map(({ name }) => name);
    const marker = names.length > 0 ? `◂ ${names.join(', ')}` : '';
    width = Math.max(width, lefts.at(-1)! + 4 + widthOf(marker));
    if (marker) focus = [0, y];
    return (
      <>
        <Note class="note end" x={lefts[0]! - 4} y={y + 17}>{`${index}`}</Note>
        {cells.map(({ item }, column) => (
          <Box
            {...span(column)}
            y={y}
            item={item}
            look={lookOf(highlights, `${index} ${column}`) || lookOf(highlights, `${index}`)}
          />
        ))}
        <Note class="marker-name start" x={lefts.at(-1)! + 4} y={y + 17}>
          {marker}
        </Note>
      </>
    );
  });
  return {
    ...{ width, focus },
    height: (rows.length + 1) * CELL + 4,
    picture: [
      heads.map((head, column) => <Box {...span(column)} y={0} item={head} look="key" />),
      picture,
    ],
  };
}
