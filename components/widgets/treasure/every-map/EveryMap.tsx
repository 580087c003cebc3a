import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Cell } from '#engine/grid/cell.ts';
import type { TraceEvent } from '#engine/trace/trace.ts';
import { blankMap, pieceLetter, pocketsOf, type TreasureMap } from '#engine/treasure/pieces.ts';
import { whole } from '#state/fields.ts';
import { runEveryMap } from '#worker/runs/every-map.ts';
import { Refused } from '#components/board/layers.tsx';
import { PiecesBoard } from '../shared/Pieces.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count, number } from '#components/controls/words.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { FrameView, Moment, SceneProps } from '#components/player/program.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';

interface Settings {
  size: number;
}

export const CUTS_SOURCE = 'countCuts';

/** Size 6 would record some ten million events. */
const LARGEST = 5;

function mapAt({ settings, trace, event }: Moment<Settings>): TreasureMap {
  return (
    (trace.latest(['place', 'backtrack'], event.step)?.value as TreasureMap | undefined) ??
    blankMap(settings.size)
  );
}

/** The smallest pocket that pieces cannot fill. */
function oddPocket(map: TreasureMap): Cell[] {
  const odd = pocketsOf(map).filter(({ length }) => length % map.length !== 0);
  return odd.sort((a, b) => a.length - b.length)[0] ?? [];
}

function Scene({ moment }: SceneProps<Settings>): JSX.Element {
  const map = mapAt(moment);
  return (
    <PiecesBoard map={map}>
      <Refused cells={oddPocket(map)} />
    </PiecesBoard>
  );
}

/** The variables of one call. `letter` is null in the base case. */
function localsOf(events: TraceEvent[]): {
  letter: string | null;
  choices: number;
  tried: number;
  total: number;
} {
  const [first] = events as [TraceEvent];
  const answers = events.filter(({ kind, call }) => kind === 'return' && call !== first.call);
  return {
    letter: first.value === null ? null : pieceLetter(first.value as number),
    choices: (events.find(({ label }) => label === 'list')?.value as number | undefined) ?? 0,
    tried: events.filter(({ label }) => label === 'place').length,
    total: answers.reduce((sum, { value }) => sum + (value as number), 0),
  };
}

function frame(events: TraceEvent[]): FrameView {
  const { letter, choices, tried, total } = localsOf(events);
  return {
    title: `countCuts · ${letter ? `piece ${letter}` : 'none left'}`,
    chips:
      choices > 0
        ? [{ text: `shape ${tried} of ${choices}` }, { text: `total=${number(total)}` }]
        : [],
  };
}

function narrate(moment: Moment<Settings>): string {
  const { trace, event, stack, settings } = moment;
  const { letter, choices, tried, total } = localsOf(trace.eventsOf(stack.at(-1)!, event.step));
  const piece = `piece ${letter ?? ''}`;
  switch (event.label) {
    case 'countCuts':
      return `${stack.length > 1 ? 'A new' : 'The first'} call asks in how many ways this map can be finished.`;
    case 'whole':
      return `Every piece is cut. This is **map ${number(trace.count('whole', event.step))}**, and it counts as 1.`;
    case 'pruned':
      return `A pocket of ${count(oddPocket(mapAt(moment)).length, 'cell')} cannot be filled by pieces of ${settings.size}, so this call returns **0** at once.`;
    case 'list':
      return `Some piece must cover the first empty cell. There ${choices === 1 ? 'is' : 'are'} ${count(choices, 'shape')} that ${piece} could take.`;
    case 'place':
      return `Shape ${tried} of ${choices} for ${piece}.`;
    case 'backtrack':
      return `Whatever the answer was, ${piece} is taken back. This call's total is ${number(total)}.`;
    default:
      return stack.length > 1
        ? `Every shape for ${piece} has been tried, and this call returns **${number(total)}**.`
        : `The search is over. There ${total === 1 ? 'is' : 'are'} exactly **${count(total, 'map')}**.`;
  }
}

function Controls({ settings, change }: SettingsProps<Settings>): JSX.Element {
  return (
    <Slider
      label="Size"
      value={settings.size}
      min={2}
      max={LARGEST}
      onChange={(size) => change({ size })}
    />
  );
}

export const EVERY_MAP: TracedWidget<Settings> = {
  name: 'EveryMap',
  program: {
    run: runEveryMap,
    job: 'everyMap',
    inlineEvents: 2000,
    source: () => CUTS_SOURCE,
    narrate,
    sceneTitle: 'Map',
    tally: ({ trace, event }) => `${count(trace.count('whole', event.step), 'map')} found`,
    Scene,
    frame,
    nodeLabel: ({ value }) => (value === null ? '✓' : pieceLetter(value as number)),
    isFailure: (value) => value === 0,
    cellLabels: ['whole'],
  },
  schema: v.object({ ...PLAYHEAD_FIELDS, size: whole(2, LARGEST) }),
  Settings: Controls,
};

export default function EveryMap(props: TracedProps<Settings>): JSX.Element {
  return <TracedFigure {...props} widget={EVERY_MAP} />;
}
