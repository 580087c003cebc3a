import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { sameCell, type Cell } from '#engine/grid/cell.ts';

/** A stroke that starts on a painted cell erases, and any other stroke paints. */
export interface Brush {
  isPainted: (cell: Cell) => boolean;
  paint: (cells: Cell[], painted: boolean) => void;
}

type Handlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
>;

/**
 * How far a finger must move, in pixels, before its direction decides between painting and
 * scrolling.
 */
const DRAG_THRESHOLD_PX = 5;

interface Stroke {
  pointer: number;
  from: { x: number; y: number };
  last: Cell;
  painted: boolean;
  /** A finger is neither painting nor scrolling until it has moved. */
  begun: boolean;
}

/** A touch drag that starts upwards scrolls the page. Any other drag paints. */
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
    function preventScrolling(event: TouchEvent): void {
      if (stroke.current?.begun && event.cancelable) event.preventDefault();
    }
    element.addEventListener('touchmove', preventScrolling, { passive: false });
    return () => element.removeEventListener('touchmove', preventScrolling);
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
      if (Math.hypot(across, up) > DRAG_THRESHOLD_PX && up < Math.abs(across))
        reach(cell ?? current.last);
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

/** A fast pointer skips cells, so this fills in the cells between two pointer events. */
function lineBetween(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: length + 1 }, (_, part) => ({
    row: Math.round(from.row + ((to.row - from.row) * part) / length),
    col: Math.round(from.col + ((to.col - from.col) * part) / length),
  }));
}
