// A map of walls with a seed cell on it, which the reader can redraw.
import { LAND, WATER } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import type { Matrix } from '#engine/regions/matrix.ts';
import { offMap, toCell, toPair, type Pair } from '#state/fields.ts';
import type { BoardInput } from '#components/board/Board.tsx';
import { mapBrush } from '#components/board/map-brush.ts';
import type { Editor } from '#components/player/definition.ts';

export interface Walled {
  map: string;
  seedCell: Pair;
  /** Whether a click draws walls, or moves the seed cell. */
  drawing: boolean;
}

export const wallsOf = (map: string): Matrix =>
  readPicture(map).map((values) => values.map((value) => value !== WATER));

export function walledProblem({ map, seedCell }: Pick<Walled, 'map' | 'seedCell'>): string | null {
  return (
    offMap('seedCell', seedCell, map) ??
    (wallsOf(map)[seedCell[0]]![seedCell[1]] ? 'seedCell is on a wall' : null)
  );
}

export function wallInput({
  settings: { map, seedCell, drawing },
  change,
  offers,
}: Editor<Walled>): BoardInput {
  if (offers('walls') && drawing)
    return {
      brush: mapBrush(readPicture(map), LAND, (drawn) => change({ map: drawn }), toCell(seedCell)),
    };
  if (!offers('walls') && !offers('pick')) return {};
  return {
    onPick(cell) {
      if (!wallsOf(map)[cell.row]![cell.col]) change({ seedCell: toPair(cell) });
    },
  };
}
