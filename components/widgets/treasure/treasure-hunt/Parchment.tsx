import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Point, Ring } from '#engine/coast/geometry.ts';
import { traceOutline } from '#engine/coast/outline.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import { Random } from '#engine/random/random.ts';
import { PART, type Hunt } from '#engine/treasure/hunt.ts';
import { pieceLetter } from '#engine/treasure/pieces.ts';
import { Labels, Land, Shapes } from '#components/board/layers.tsx';
import { ringsPath } from '#components/board/paths.ts';
import { gridLines } from '#components/board/Sea.tsx';
import { Sketch } from '#components/board/Sketch.tsx';

const NICKS = 5;
const DEEPEST_NICK = 0.06;

/** How far the pieces lie apart, as a share of their distance from the middle. */
const SCATTER = 0.09;

// A tear depends only on where it is, so the two pieces that share it fit together.
const random = new Random(0);
const TEAR_OFFSETS = Array.from(
  { length: (PART * NICKS + 1) ** 2 },
  () => DEEPEST_NICK * (2 * random.nextDouble() - 1),
);

function torn(ring: Ring): Ring {
  return ring.flatMap(([x, y], index) => {
    const [nextX, nextY] = ring[(index + 1) % ring.length]!;
    return Array.from({ length: NICKS }, (_, nick): Point => {
      const fineX = x * NICKS + (nextX - x) * nick;
      const fineY = y * NICKS + (nextY - y) * nick;
      const offset = TEAR_OFFSETS[fineY * (PART * NICKS + 1) + fineX]!;
      return [fineX / NICKS + offset, fineY / NICKS + offset];
    });
  });
}

function drift(cells: Cell[]): string {
  const away = (key: keyof Cell): string =>
    (SCATTER * (cells.reduce((sum, cell) => sum + cell[key] + 0.5, 0) / PART - PART / 2)).toFixed(
      3,
    );
  return `translate(${away('col')} ${away('row')})`;
}

interface Props {
  hunt: Hunt;
  uncovered: number[];
  whole: boolean;
  onUncover: (piece: number) => void;
}

export function Parchment({
  hunt: { part, pieces, mark },
  uncovered,
  whole,
  onUncover,
}: Props): JSX.Element {
  const id = useId();
  const scraps = useMemo(
    () =>
      pieces.map((_, piece) => {
        const cells = cellsOf(pieces, piece);
        return { cells, edge: ringsPath(traceOutline(cells).map(torn)) };
      }),
    [pieces],
  );
  const isShown = (piece: number): boolean => whole || uncovered.includes(piece);
  const rowDescriptions = drawPicture(part)
    .split('\n')
    .map((symbols, row) =>
      Array.from(symbols, (symbol, col) =>
        isShown(pieces[row]![col]!)
          ? symbol === '#'
            ? 'land'
            : 'water'
          : pieceLetter(pieces[row]![col]!),
      ).join(' '),
    );
  return (
    <Sketch
      label={`A torn parchment, with the treasure in row ${mark.row}, column ${mark.col}. Its rows: ${rowDescriptions.join('; ')}`}
      view={[-0.35, -0.35, PART + 0.7, PART + 0.7]}
    >
      {scraps.map(({ cells, edge }, piece) => {
        const holdsMark = pieces[mark.row]![mark.col] === piece;
        const lettered = cells.filter(({ row, col }) => row !== mark.row || col !== mark.col);
        return (
          <g
            class="scrap"
            data-shown={isShown(piece)}
            transform={whole ? undefined : drift(cells)}
            onClick={() => onUncover(piece)}
          >
            <clipPath id={`${id}-${piece}`}>
              <path d={edge} />
            </clipPath>
            <path class="scrap-paper" d={edge} />
            <g clip-path={`url(#${id}-${piece})`}>
              <path class="sea-lines" d={gridLines(0, PART, PART)} />
              {isShown(piece) && (
                <Land cells={cells.filter(({ row, col }) => part[row]![col] === LAND)} />
              )}
            </g>
            <path class="scrap-edge" d={edge} />
            {!isShown(piece) && (
              <Labels size={0.34} labels={lettered.map((cell) => [cell, pieceLetter(piece)])} />
            )}
            {holdsMark && <Shapes cells={[mark]} shape="cross" class="treasure-mark" />}
          </g>
        );
      })}
    </Sketch>
  );
}
