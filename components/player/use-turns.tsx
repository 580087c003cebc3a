import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { loadCanvas, loadedCanvas, type CanvasOrder } from '#components/board/canvas/on-canvas.ts';
import { Memo } from '#components/controls/Memo.tsx';
import { Turns } from './turns.ts';
import type { Transport } from './use-transport.ts';

interface TurnTaking<Part> {
  inTurn: (part: Part, draw: () => ComponentChildren) => JSX.Element;
  /** Set while a plain board is hurried on a machine that cannot keep up. */
  onCanvas: CanvasOrder | null;
}

/**
 * Wraps the parts of a player. While it is hurried, too fast for anyone to read them, they take
 * turns to be drawn. At any other time all show the same step.
 */
export function useTurns<Part>(
  parts: Part[],
  { fast, hurried, step }: Transport,
  plainBoard: boolean,
): TurnTaking<Part> {
  const turns = useMemo(() => new Turns(parts.length), [hurried, parts.length]);
  const Canvas = plainBoard && turns.strained ? loadedCanvas() : null;
  // Early, since a machine that is already behind takes a second over it.
  useEffect(() => {
    if (plainBoard && fast) loadCanvas();
  }, [plainBoard, fast]);

  // Playing only ever moves forwards. Any other change is the reader's, and must show at once.
  const drawn = useRef({ step, changes: 0 }).current;
  const playedOn = hurried && step > drawn.step;
  drawn.step = step;
  if (!playedOn) drawn.changes++;

  const began = performance.now();
  const hasTurn = playedOn && turns.take(began, Canvas !== null);
  useLayoutEffect(() => {
    // Only a plain board has a use for the timing.
    if (hasTurn && plainBoard) afterPaint(() => turns.painted(began, performance.now()));
  });

  return {
    inTurn: (part, draw) => (
      <Memo until={[drawn.changes, turns.hadBy(parts.indexOf(part))]}>{draw}</Memo>
    ),
    onCanvas: Canvas && { Canvas, turn: drawn.changes + turns.taken },
  };
}

/** A message posted from a frame's script arrives once the browser has painted that frame. */
function afterPaint(then: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    then();
  };
  port2.postMessage(null);
}
