import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Kept } from '../controls/Kept.tsx';

/**
 * Wraps the parts of a player. While it is `hurried`, too fast for anyone to read them, they take
 * turns to be drawn, one in each frame. At any other time all show the same step.
 */
export function useTurns<Part>(
  parts: Part[],
  hurried: boolean,
): (part: Part, draw: () => ComponentChildren) => JSX.Element {
  const frame = ++useRef(0).current;
  return (part, draw) => {
    const turn = hurried ? Math.floor((frame + parts.indexOf(part)) / parts.length) : frame;
    return <Kept until={[hurried, turn]}>{draw}</Kept>;
  };
}
