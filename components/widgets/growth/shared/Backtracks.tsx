import type { JSX } from 'preact';
import type { CellChange } from '#engine/trace/trace.ts';
import { Refused } from '#components/board/layers.tsx';
import type { Moment } from '#components/player/program.ts';
import type { IslandEvent } from './growth-log.ts';

/** A cell that was taken back fades over this many further changes to the board. */
const FADE_OVER = 3;

export function Backtracks({
  moment,
  changes,
}: {
  moment: Moment<unknown, IslandEvent>;
  changes: CellChange[];
}): JSX.Element {
  const { trace, event } = moment;
  const changesBy = (step: number): number =>
    trace.count('add', step) + trace.count('backtrack', step);
  const now = changesBy(event.step);
  const recent = changes.slice(-FADE_OVER);
  return (
    <g>
      {recent
        .filter(({ label }) => label === 'backtrack')
        .map(({ cell, step }) => (
          <Refused
            cells={[cell]}
            opacity={Math.max(0, 1 - (now - changesBy(step)) / FADE_OVER) ** 2}
          />
        ))}
    </g>
  );
}
