import type { JSX } from 'preact';
import * as v from 'valibot';
import { cellsOf } from '#engine/grid/ocean.ts';
import { Random } from '#engine/random/random.ts';
import type { TraceEvent } from '#engine/trace/trace.ts';
import {
  EMPTY,
  MAP_SIZES,
  pieceLetter,
  pocketsOf,
  type TreasureMap,
} from '#engine/treasure/pieces.ts';
import { MAX_TRIES, treasureMap } from '#engine/treasure/trial.ts';
import { randomSeed, whole } from '#state/fields.ts';
import { Refused } from '#components/board/layers.tsx';
import { PiecesBoard } from '../shared/Pieces.tsx';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count } from '#components/controls/words.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { Chip, FrameView, Moment, SceneProps } from '#components/player/program.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';

interface Settings {
  size: number;
  randomSeed: number;
}

export const TRIAL_SOURCES = ['treasureMap.keepTrying', 'treasureMap.cutFrom'];

const mapAt = ({ trace, event }: Moment<Settings>): TreasureMap =>
  trace.latest(['keepTrying', 'blank', 'place', 'wipe'], event.step)!.value as TreasureMap;

const times = (events: TraceEvent[], wanted: string): number =>
  events.filter(({ label }) => label === wanted).length;

function Scene({ moment }: SceneProps<Settings>): JSX.Element {
  const map = mapAt(moment);
  const pockets = pocketsOf(map).sort((a, b) => b.length - a.length);
  return (
    <PiecesBoard map={map}>
      <Refused
        cells={moment.event.label === 'give-up' ? cellsOf(map, EMPTY) : pockets.slice(1).flat()}
      />
    </PiecesBoard>
  );
}

function frame(events: TraceEvent[]): FrameView {
  const { label, value } = events[0]!;
  if (label === 'keepTrying')
    return {
      title: label,
      chips: [{ text: `restarts=${Math.max(0, times(events, 'blank') - 1)}` }],
    };
  const wiped = times(events, 'wipe');
  const chips = Array.from({ length: times(events, 'place') }, (_, index): Chip => ({
    text: String(index + 1),
    look: index < wiped ? 'refused' : 'trying',
  }));
  return {
    title: `cutFrom · ${value === null ? 'none left' : `piece ${pieceLetter(value as number)}`}`,
    listName: 'tries',
    chips,
  };
}

function narrate(moment: Moment<Settings>): string {
  const { trace, event, stack, settings } = moment;
  const events = trace.eventsOf(stack.at(-1)!, event.step);
  const piece = events[0]!.value;
  const [letter, tries] = [
    typeof piece === 'number' ? pieceLetter(piece) : '',
    times(events, 'place'),
  ];
  const pockets = pocketsOf(mapAt(moment)).length;
  switch (event.label) {
    case 'keepTrying':
      return `The task: ${settings.size} pieces of ${settings.size} cells.`;
    case 'blank':
      return times(events, 'blank') > 1
        ? '**Restart.** The whole map is wiped, the good pieces with the bad.'
        : 'The first attempt starts from a blank map.';
    case 'cutFrom':
      return piece === null
        ? 'A new call begins, with no piece left to cut.'
        : `A new call begins, to cut piece ${letter}.`;
    case 'place':
      return `Try ${tries} of ${MAX_TRIES} at piece ${letter}. ${pockets > 1 ? `It **splits** the empty cells into ${pockets} pockets.` : 'It **fits**: the empty cells are not split.'}`;
    case 'wipe':
      return `Piece ${letter} is wiped. This call has ${count(MAX_TRIES - tries, 'try', 'tries')} left.`;
    case 'fits':
      return `This call commits to piece ${letter}, and hands the rest to a new call.`;
    case 'whole':
      return 'Every piece is cut. This is the base case, and it returns `true`.';
    case 'give-up':
      return `**${MAX_TRIES} tries have failed** at piece ${letter}, so this call gives up and returns \`false\`.`;
    case 'pass-on':
      return event.value
        ? 'The answer `true` is passed down the stack.'
        : `This call could try another piece ${letter}, but it does not. It passes \`false\` on.`;
    default:
      return `**A whole map**, after ${count(trace.count('place'), 'try', 'tries')} and ${count(trace.count('blank') - 1, 'restart')}.`;
  }
}

function Controls({ settings, change, offers }: SettingsProps<Settings>): JSX.Element {
  return (
    <>
      {offers('size') && (
        <Slider
          label="Size"
          value={settings.size}
          min={2}
          max={MAP_SIZES.max}
          onChange={(size) => change({ size })}
        />
      )}
      {offers('randomSeed') && (
        <RandomSeed
          value={settings.randomSeed}
          onChange={(value) => change({ randomSeed: value })}
        />
      )}
    </>
  );
}

export const TRIAL: TracedWidget<Settings> = {
  name: 'TrialAndRestart',
  program: {
    run: ({ size, randomSeed }, trace) => void treasureMap(size, new Random(randomSeed), trace),
    source: ({ stack }) => TRIAL_SOURCES[stack.length > 1 ? 1 : 0]!,
    narrate,
    sceneTitle: 'Map',
    tally: ({ trace, event: { step } }) =>
      `${count(trace.count('place', step), 'try', 'tries')} · ${count(Math.max(0, trace.count('blank', step) - 1), 'restart')}`,
    Scene,
    frame,
    nodeLabel: ({ value }) => (typeof value === 'number' ? pieceLetter(value) : ''),
    landmark: 'wipe',
    cellLabels: ['blank', 'place', 'wipe', 'give-up'],
  },
  schema: v.object({ ...PLAYHEAD_FIELDS, size: whole(2, MAP_SIZES.max), randomSeed: randomSeed() }),
  Settings: Controls,
};

export default function TrialAndRestart(props: TracedProps<Settings>): JSX.Element {
  return <TracedFigure {...props} widget={TRIAL} />;
}
