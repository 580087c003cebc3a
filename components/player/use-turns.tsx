import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Memo } from '#components/controls/Memo.tsx';
import type { Transport } from './use-transport.ts';

/**
 * Wraps the parts of a player. While it plays too fast for anyone to read them, they take turns to
 * be drawn, one in a frame. At any other time all show the same step.
 */
export function useTurns<Part>(
  parts: Part[],
  { playingFast, step }: Transport,
): (part: Part, draw: () => ComponentChildren) => JSX.Element {
  const drawn = useRef({ step, turns: 0, fullRenders: 0 }).current;
  // Playing only ever moves forwards. Any other change is the reader's, and must show at once.
  drawn[playingFast && step > drawn.step ? 'turns' : 'fullRenders']++;
  drawn.step = step;
  return (part, draw) => (
    <Memo
      until={[drawn.fullRenders, Math.floor((drawn.turns + parts.indexOf(part)) / parts.length)]}
    >
      {draw}
    </Memo>
  );
}
