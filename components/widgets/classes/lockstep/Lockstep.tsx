import type { JSX } from 'preact';
import * as v from 'valibot';
import { formatCell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import {
  ANY_CELL,
  flag,
  pictureUpTo,
  offMap,
  randomSeed,
  rule,
  sizeOf,
  whole,
} from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Island, Land, Pits, Refused } from '#components/board/layers.tsx';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count } from '#components/controls/words.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import {
  TracedFigure,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { MOST_ENTRIES, runBoth, type Comparison, type LockstepSettings } from './both-versions.ts';
import './lockstep.css';

const LARGEST_TARGET = 40;

function Scene({ moment: { settings, event } }: SceneProps<LockstepSettings>): JSX.Element {
  const ocean = readPicture(settings.map);
  return (
    <div class="lockstep">
      {(event.value as Comparison).sides.map(({ step, island }, side) => (
        <div key={side}>
          <b>{side === 0 ? 'Functions' : 'SWIsland'}</b>
          <Board
            {...sizeOf(ocean)}
            axes={false}
            label={`An island of ${count(island.length, 'cell')}`}
          >
            <Pits cells={cellsOf(ocean, PIT)} />
            <Land colour={1} cells={cellsOf(ocean, LAND)} />
            <Refused cells={step?.type === 'BACKTRACK' ? [step] : []} />
            <Island cells={island} numbered trying={step?.type === 'ADD'} />
          </Board>
          <code>{step ? `${step.type} ${formatCell(step)}` : '—'}</code>
        </div>
      ))}
    </div>
  );
}

function narrate({ trace, event: { step, value } }: Moment<LockstepSettings>): string {
  const { parted } = value as Comparison;
  if (parted !== null) return `The two versions **parted at step ${parted}**.`;
  if (step === 0) return 'Both versions have the same ocean, seed cell and random seed.';
  if (step < trace.length - 1) return `They agree on step ${step}.`;
  return `**Identical**, in ${step === 1 ? 'their one step' : `all ${step} steps`}${step === MOST_ENTRIES ? ', which is as far as this figure lets them go' : ''}.`;
}

export const LOCKSTEP: TracedWidget<LockstepSettings> = {
  name: 'Lockstep',
  program: { run: runBoth, narrate, sceneTitle: 'Two programs, one timeline', Scene },
  schema: v.pipe(
    v.object({
      ...PLAYHEAD_FIELDS,
      map: pictureUpTo({ rows: 12, cols: 12 }),
      seedCell: ANY_CELL,
      target: whole(1, LARGEST_TARGET),
      randomSeed: randomSeed(),
      slip: flag(),
    }),
    rule(({ map, seedCell }: LockstepSettings & Playhead) => offMap('seedCell', seedCell, map)),
  ),
  Settings: ({ settings, change, offers }) => (
    <>
      {offers('target') && (
        <Slider
          label="Target size"
          value={settings.target}
          min={1}
          max={LARGEST_TARGET}
          onChange={(target) => change({ target })}
        />
      )}
      {offers('randomSeed') && (
        <RandomSeed value={settings.randomSeed} onChange={(seed) => change({ randomSeed: seed })} />
      )}
      {offers('slip') && (
        <Toggle
          label="Waste one random number"
          on={settings.slip}
          onChange={(slip) => change({ slip })}
        />
      )}
    </>
  ),
};

export default function Lockstep(props: TracedProps<LockstepSettings>): JSX.Element {
  return <TracedFigure {...props} widget={LOCKSTEP} />;
}
