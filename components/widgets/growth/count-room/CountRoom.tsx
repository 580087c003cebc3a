import { formatCell } from '#engine/grid/cell.ts';
import { inBounds, PIT } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { countByRecursion, countWithQueue, type RoomEvent } from '#engine/growth/room.ts';
import { answersIn, type CallEvents } from '#engine/trace/trace.ts';
import { offMap, toCell, toPair } from '#state/fields.ts';
import { count, named } from '#components/controls/words.ts';
import { definePlayer } from '#components/player/define.tsx';
import type { Chip, FrameView, Moment } from '#components/player/program.ts';
import { RoomScene } from './RoomScene.tsx';
import { SETTINGS, type Settings } from './settings.ts';
import './count-room.css';

const DIRECTIONS = ['up', 'left', 'right', 'down'];

function recursionFrame(events: CallEvents<RoomEvent>): FrameView {
  const { row, col } = events[0].value;
  const answers = answersIn(events);
  const asked = events.filter(({ label }) => DIRECTIONS.includes(label));
  return {
    title: `countRoom(${row}, ${col})`,
    chips: asked.map(({ label }, index) => ({ text: `${label}=${answers[index]?.value ?? '?'}` })),
  };
}

function queueFrame(events: CallEvents<RoomEvent>): FrameView {
  const visits = events.filter(({ label }) => label === 'visit').length;
  const chips = events
    .filter(({ cell }) => cell)
    .map(({ cell }, index): Chip => ({
      text: formatCell(cell!),
      look: index + 1 < visits ? 'done' : index + 1 === visits ? 'trying' : 'candidate',
    }));
  return { title: 'countWithQueue', listName: 'queue', chips };
}

function narrate({ settings, trace, event, stack }: Moment<Settings, RoomEvent>): string {
  const call = stack.at(-1)!;
  const cell = trace.startOf(call).value;
  const here = named(cell);
  const { label, value } = event;
  switch (label) {
    case 'countRoom':
      return `${stack.length > 1 ? 'A new' : 'The first'} call looks at ${here}.`;
    case 'closed': {
      const ocean = readPicture(settings.map);
      const why = !inBounds(ocean, cell.row, cell.col)
        ? 'out of bounds'
        : ocean[cell.row]![cell.col] === PIT
          ? 'a pit'
          : 'counted already';
      return `${here} is ${why}, so this call returns **0**.`;
    }
    case 'mark':
      return `${here} is open water. It is marked first, so that no other call will count it.`;
    case 'sum':
      return `${here} has all four answers, and returns 1 + ${answersIn(
        trace.eventsOf(call, event.step),
      )
        .map((answer) => answer.value)
        .join(' + ')} = **${value}**.`;
    case 'countWithQueue':
      return 'There is just one call, and it will make no others.';
    case 'enqueue-seed':
      return `The queue starts with ${here}, which is marked.`;
    case 'visit':
      return `${named(value)} is next in the queue, so the loop looks at its four neighbours.`;
    case 'enqueue':
      return `${named(event.cell!)} is open. It is marked, and joins the back of the queue in place ${value}.`;
    case 'total':
      return `The loop has reached the end of the queue, which holds **${count(value, 'cell')}**.`;
    default:
      return `${here} asks how much uncounted room there is by going **${event.label}**.`;
  }
}

export default definePlayer<Settings, RoomEvent>({
  name: 'CountRoom',
  about: 'Counting a pond.',
  example: { map: '..x ...', from: [0, 0], method: 'queue' },
  settings: SETTINGS,
  check: ({ map, from }) => offMap('from', from, map),
  otherControls: ['pick'],
  input: ({ offers, change }) =>
    offers('pick') ? { onPick: (cell) => change({ from: toPair(cell) }) } : {},
  run: ({ map, from, method }, trace) =>
    (method === 'queue' ? countWithQueue : countByRecursion)(readPicture(map), toCell(from), trace),
  sources: ['countByRecursion.countRoom', 'countWithQueue'],
  sourceAt: ({ settings }) => (settings.method === 'queue' ? 1 : 0),
  narrate,
  sceneTitle: 'Pond',
  tally: ({ trace, event }) => `${trace.cellsAt(event.step).length} marked`,
  Scene: RoomScene,
  frame: (events) =>
    events[0].label === 'countRoom' ? recursionFrame(events) : queueFrame(events),
  cellLabels: ['mark', 'sum', 'enqueue'],
});
