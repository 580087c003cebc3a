import { createContext, type ComponentChildren, type ComponentType, type RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export interface CanvasProps {
  svg: RefObject<SVGSVGElement>;
  layers: ComponentChildren;
  turn: number;
}

export interface CanvasOrder {
  Canvas: ComponentType<CanvasProps>;
  /** Changes in the frames in which the board may touch the page. */
  turn: number;
}

/**
 * Tells the board below to show its layers on a canvas. Any change to an SVG makes the browser lay
 * out and paint the page, and a change to a canvas does not.
 */
export const OnCanvas = createContext<CanvasOrder | null>(null);

/** The canvas, while it is `wanted`. It loads on first use, and is null if it cannot be had. */
export function useCanvas(wanted: boolean): CanvasOrder['Canvas'] | null {
  const [loaded, setLoaded] = useState<Pick<CanvasOrder, 'Canvas'> | null>(null);
  useEffect(() => {
    if (!wanted || loaded) return;
    import('./LayerCanvas.tsx')
      .then(async ({ canPaint, LayerCanvas }) => {
        if (await canPaint) setLoaded({ Canvas: LayerCanvas });
      })
      // The SVG serves as well, if less smoothly.
      .catch(() => null);
  }, [wanted]);
  return wanted && loaded ? loaded.Canvas : null;
}
