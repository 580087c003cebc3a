import type { Look, Picture, View } from './picture.ts';

type Pen = OffscreenCanvasRenderingContext2D;

export function paint(pen: Pen, { view, marks }: Picture): void {
  const { width, height, left, top, scale } = view;
  if (pen.canvas.width !== width || pen.canvas.height !== height)
    Object.assign(pen.canvas, { width, height });
  pen.clearRect(0, 0, width, height);
  for (const mark of marks) {
    const { fill, font, opacity } = mark.look;
    pen.save();
    pen.globalAlpha = opacity;
    if (fill) pen.fillStyle = fill;
    if ('path' in mark) {
      pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
      drawShape(pen, new Path2D(mark.path), mark.look, view);
    } else {
      pen.font = font;
      pen.textAlign = 'center';
      pen.fillText(mark.label, (mark.x - left) * scale, (mark.y - top) * scale);
    }
    pen.restore();
  }
}

function drawShape(pen: Pen, shape: Path2D, look: Look, view: View): void {
  const { fill, stroke, line, dashes, opacity } = look;
  if (fill) pen.fill(shape);
  if (!stroke) return;
  // A faint tile would be darker where its stroke lies on its fill.
  if (opacity < 1 && fill === stroke) pen.clip(outside(shape, view), 'evenodd');
  Object.assign(pen, line);
  pen.setLineDash(dashes);
  pen.strokeStyle = stroke;
  pen.stroke(shape);
}

function outside(shape: Path2D, { left, top, width, height, scale }: View): Path2D {
  const rest = new Path2D(shape);
  rest.rect(left, top, width / scale, height / scale);
  return rest;
}
