// The scenes of lists, sets, maps and records, and of rows of them.
import type { Contents } from '#recording/contents.ts';
import type { Value } from '#recording/ops.ts';
import { number } from '#components/controls/words.ts';
import { itemOf, type Cell, type CellsScene, type RowsScene, type Source } from './scene.ts';

/** How many cells are shown when the one that matters is past all that are followed. */
const FEW_CELLS = 8;

/** The most cells of a grid that are written out at first. */
const WRITTEN = { rows: 16, columns: 24 };
const GRID_TEXT = 8;

type Stretch = [from: number, to: number];

/** The stretch of `length` things to show, round the one that matters most. */
function windowOf(length: number, most: number, focus = 0): Stretch {
  const from = Math.max(
    0,
    Math.min(Math.floor(focus / (most / 2)) * (most / 2) - most / 4, length - most),
  );
  return [from, Math.min(length, from + most)];
}

/** What to say of the items that are not drawn. */
function restOf(shown: number, { values, size }: Contents): string {
  if (size === -1) return `${number(shown)} shown, of many`;
  const all = size || values.length;
  return shown < all ? `${number(shown)} shown, of ${number(all)}` : '';
}

function focusOf({ highlights: { changed, markers } }: Source, axis: number): number {
  const index = [...changed][0]?.split(' ')[axis];
  return Number(index ?? markers.find((marker) => marker.axis === axis)?.index ?? 0);
}

function cellsOf(source: Source, object: Value, [from, to]: Stretch): Cell[] {
  const { keys, values } = source.data.contents(object);
  const hasKeys = keys.length > 0 && source.data.kindOf(object) !== 'set';
  return values.slice(from, to).map((value, offset) => ({
    index: from + offset,
    ...(hasKeys && { key: itemOf(source, keys[from + offset]!) }),
    item: itemOf(source, value),
  }));
}

export function cellsScene(source: Source): CellsScene {
  const { block, data, layout } = source;
  const focus = focusOf(source, 0);
  const letters = data.lettersOf(block.value);
  if (letters) {
    const [from, to] = windowOf(letters.length, layout.limits.cells, focus);
    return {
      cells: letters.slice(from, to).map((text, at) => ({ index: from + at, item: { text } })),
      rest: restOf(to - from, { keys: [], values: letters.map(() => 0), size: 0 }),
      notes: [],
    };
  }
  const contents = data.contents(block.value);
  const { length } = contents.values;
  if (contents.size !== 0 && focus >= length)
    return {
      cells: cellsOf(source, block.value, [0, FEW_CELLS]),
      rest: `index ${number(focus)} is past the ${number(length)} items that are followed`,
      notes: [],
    };
  const isTall = ['map', 'record', 'pile'].includes(block.shape);
  const most = isTall ? layout.limits.rows : layout.limits.cells;
  const stretch = windowOf(length, most, block.shape === 'pile' ? length : focus);
  const cells = cellsOf(source, block.value, stretch);
  return { cells, rest: restOf(cells.length, contents), notes: [] };
}

/** For a table of records, and for piles. */
export function rowsScene(source: Source): RowsScene {
  const { block, data, layout } = source;
  const contents = data.contents(block.value);
  const [from, to] = windowOf(contents.values.length, layout.limits.rows, focusOf(source, 0));
  const rests = [restOf(to - from, contents)];
  const rows = contents.values.slice(from, to).map((row, offset) => {
    const index = from + offset;
    const { length } = data.contents(row).values;
    const cells = cellsOf(source, row, windowOf(length, layout.limits.rows, length));
    rests.push(restOf(cells.length, data.contents(row)));
    const key = contents.keys[index];
    return { index, ...(key !== undefined && { key: itemOf(source, key) }), cells };
  });
  return { rows, rest: rests.filter(Boolean).join('; '), notes: [] };
}

export function gridScene(source: Source): RowsScene {
  const { block, data, layout } = source;
  const { values, size } = data.contents(block.value);
  const { isOpened } = layout.limits;
  const textsOf = (row: Value, from = 0, to = Infinity): string[] =>
    data.lettersOf(row)?.slice(from, to) ??
    data
      .contents(row)
      .values.slice(from, to)
      .map((cell) => data.bare(cell, isOpened ? layout.limits.text : GRID_TEXT));
  const across = textsOf(values[0]!).length;

  function within(mostRows: number, mostColumns: number): RowsScene {
    const [top, bottom] = windowOf(values.length, mostRows, focusOf(source, 0));
    const [left, right] = windowOf(across, mostColumns, focusOf(source, 1));
    const rows = values.slice(top, bottom).map((row, down) => ({
      index: top + down,
      cells: textsOf(row, left, right).map((text, at) => ({ index: left + at, item: { text } })),
    }));
    const isPart = size !== 0 || values.some((row) => data.kindOf(row) && data.contents(row).size);
    const isCut = isPart || bottom - top < values.length || right - left < across;
    const rest = `only rows ${top} to ${bottom - 1}, columns ${left} to ${right - 1}`;
    return { rows, rest: isCut ? rest : '', notes: [] };
  }

  // A board of a few different values is told by colour, so more of it fits.
  const scene = within(layout.limits.side, layout.limits.side);
  const texts = new Set(scene.rows.flatMap(({ cells }) => cells.map(({ item }) => item.text)));
  return isOpened || texts.size <= 4 ? scene : within(WRITTEN.rows, WRITTEN.columns);
}
