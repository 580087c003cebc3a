import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT, withCells, type Ocean } from '#engine/grid/ocean.ts';
import { listCandidates, tipCandidates } from '#engine/growth/candidates.ts';
import { toCell } from '#state/fields.ts';
import { oceanOf, type GrowthEvent, type GrowthSettings } from '#worker/runs/growth.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Hints, Island, NUMBERED_UP_TO, Pits, Sandbar } from '#components/board/layers.tsx';
import { count } from '#components/controls/words.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import { Backtracks } from '../shared/Backtracks.tsx';
import { currentLocals } from './frame.ts';

export function GrowthScene({
  moment,
  input,
}: SceneProps<GrowthSettings, GrowthEvent>): JSX.Element {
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

function isTrying({ event, stack }: Moment<unknown, GrowthEvent>): boolean {
  return stack.length > 0 && !['backtrack', 'success'].includes(event.label);
}

/** Line by line, what the running call has yet to try. Cell by cell, what could be added next. */
function hintsAt(
  moment: Moment<GrowthSettings, GrowthEvent>,
  ocean: Ocean,
  island: Cell[],
): Cell[] {
  const { label } = moment.event;
  if (moment.pace === 'cells' && (label === 'seed' || label === 'add'))
    return (moment.settings.fromTip ? tipCandidates : listCandidates)(ocean, island);
  const locals = label === 'success' ? null : currentLocals(moment);
  return locals?.candidates?.slice(locals.added) ?? [];
}
