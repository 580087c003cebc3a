import { formatCell, type Cell } from '#engine/grid/cell.ts';
import { inBounds, PIT } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { countByRecursion, countWithQueue } from '#engine/growth/room.ts';
import type { TraceEvent } from '#engine/trace/trace.ts';
import { toCell, type Pair } from '#state/fields.ts';
import { count, named } from '#components/controls/words.ts';
import type { Chip, FrameView, Moment, Program } from '#components/player/program.ts';
import { RoomScene } from './RoomScene.tsx';

export interface RoomSettings {
  map: string;
  from: Pair;
  method: 'recursion' | 'queue';
}

export const ROOM_SOURCES = { recursion: 'countByRecursion.countRoom', queue: 'countWithQueue' };

const DIRECTIONS = ['up', 'left', 'right', 'down'];

export const ROOM: Program<RoomSettings> = {
  run: ({ map, from, method }, trace) =>
    void (method === 'queue' ? countWithQueue : countByRecursion)(
      readPicture(map),
      toCell(from),
      trace,
    ),
  source: ({ settings }) => ROOM_SOURCES[settings.method],
  narrate,
  sceneTitle: 'Pond',
  tally: ({ trace, event }) => `${trace.cellsAt(event.step).length} marked`,
  Scene: RoomScene,
  frame: (events) =>
    events[0]!.label === 'countRoom' ? recursionFrame(events) : queueFrame(events),
  cellLabels: ['mark', 'sum', 'enqueue'],
};

/** What the calls that this call made have returned so far. */
function answersIn(events: TraceEvent[]): number[] {
  return events
    .filter(({ kind, call }) => kind === 'return' && call !== events[0]!.call)
    .map(({ value }) => value as number);
}

function recursionFrame(events: TraceEvent[]): FrameView {
  const { row, col } = events[0]!.value as Cell;
  const answers = answersIn(events);
  const asked = events.filter(({ label }) => DIRECTIONS.includes(label));
  return {
    title: `countRoom(${row}, ${col})`,
    chips: asked.map(({ label }, index) => ({ text: `${label}=${answers[index] ?? '?'}` })),
  };
}

function queueFrame(events: TraceEvent[]): FrameView {
  const visits = events.filter(({ label }) => label === 'visit').length;
  const chips = events
    .filter(({ cell }) => cell)
    .map(({ cell }, index): Chip => ({
      text: formatCell(cell!),
      look: index + 1 < visits ? 'done' : index + 1 === visits ? 'trying' : 'candidate',
    }));
  return { title: 'countWithQueue', listName: 'queue', chips };
}

function narrate({ settings, trace, event, stack }: Moment<RoomSettings>): string {
  const call = stack.at(-1)!;
  const cell = trace.event(call.start).value as Cell;
  const here = named(cell);
  const value = event.value as number;
  switch (event.label) {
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
      return `${here} has all four answers, and returns 1 + ${answersIn(trace.eventsOf(call, event.step)).join(' + ')} = **${value}**.`;
    case 'countWithQueue':
      return 'There is just one call, and it will make no others.';
    case 'enqueue-seed':
      return `The queue starts with ${here}, which is marked.`;
    case 'visit':
      return `${named(event.value as Cell)} is next in the queue, so the loop looks at its four neighbours.`;
    case 'enqueue':
      return `${named(event.cell!)} is open. It is marked, and joins the back of the queue in place ${value}.`;
    case 'total':
      return `The loop has reached the end of the queue, which holds **${count(value, 'cell')}**.`;
    default:
      return `${here} asks how much uncounted room there is by going **${event.label}**.`;
  }
}
