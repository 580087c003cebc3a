// The draft of shuffled lines is plain code. These read it as the lines placed and those left.
import type { Token } from '#components/editor/highlight.ts';

export type Line = Token[];

export const textOf = (line: Line): string => line.map(([text]) => text).join('');

export const codeOf = (lines: Line[]): string => lines.map((line) => `${textOf(line)}\n`).join('');

/** A line of the draft that the solution does not have, as after a new edition, is left out. */
export function arrange(lines: Line[], code: string): { placed: Line[]; pile: Line[] } {
  const pile = [...lines];
  const placed = code.split('\n').flatMap((text) => {
    const at = pile.findIndex((line) => textOf(line) === text);
    return at < 0 ? [] : pile.splice(at, 1);
  });
  return { placed, pile };
}
