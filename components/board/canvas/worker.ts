// Each canvas arrives with a port, by which its pictures follow.
import { paint } from './paint.ts';
import type { Picture } from './picture.ts';

onmessage = ({ data: canvas, ports: [port] }: MessageEvent<OffscreenCanvas>) => {
  const pen = canvas.getContext('2d')!;
  // Pictures may come faster than they can be painted, so only the latest is kept.
  let request = 0;
  port!.onmessage = ({ data: picture }: MessageEvent<Picture>) => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => paint(pen, picture));
  };
};

// Says whether this browser can paint here, or throws if it has no such canvas at all.
postMessage(new OffscreenCanvas(1, 1).getContext('2d') !== null);
