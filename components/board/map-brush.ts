import { sameCell, type Cell } from '#engine/grid/cell.ts';
import { WATER, withCells, type Ocean } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import type { Brush } from './use-stroke.ts';

/**
 * A brush that paints and erases `value` on a map that is held as text. It never paints the cell
 * `spare`.
 */
export function mapBrush(
  ocean: Ocean,
  value: number,
  onMap: (map: string) => void,
  spare?: Cell,
): Brush {
  const isPainted = ({ row, col }: Cell): boolean => ocean[row]![col] === value;
  return {
    isPainted,
    paint(cells, painted) {
      const touched = cells.filter((cell) =>
        painted ? !spare || !sameCell(cell, spare) : isPainted(cell),
      );
      onMap(drawPicture(withCells(ocean, touched, painted ? value : WATER)));
    },
  };
}
