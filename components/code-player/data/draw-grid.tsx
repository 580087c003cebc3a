// Rows of small values. One called `ocean` is drawn as the book's own board.
import type { Cell } from '#engine/grid/cell.ts';
import { ATOMS, type Value } from '#recording/ops.ts';
import { Land, Pits, Shapes } from '#components/board/layers.tsx';
import { Sea } from '#components/board/Sea.tsx';
import type { Marker } from './highlights.ts';
import {
  changeLook,
  FONT,
  Note,
  SMALL,
  widthOf,
  windowOf,
  type Drawing,
  type Subject,
} from './parts.tsx';

const MOST_SIDE = 40;
const TALLEST = 210;

/** Below this size a cell is told by its colour, and by a mark for all but the commonest value. */
const SMALLEST_WITH_TEXT = 15;

const OPEN = ['0', 'false', '.', ' ', '', 'null', 'undefined'];
const WALLS = ['-1', '#', 'x', 'X'];

/** A 1 stands out only where it means “yes”, and is not one number among others. */
const toneIn =
  (counts: boolean) =>
  (text: string): string =>
    OPEN.includes(text)
      ? 'open'
      : WALLS.includes(text)
        ? 'wall'
        : text === 'true' || (text === '1' && !counts)
          ? 'set'
          : 'other';

export function drawGrid({ block, data, highlights, room }: Subject): Drawing {
  const all = data.contents(block.value);
  const markerOn = (axis: number): Marker[] =>
    highlights.markers.filter((marker) => marker.axis === axis);
  const changed = [...highlights.changed].map(
    (key) => key.split(' ').map(Number) as [number, number?],
  );
  // A cell has no room for quotes, round a string or a Java `char`.
  const bare = (cell: Value): string => {
    const atom = data.replay.atom(cell);
    if (atom?.[0] === ATOMS.character) return atom.slice(1);
    return data.stringOf(cell)?.slice(0, 8) ?? data.text(cell, 8);
  };
  const textsOf = (row: Value, from = 0, to = Infinity): string[] =>
    data.stringOf(row)?.split('').slice(from, to) ??
    data.contents(row).values.slice(from, to).map(bare);
  const across = textsOf(all.values[0]!).length;
  const [top, bottom] = windowOf(
    all.values.length,
    MOST_SIDE,
    changed[0]?.[0] ?? markerOn(0)[0]?.index,
  );
  const [left, right] = windowOf(across, MOST_SIDE, changed[0]?.[1] ?? markerOn(1)[0]?.index);
  const texts = all.values.slice(top, bottom).map((row) => textsOf(row, left, right));
  const toneOf = toneIn(texts.flat().some((text) => Number(text) > 1));
  const rows = bottom - top;
  const cols = right - left;

  // Room for the markers is kept, so that the grid stays still as they come and go.
  const longest = Math.max(...texts.flat().map(({ length }) => length));
  const indexed = data.replay.recording.functions
    .flatMap(({ indexes }) => indexes)
    .filter((use) => use.length > 2);
  const [x, y] =
    indexed.length > 0 ? [widthOf(`${indexed[0]![1] ?? ''} = 00 ▸`, SMALL), 14] : [0, 0];
  const high = Math.min(30, TALLEST / rows, (room - x) / cols);
  const wide =
    high < SMALLEST_WITH_TEXT ? high : Math.min((room - x) / cols, Math.max(high, longest * 7 + 8));
  const size = Math.min(FONT, high * 0.6, (wide - 2) / (longest * 0.61));
  const cells = texts.flatMap((line, row) => line.map((text, col) => ({ row, col, text })));
  const square = ({ row, col }: Cell, inset = 0.5): string =>
    `M${(x + col * wide + inset).toFixed(1)} ${(y + row * high + inset).toFixed(1)}h${(wide - 2 * inset).toFixed(1)}v${(high - 2 * inset).toFixed(1)}h${(2 * inset - wide).toFixed(1)}z`;
  const where = (test: (text: string) => boolean): typeof cells =>
    cells.filter(({ text }) => test(text));
  const isOcean = block.name === 'ocean' && wide === high;
  const written = isOcean ? where((text) => !/^(0|1|-1)$/.test(text)) : size >= 7 ? cells : [];
  const row = markerOn(0)[0];
  const col = markerOn(1)[0];
  const within = (index: number, from: number, length: number): number =>
    Math.max(-0.5, Math.min(length - 0.5, index - from)) + 0.5;
  const rest =
    rows < (all.size || all.values.length) || cols < across
      ? `rows ${top} to ${bottom - 1}, columns ${left} to ${right - 1}`
      : '';

  const picture = (
    <>
      {isOcean ? (
        <g transform={`translate(${x} ${y}) scale(${high})`}>
          <Sea rows={rows} cols={cols} />
          <Land cells={where((text) => text === '1')} />
          <Pits cells={where((text) => text === '-1')} />
          <Shapes cells={written} shape="tile" class="counted" />
        </g>
      ) : (
        ['open', 'wall', 'set', 'other'].map((tone) => (
          <path
            class={`tone-${tone}`}
            d={where((text) => toneOf(text) === tone)
              .map((cell) => square(cell))
              .join('')}
          />
        ))
      )}
      {changed.map(([down, along]) =>
        (along === undefined ? texts[0]!.map((_, index) => index + left) : [along]).map((at) => (
          <path
            class={`grid-${changeLook(highlights)}`}
            d={square({ row: down - top, col: at - left }, 1)}
          />
        )),
      )}
      {size >= 7 &&
        written.map((cell) => (
          <text
            class={`on-${toneOf(cell.text)}`}
            font-size={size}
            x={x + (cell.col + 0.5) * wide}
            y={y + (cell.row + 0.5) * high + size * 0.35}
          >
            {cell.text}
          </text>
        ))}
      {row && col && texts[row.index - top]?.[col.index - left] !== undefined && (
        <path class="grid-cursor" d={square({ row: row.index - top, col: col.index - left }, 0)} />
      )}
      {markerOn(0)
        .slice(0, 2)
        .map(
          ({ name, index, holds }, nth) =>
            (nth === 0 || index !== row!.index) && (
              <Note
                class="marker-name end"
                x={x - 2}
                y={y + within(index, top, rows) * high + 3.5}
              >{`${name}${holds ? '' : ` = ${index}`} ▸`}</Note>
            ),
        )}
      {col && (
        <Note
          class="marker-name end"
          x={x + within(col.index, left, cols) * wide + 3}
          y={y - 4}
        >{`${col.name} = ${col.index} ▾`}</Note>
      )}
      {rest && (
        <Note class="note start" x={x} y={y + rows * high + 12}>
          {rest}
        </Note>
      )}
    </>
  );
  return { width: x + cols * wide, height: y + rows * high + (rest ? 16 : 4), picture };
}
