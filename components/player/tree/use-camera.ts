import type { HTMLAttributes, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '#engine/coast/geometry.ts';
import { useSize, type Extent } from '../use-size.ts';
import { UNITS_PER_EM } from './layout.ts';

/** Smaller than this, the labels cannot be read, so a tree that is left alone is followed instead. */
const SMALLEST_FITTED = 0.74;
const FOLLOWING = 0.9;
const LEAST = 0.05;
const MOST = 2;

export interface Camera {
  /** The drawing's width, in ems. */
  width: number;
  zoomBy: (factor: number) => void;
  fit: () => void;
  /** For the scroller: a mouse drags it, as a finger does anyway. */
  handlers: Pick<
    HTMLAttributes<HTMLDivElement>,
    'onPointerMove' | 'onPointerDown' | 'onClickCapture'
  >;
}

/** Zooms a drawing inside a scroller, and keeps the point `focus` of it in view. */
export function useCamera(
  scroller: RefObject<HTMLDivElement>,
  drawing: Extent,
  focus: Point | null,
): Camera {
  const pane = useSize(scroller, { width: 80, height: 13 });
  const fitting = Math.min(
    1.1,
    (pane.width * UNITS_PER_EM) / drawing.width,
    (pane.height * UNITS_PER_EM) / drawing.height,
  );
  const [chosen, setChosen] = useState<number | 'fit' | null>(null);
  const scale =
    chosen === 'fit' ? fitting : (chosen ?? (fitting >= SMALLEST_FITTED ? fitting : FOLLOWING));
  const zoomBy = (factor: number): void =>
    setChosen(Math.max(LEAST, Math.min(MOST, scale * factor)));

  useLayoutEffect(() => {
    const box = scroller.current!;
    if (!focus) return;
    const pixels = box.firstElementChild!.getBoundingClientRect().width / drawing.width;
    const x = focus[0] * pixels;
    const y = focus[1] * pixels;
    const margin = Math.min(100, box.clientWidth / 3);
    if (x < box.scrollLeft + margin || x > box.scrollLeft + box.clientWidth - margin)
      box.scrollLeft = x - box.clientWidth / 2;
    if (y < box.scrollTop + 20 || y > box.scrollTop + box.clientHeight - 20)
      box.scrollTop = y - box.clientHeight / 2;
  }, [focus?.[0], focus?.[1], scale, pane]);

  // A pinch on a touchpad comes as a wheel with Ctrl. A plain wheel is left to scroll.
  useEffect(() => {
    const box = scroller.current!;
    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 150));
    }
    box.addEventListener('wheel', onWheel, { passive: false });
    return () => box.removeEventListener('wheel', onWheel);
  }, [scale]);

  const dragged = useRef(0);
  return {
    width: (drawing.width * scale) / UNITS_PER_EM - 0.1,
    zoomBy,
    fit: () => setChosen('fit'),
    handlers: {
      onPointerDown: () => (dragged.current = 0),
      onPointerMove({ pointerType, buttons, movementX, movementY }) {
        if (pointerType !== 'mouse' || buttons !== 1) return;
        dragged.current += Math.abs(movementX) + Math.abs(movementY);
        scroller.current!.scrollBy(-movementX, -movementY);
      },
      onClickCapture(event) {
        if (dragged.current > 5) event.stopPropagation();
      },
    },
  };
}
