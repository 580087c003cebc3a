import type { JSX } from 'preact';
import { formatCell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { ANY_CELL, offMap, pictureUpTo, sizeOf } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Island, Land, Pits, Refused } from '#components/board/layers.tsx';
import { count } from '#components/controls/words.ts';
import {
  seedField,
  setting,
  slider,
  toggle,
  type SettingsFor,
} from '#components/figure/settings.tsx';
import { definePlayer } from '#components/player/define.tsx';
import type { Moment, SceneProps } from '#components/player/program.ts';
import {
  MOST_ENTRIES,
  runBoth,
  type LockstepEvent,
  type LockstepSettings,
} from './both-versions.ts';
import './lockstep.css';

function Scene({
  moment: { settings, event },
}: SceneProps<LockstepSettings, LockstepEvent>): JSX.Element {
  const ocean = readPicture(settings.map);
  return (
    <div class="lockstep">
      {event.value.sides.map(({ step, island }, side) => (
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

function narrate({
  trace,
  event: { step, value },
}: Moment<LockstepSettings, LockstepEvent>): string {
  const { parted } = value;
  if (parted !== null) return `The two versions **parted at step ${parted}**.`;
  if (step === 0) return 'Both versions have the same ocean, seed cell and random seed.';
  if (step < trace.length - 1) return `They agree on step ${step}.`;
  return `**Identical**, in ${step === 1 ? 'their one step' : `all ${step} steps`}${step === MOST_ENTRIES ? ', which is as far as this figure lets them go' : ''}.`;
}

const SETTINGS: SettingsFor<LockstepSettings> = {
  map: setting(pictureUpTo({ rows: 12, cols: 12 })),
  seedCell: setting(ANY_CELL),
  target: slider('Target size', { min: 1, max: 40, default: 16 }),
  randomSeed: seedField(),
  slip: toggle('Waste one random number'),
};

export default definePlayer<LockstepSettings, LockstepEvent>({
  name: 'Lockstep',
  about: 'The functions beside the class.',
  example: { map: '..... ..x.. .....', seedCell: [0, 0], target: 6 },
  settings: SETTINGS,
  check: ({ map, seedCell }) => offMap('seedCell', seedCell, map),
  run: runBoth,
  narrate,
  sceneTitle: 'Two programs, one timeline',
  Scene,
});
