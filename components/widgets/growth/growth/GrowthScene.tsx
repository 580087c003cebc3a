import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT, withCells, type Ocean } from '#engine/grid/ocean.ts';
import { listCandidates, tipCandidates } from '#engine/growth/candidates.ts';
import type { CellChange } from '#engine/trace/trace.ts';
import { toCell } from '#state/fields.ts';
import { oceanOf, type GrowthSettings } from '#worker/runs/growth.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import {
  Hints,
  Island,
  NUMBERED_UP_TO,
  Pits,
  Refused,
  Sandbar,
} from '#components/board/layers.tsx';
import { count } from '#components/controls/words.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import { currentLocals } from './frame.ts';
import type { PitTools } from '../shared/pits.tsx';

export type GrowthState = GrowthSettings &
  PitTools & {
    /** Where the slider for the target ends. */
    largestTarget: number;
  };

/** A cell that was taken back fades over this many further changes to the board. */
const FADE_OVER = 3;

export function GrowthScene({ moment, input }: SceneProps<GrowthState>): JSX.Element {
  const { rows, cols, seedCell } = moment.settings;
  const changes = moment.trace.cellsAt(moment.event.step);
  const island = changes.filter(({ label }) => label !== 'backtrack').map(({ cell }) => cell);
  const ocean = withCells(oceanOf(moment.settings), island, LAND);
  const Grown = moment.settings.fromTip ? Sandbar : Island;
  return (
    <Board
      rows={rows}
      cols={cols}
      label={`An ocean of ${rows} by ${cols}, with an island of ${count(island.length, 'cell')}`}
      describe={(cell) => describeCell(ocean, cell)}
      home={toCell(seedCell)}
      {...input}
    >
      <Pits cells={cellsOf(ocean, PIT)} />
      {moment.stack.length > 0 && <Backtracks moment={moment} changes={changes} />}
      <Hints cells={hintsAt(moment, ocean, island)} />
      <Grown
        cells={island}
        numbered={Math.max(rows, cols) <= NUMBERED_UP_TO}
        trying={isTrying(moment)}
      />
    </Board>
  );
}

function isTrying({ event, stack }: Moment<unknown>): boolean {
  return stack.length > 0 && !['backtrack', 'success'].includes(event.label);
}

/** Line by line, what the running call has yet to try. Cell by cell, what could be added next. */
function hintsAt(moment: Moment<GrowthState>, ocean: Ocean, island: Cell[]): Cell[] {
  const { label } = moment.event;
  if (moment.pace === 'cells' && (label === 'seed' || label === 'add'))
    return (moment.settings.fromTip ? tipCandidates : listCandidates)(ocean, island);
  const locals = label === 'success' ? null : currentLocals(moment);
  return locals?.candidates?.slice(locals.added) ?? [];
}

export function Backtracks({
  moment,
  changes,
}: {
  moment: Moment<unknown>;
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
