import type { HTMLAttributes, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Extent } from '../use-size.ts';
import { UNITS_PER_EM } from './layout.ts';

/** A tree that fits its pane is drawn up to this many times its readable size. */
const LARGEST_FITTED = 1.2;
const LEAST = 0.05;
const MOST = 2.5;
/** In ems. It keeps rounding from giving a fitted tree scrollbars. */
const SLACK = 0.1;

/** A part of the drawing, in its units. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface Scene {
  /** The scroller's size, in ems. */
  pane: Extent;
  drawing: Extent;
  /** The least scale at which the labels can be read. Only the reader zooms out further. */
  readable: number;
  /** What to keep in view: the first of these that fits the pane, or else the last. */
  focus: Box[];
}

export interface Camera {
  /** The drawing's width, in ems. */
  width: number;
  zoomBy: (factor: number) => void;
  /** Shows the whole drawing, however small that makes it, or goes back to a readable size. */
  setFitted: (isFitted: boolean) => void;
  /** For the scroller: a mouse drags it, as a finger does anyway. */
  handlers: Pick<
    HTMLAttributes<HTMLDivElement>,
    'onPointerMove' | 'onPointerDown' | 'onClickCapture'
  >;
}

/** Zooms a drawing inside a scroller. One that is too large to read whole is followed instead. */
export function useCamera(
  scroller: RefObject<HTMLDivElement>,
  { pane, drawing, readable, focus }: Scene,
): Camera {
  const fitting = Math.min(
    LARGEST_FITTED * readable,
    ((pane.width - SLACK) * UNITS_PER_EM) / drawing.width,
    ((pane.height - SLACK) * UNITS_PER_EM) / drawing.height,
  );
  const [chosen, setChosen] = useState<number | 'fit' | null>(null);
  const scale = chosen === 'fit' ? fitting : (chosen ?? Math.max(fitting, readable));
  const zoomBy = (factor: number): void =>
    setChosen(Math.max(LEAST, Math.min(MOST, scale * factor)));

  useLayoutEffect(() => {
    const box = scroller.current!;
    const pixels = box.firstElementChild!.getBoundingClientRect().width / drawing.width;
    const fitsAcross = ({ left, right }: Box): boolean =>
      (right - left) * pixels <= box.clientWidth;
    const fitsDown = ({ top, bottom }: Box): boolean => (bottom - top) * pixels <= box.clientHeight;
    const across = focus.find(fitsAcross) ?? focus.at(-1);
    const down = focus.find(fitsDown) ?? focus.at(-1);
    if (!across || !down) return;
    const left = across.left * pixels;
    const right = across.right * pixels;
    if (left < box.scrollLeft || right > box.scrollLeft + box.clientWidth)
      box.scrollLeft = (left + right - box.clientWidth) / 2;
    const least = down.bottom * pixels - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), down.top * pixels);
  }, [JSON.stringify(focus), drawing.width, scale, pane]);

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
    width: (drawing.width * scale) / UNITS_PER_EM,
    zoomBy,
    setFitted: (isFitted) => setChosen(isFitted ? 'fit' : null),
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
