import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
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

/** How far a finger must move, in pixels, before its direction is believed. */
const SLOP = 5;

interface Stroke {
  pointer: number;
  from: { x: number; y: number };
  last: Cell;
  painted: boolean;
  /** A finger is neither painting nor scrolling until it has moved. */
  begun: boolean;
}

/** A finger that starts upwards is reading on, and scrolls the page. Any other drag paints. */
export function useStroke(
  brush: Brush | undefined,
  cellUnder: (event: PointerEvent) => Cell | null,
  board: RefObject<SVGSVGElement>,
): Handlers {
  const stroke = useRef<Stroke | null>(null);

  // Safari has no `touch-action` that allows scrolling one way only.
  useEffect(() => {
    if (!brush) return;
    const element = board.current!.parentElement!;
    function holdPage(event: TouchEvent): void {
      if (stroke.current?.begun && event.cancelable) event.preventDefault();
    }
    element.addEventListener('touchmove', holdPage, { passive: false });
    return () => element.removeEventListener('touchmove', holdPage);
  }, [!brush]);

  function reach(cell: Cell): void {
    const current = stroke.current!;
    brush?.paint(lineBetween(current.last, cell), current.painted);
    stroke.current = { ...current, last: cell, begun: true };
  }

  return {
    onPointerDown(event) {
      // A second finger means a pinch.
      if (!event.isPrimary && !stroke.current?.begun) stroke.current = null;
      const cell = brush && event.button === 0 && event.isPrimary && cellUnder(event);
      if (!cell) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      stroke.current = {
        from: { x: event.clientX, y: event.clientY },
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
      if (current?.pointer !== event.pointerId) return;
      const cell = cellUnder(event);
      if (current.begun) {
        if (cell && !sameCell(cell, current.last)) reach(cell);
        return;
      }
      const across = event.clientX - current.from.x;
      const up = current.from.y - event.clientY;
      if (Math.hypot(across, up) > SLOP && up < Math.abs(across)) reach(cell ?? current.last);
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
