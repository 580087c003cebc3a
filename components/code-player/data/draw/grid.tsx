// Rows of small values. One called `ocean` is drawn as the book's own board.
import type { Point } from '#engine/coast/geometry.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { Land, Pits, Shapes } from '#components/board/layers.tsx';
import { Sea } from '#components/board/Sea.tsx';
import { endOf } from '../guesses/shapes.ts';
import type { Marker } from '../highlights.ts';
import {
  changeLook,
  LINE,
  Note,
  sourceArrows,
  widthOf,
  type Drawing,
  type Subject,
} from '../parts.tsx';
import type { RowsScene } from '../scene/scene.ts';

/** Eight rows of this fit the pane in full screen, with their heading. */
const TALLEST = 152;

/** The smallest cell that can hold text, and the smallest that can be told by its colour. */
const SMALLEST_WRITTEN = 16;
const SMALLEST = 6;

const OPEN = ['0', 'false', 'False', '.', ' ', '', 'null', 'None', 'undefined'];
const WALLS = ['-1', '#', 'x', 'X'];
const TONES = { open: 'blue', wall: 'dark', set: 'green', other: 'cream' };
type Tone = keyof typeof TONES;

/** A 1 stands out only where it means “yes”, and is not one number among others. */
function toneOf(text: string, counts: boolean): Tone {
  if (OPEN.includes(text)) return 'open';
  if (WALLS.includes(text)) return 'wall';
  return /^true$/i.test(text) || (text === '1' && !counts) ? 'set' : 'other';
}

