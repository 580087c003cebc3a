import type { ComponentChildren, JSX } from 'preact';
import { traceOutline } from '#engine/coast/outline.ts';
import { cellsOf } from '#engine/grid/ocean.ts';
import { EMPTY, nameOfCut, pieceLetter, type TreasureMap } from '#engine/treasure/pieces.ts';
import { Board, type BoardInput } from '#components/board/Board.tsx';
import { islandColour, Labels, type Label } from '#components/board/layers.tsx';
import { ringsPath } from '#components/board/paths.ts';
import './pieces.css';

interface Props extends BoardInput {
  map: TreasureMap;
  /** Leaves out the axes and letters, for a thumbnail. */
  small?: boolean;
  children?: ComponentChildren;
}

/** Each piece has a colour, an outline and a letter. */
export function Pieces({ map, lettered }: { map: TreasureMap; lettered: boolean }): JSX.Element {
  const pieces = map.map((_, piece) => cellsOf(map, piece));
  const letters = pieces.flatMap((cells, piece) =>
    cells.map((cell): Label => [cell, pieceLetter(piece)]),
  );
  return (
    <g>
      {pieces.map(
        (cells, piece) =>
          cells.length > 0 && (
            <path
              class="piece"
              style={{ color: islandColour(piece) }}
              d={ringsPath(traceOutline(cells))}
            />
          ),
      )}
      {lettered && <Labels size={0.3} labels={letters} />}
    </g>
  );
}

/** A treasure map on parchment. */
export function PiecesBoard({ map, small = false, children, ...input }: Props): JSX.Element {
  return (
    <div class="parchment">
      <Board
        rows={map.length}
        cols={map.length}
        axes={!small}
        label={`A map whose rows are cut as ${nameOfCut(map)}`}
        describe={({ row, col }) =>
          map[row]![col] === EMPTY ? 'empty' : `piece ${pieceLetter(map[row]![col]!)}`
        }
        {...input}
      >
        <Pieces map={map} lettered={!small} />
        {children}
      </Board>
    </div>
  );
}
