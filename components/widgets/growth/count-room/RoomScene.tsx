import type { JSX } from 'preact';
import { cellsOf, inBounds, LAND, PIT } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import type { RoomEvent } from '#engine/growth/room.ts';
import { sizeOf, toCell } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Labels, Land, Pits, Shapes, Spotlight, type Label } from '#components/board/layers.tsx';
import type { SceneProps } from '#components/player/program.ts';
import type { Settings } from './settings.ts';

/** By recursion, a marked cell shows "?" until its call returns. In the queue, it shows its place. */
export function RoomScene({ moment, input }: SceneProps<Settings, RoomEvent>): JSX.Element {
  const { settings, trace, event, stack } = moment;
  const ocean = readPicture(settings.map);
  const byQueue = settings.method === 'queue';
  const visits = trace.count('visit', event.step);

  const marked = trace.cellsAt(event.step).map(({ cell, call, value }, index) => {
    const answer = trace.returnOf(trace.call(call!))!;
    const done = byQueue ? index < visits : answer.step <= event.step;
    const label: Label = [cell, byQueue ? value! : done ? answer.value : '?'];
    return { cell, done, label };
  });
  const focus = (trace.latest(['visit'], event.step) ?? trace.startOf(stack.at(-1)!)).value;

  return (
    <Board
      {...sizeOf(ocean)}
      label={`A pond, with ${marked.length} cells marked`}
      describe={(cell) => describeCell(ocean, cell)}
      home={toCell(settings.from)}
      {...input}
    >
      <Land cells={cellsOf(ocean, LAND)} />
      <Pits cells={cellsOf(ocean, PIT)} />
      <Shapes
        cells={marked.filter(({ done }) => !done).map(({ cell }) => cell)}
        shape="tile"
        class="trying"
      />
      <Shapes
        cells={marked.filter(({ done }) => done).map(({ cell }) => cell)}
        shape="tile"
        class="counted"
      />
      <Labels size={0.46} labels={marked.map(({ label }) => label)} />
      {inBounds(ocean, focus.row, focus.col) && <Spotlight cell={focus} />}
    </Board>
  );
}