export function drawGrid(scene: RowsScene, { block, data, highlights, room }: Subject): Drawing {
  const top = scene.rows[0]!.index;
  const left = scene.rows[0]!.cells[0]!.index;
  const rows = scene.rows.length;
  const cols = scene.rows[0]!.cells.length;
  const cells = scene.rows.flatMap((line, row) =>
    line.cells.map(({ item: { text } }, col) => ({ row, col, text })),
  );
  const texts = [...new Set(cells.map(({ text }) => text))];
  const end = endOf(data.replay).data;
  const lastRow = end.contents(block.value).values.at(-1) ?? 0;
  const lastCells = end.kindOf(lastRow)
    ? end.contents(lastRow).values.map((one) => end.text(one, 8))
    : [];
  const counts = [...texts, ...lastCells].some((text) => Number(text) > 2) || texts.length > 4;
  const tones = new Map(texts.map((text) => [text, toneOf(text, counts)]));
  const where = (test: (text: string) => boolean): typeof cells =>
    cells.filter(({ text }) => test(text));
  const markersOn = (axis: number): Marker[] =>
    highlights.markers.filter((marker) => marker.axis === axis);

  // Room for the markers is kept, so that the grid stays still as they come and go.
  const indexed = data.replay.recording.functions
    .flatMap(({ indexes }) => indexes)
    .find((use) => use.length > 2);
  const x = indexed ? widthOf(`${indexed[1] ?? ''} = ${top + rows} ▸`) + 2 : 0;
  const y = indexed ? LINE + 2 : 0;
  const fitting = Math.min(30, TALLEST / rows, (room - x) / cols);
  const isOcean = block.name === 'ocean' && texts.every((text) => widthOf(text) <= fitting + 8);
  const isPainted = (text: string): boolean => isOcean && /^(0|1|-1)$/.test(text);
  // Colour alone will do only if no two values have the same one.
  const isByColour = fitting < SMALLEST_WRITTEN && new Set(tones.values()).size === tones.size;
  const high = Math.max(fitting, isByColour ? SMALLEST : SMALLEST_WRITTEN);
  const wide =
    isByColour || isOcean ? high : Math.max(high, ...texts.map((text) => widthOf(text) + 6));

  const middleOf = ({ row, col }: Cell): Point => [x + (col + 0.5) * wide, y + (row + 0.5) * high];
  const square = ({ row, col }: Cell, inset = 0.5): string =>
    `M${(x + col * wide + inset).toFixed(1)} ${(y + row * high + inset).toFixed(1)}h${(wide - 2 * inset).toFixed(1)}v${(high - 2 * inset).toFixed(1)}h${(2 * inset - wide).toFixed(1)}z`;
  const isDrawn = ({ row, col }: Cell): boolean => row >= 0 && row < rows && col >= 0 && col < cols;
  /** A key of `changed` is one cell, or a whole row. */
  function cellsAt(key: string): Cell[] {
    const [down, along] = key.split(' ').map(Number) as [number, number?];
    const columns = along === undefined ? [...Array(cols).keys()] : [along - left];
    return columns.map((col) => ({ row: down - top, col })).filter(isDrawn);
  }
  const changed = [...highlights.changed].flatMap(cellsAt);
  const [row] = markersOn(0);
  const [col] = markersOn(1);
  const cursor = row && col && cellsAt(`${row.index} ${col.index}`)[0];
  const within = (index: number, from: number, length: number): number =>
    Math.max(-0.5, Math.min(length - 0.5, index - from)) + 0.5;
  const colText = col && `${col.name} = ${col.index} ▾`;
  const colAt = col ? x + within(col.index, left, cols) * wide + 4 : 0;

  const picture = (
    <>
      {isOcean ? (
        <g transform={`translate(${x} ${y}) scale(${high})`}>
          <Sea rows={rows} cols={cols} />
          <Land cells={where((text) => text === '1')} />
          <Pits cells={where((text) => text === '-1')} />
          <Shapes cells={where((text) => !isPainted(text))} shape="tile" class="counted" />
        </g>
      ) : (
        Object.keys(TONES).map((tone) => (
          <path
            class={`tone-${tone}`}
            d={where((text) => tones.get(text) === tone)
              .map((cell) => square(cell))
              .join('')}
          />
        ))
      )}
      {[...highlights.sources].flatMap(cellsAt).map((cell) => (
        <path class="grid-read" d={square(cell, 1)} />
      ))}
      {changed.map((cell) => (
        <path class={`grid-${changeLook(highlights)}`} d={square(cell, 1)} />
      ))}
      {where((text) => !isByColour && !isPainted(text)).map((cell) => (
        <text
          class={`on-${tones.get(cell.text)!}`}
          x={middleOf(cell)[0]}
          y={middleOf(cell)[1] + 4.2}
        >
          {cell.text}
        </text>
      ))}
      {cursor && <path class="grid-cursor" d={square(cursor, 0)} />}
      {sourceArrows(highlights, (from, to) => {
        const [start, end] = [from, to].map((key) => cellsAt(key).map(middleOf)[0]);
        if (!start || !end) return null;
        // It stops short of the numbers at its two ends.
        const gap = 6 / Math.hypot(end[0] - start[0], end[1] - start[1]);
        const along = (share: number): Point => [
          start[0] + share * (end[0] - start[0]),
          start[1] + share * (end[1] - start[1]),
        ];
        return [along(gap), along(1 - gap)];
      })}
      {markersOn(0)
        .filter((marker, nth) => nth === 0 || (nth === 1 && marker.index !== row!.index))
        .map(({ name, index, holds }) => (
          <Note class="marker-name end" x={x - 2} y={y + within(index, top, rows) * high + 4}>
            {`${name}${holds ? '' : ` = ${index}`} ▸`}
          </Note>
        ))}
      {colText && (
        <Note class="marker-name end" x={colAt} y={y - 4}>
          {colText}
        </Note>
      )}
    </>
  );
  const focus = changed[0] ?? cursor;
  return {
    width: x + cols * wide,
    height: y + rows * high + 4,
    picture,
    focus: focus && middleOf(focus),
    notes:
      isByColour && !isOcean
        ? [[...tones].map(([text, tone]) => `${TONES[tone]}: ${text.trim() || 'blank'}`).join(', ')]
        : [],
  };
}
