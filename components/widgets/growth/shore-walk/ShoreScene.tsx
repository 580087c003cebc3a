import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import type { ShoreEvent } from '#engine/growth/shore.ts';
import { sizeOf, toCell } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Labels, Land, Shapes, Spotlight, type Label } from '#components/board/layers.tsx';
import { count } from '#components/controls/words.ts';
import type { SceneProps } from '#components/player/program.ts';
import type { Settings } from './settings.ts';
import './shore-walk.css';

/** Each cell that has been asked shows "?", and then its answer. */
export function ShoreScene({ moment, input }: SceneProps<Settings, ShoreEvent>): JSX.Element {
  const { settings, trace, event, stack } = moment;
  const ocean = readPicture(settings.map);
  const size = sizeOf(ocean);
  const from = toCell(settings.from);

  // The nth call is about the nth cell to the east.
  const begun = trace.count('cellsToShore', event.step);
  const onBoard = Math.min(begun, size.cols - from.col);
  const asked = Array.from({ length: onBoard }, (_, id) => {
    const answer = trace.returnOf(trace.call(id));
    const cell: Cell = { row: from.row, col: from.col + id };
    return { cell, answer: answer && answer.step <= event.step ? answer.value : null };
  });
  const waiting = asked.filter(({ answer }) => answer === null).map(({ cell }) => cell);
  const answered = asked.filter(({ answer }) => answer !== null).map(({ cell }) => cell);
  const focus = asked[Math.max(0, stack.length - 1)]?.cell ?? (begun === 0 ? from : null);
  const beyond = stack.length - onBoard;

  return (
    <>
      <Board
        {...size}
        label="An island, and the cells asked so far"
        describe={(cell) => describeCell(ocean, cell)}
        home={from}
        {...input}
      >
        <Land cells={cellsOf(ocean, LAND)} />
        <Shapes cells={waiting} shape="tile" class="trying" />
        <Shapes cells={answered} shape="tile" class="counted" />
        <Labels size={0.5} labels={asked.map(({ cell, answer }): Label => [cell, answer ?? '?'])} />
        {focus && <Spotlight cell={focus} />}
      </Board>
      <div class="off-the-map">
        {beyond > 0 && `${count(beyond, 'call')} beyond the edge of the map →`}
      </div>
    </>
  );
}
