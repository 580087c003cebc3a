import { createContext, type ComponentChildren, type ComponentType, type RefObject } from 'preact';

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

let loading: Promise<unknown> | undefined;
let loaded: CanvasOrder['Canvas'] | null = null;

/** Null until it has been loaded, and if it cannot be had. */
export function loadedCanvas(): typeof loaded {
  return loaded;
}

export function loadCanvas(): void {
  loading ??= import('./LayerCanvas.tsx')
    .then(async ({ canPaint, LayerCanvas }) => {
      if (await canPaint) loaded = LayerCanvas;
    })
    // The SVG serves as well, if less smoothly.
    .catch(() => null);
}
