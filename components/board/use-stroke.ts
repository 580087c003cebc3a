import { useRef } from 'preact/hooks';
import { sameCell, type Cell } from '#engine/grid/cell.ts';

/** A stroke that starts on a painted cell rubs out, and any other paints. */
export interface Brush {
  isPainted: (cell: Cell) => boolean;
  paint: (cells: Cell[], painted: boolean) => void;
}

type Handlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
>;

export function useStroke(
  brush: Brush | undefined,
  cellUnder: (event: PointerEvent) => Cell | null,
): Handlers {
  const stroke = useRef<{ last: Cell; painted: boolean; begun: boolean; pointer: number } | null>(
    null,
  );

  function reach(cell: Cell): void {
    const current = stroke.current!;
    brush?.paint(lineBetween(current.last, cell), current.painted);
    stroke.current = { ...current, last: cell, begun: true };
  }

  return {
    onPointerDown(event) {
      const cell = brush && event.button === 0 && event.isPrimary && cellUnder(event);
      if (!cell) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      stroke.current = {
        last: cell,
        painted: !brush.isPainted(cell),
        begun: false,
        pointer: event.pointerId,
      };
      // A finger may yet turn out to be scrolling, so it paints nothing until it moves or lifts.
      if (event.pointerType !== 'touch') reach(cell);
    },
    onPointerMove(event) {
      const current = stroke.current;
      const cell = current?.pointer === event.pointerId && cellUnder(event);
      if (!cell || sameCell(cell, current.last)) return;
      const sideways =
        Math.abs(cell.col - current.last.col) > Math.abs(cell.row - current.last.row);
      if (current.begun || sideways) reach(cell);
    },
    onPointerUp() {
      if (stroke.current?.begun === false) reach(stroke.current.last);
      stroke.current = null;
    },
    onPointerCancel() {
      stroke.current = null;
    },
  };
}

/** A quick pointer skips cells, and a wall with a gap in it is no wall. */
function lineBetween(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: length + 1 }, (_, part) => ({
    row: Math.round(from.row + ((to.row - from.row) * part) / length),
    col: Math.round(from.col + ((to.col - from.col) * part) / length),
  }));
}
