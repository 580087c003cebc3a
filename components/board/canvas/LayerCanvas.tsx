import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { LayerReader } from './layer-reader.ts';
import type { View } from './picture.ts';
import type { CanvasProps } from './on-canvas.ts';

const painter = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export const canPaint = new Promise<boolean>((answer) => {
  painter.onmessage = ({ data }: MessageEvent<boolean>) => answer(data);
  painter.onerror = () => answer(false);
});

/** A board's layers, painted by a Worker on a canvas that lies over the sea. */
export function LayerCanvas({ svg, layers, turn }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const samples = useRef<SVGSVGElement>(null);
  const { port1, port2 } = useMemo(() => new MessageChannel(), []);
  const setUp = useRef<{ key: string; view: View; reader: LayerReader }>();

  useLayoutEffect(() => {
    const handedOver = canvas.current!.transferControlToOffscreen();
    painter.postMessage(handedOver, [handedOver, port2]);
    return () => port1.close();
  }, []);

  // Measuring needs a layout, so a new size or theme is looked for only when one is due anyway.
  useLayoutEffect(() => {
    const view = viewOf(svg.current!);
    const key = JSON.stringify([view, getComputedStyle(svg.current!).color]);
    if (key !== setUp.current?.key)
      setUp.current = { key, view, reader: new LayerReader(samples.current!, view.scale) };
  }, [turn]);

  useLayoutEffect(() => {
    const { view, reader } = setUp.current!;
    port1.postMessage({ view, marks: reader.read(layers) });
  });

  return (
    <canvas ref={canvas} aria-hidden="true">
      <svg ref={samples} display="none" />
    </canvas>
  );
}

function viewOf(svg: SVGSVGElement): View {
  const box = svg.viewBox.baseVal;
  const shown = svg.getBoundingClientRect();
  const width = Math.round(shown.width * devicePixelRatio);
  const height = Math.round(shown.height * devicePixelRatio);
  return { width, height, left: box.x, top: box.y, scale: width / box.width };
}
