import type { JSX } from 'preact';
import * as v from 'valibot';
import { matrixOf, shift, sum, without, type Matrix } from '#engine/regions/matrix.ts';
import { advance, listWaves } from '#engine/regions/waves.ts';
import { ANY_CELL, pictureUpTo, rule, toCell, whole, type Pair } from '#state/fields.ts';
import { MatrixBoard } from '../shared/MatrixBoard.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count } from '#components/controls/words.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { walledProblem, wallsOf } from '../shared/walls.tsx';
import './one-wave.css';

interface Settings {
  map: string;
  seedCell: Pair;
  wave: number;
}

export const WAVE_SOURCE = 'advance';

const LAST_WAVE = 6;
const SHIFTS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

function Scene({ moment: { settings, trace, event } }: SceneProps<Settings>): JSX.Element {
  const at = (step: number): Matrix => trace.event(Math.min(step, event.step)).value as Matrix;
  const previous = at(0);
  const tiles: [name: string, matrix: Matrix, from: number, lit: boolean][] = [
    ...Object.entries(SHIFTS).map(([name, [down, across]], index): (typeof tiles)[number] => [
      name,
      shift(previous, down, across),
      index + 1,
      event.label === name,
    ]),
    ['previous', previous, 0, event.label === 'copy'],
    ['union', at(4), 1, event.label in SHIFTS],
    ['blocked', wallsOf(settings.map), 0, event.label === 'mask'],
    ['region', at(5), 5, event.label === 'mask'],
  ];
  return (
    <div class="wave-parts">
      {tiles.map(([name, matrix, from, lit]) => (
        <div data-lit={lit} data-part={name} data-pending={event.step < from}>
          <MatrixBoard name={name} matrix={event.step >= from ? matrix : without(matrix, matrix)} />
        </div>
      ))}
    </div>
  );
}

function narrate({ trace, event }: Moment<Settings>): string {
  const sumAt = (step: number): number => sum(trace.event(step).value as Matrix);
  const now = sumAt(event.step);
  if (event.label === 'copy')
    return `\`previous\` is the region as it stands, with ${count(now, 'cell')}. Nothing below will change it.`;
  if (event.label === 'mask')
    return `The mask takes out ${count(sumAt(event.step - 1) - now, 'blocked cell')}. In all, this wave has added **${now - sumAt(0)}**.`;
  return `The copy slides one cell **${event.label}**, and brings ${count(now - sumAt(event.step - 1), 'new cell')} to the union.`;
}

function Controls({ settings, change }: SettingsProps<Settings>): JSX.Element {
  return (
    <Slider
      label="Wave"
      value={settings.wave}
      min={1}
      max={LAST_WAVE}
      onChange={(wave) => change({ wave })}
    />
  );
}

export const ONE_WAVE: TracedWidget<Settings> = {
  name: 'OneWave',
  program: {
    run({ map, seedCell, wave }, trace) {
      const walls = wallsOf(map);
      const earlier = listWaves(toCell(seedCell), walls).slice(0, wave).flat();
      advance(matrixOf(walls.length, walls[0]!.length, earlier), walls, trace);
    },
    source: () => WAVE_SOURCE,
    narrate,
    sceneTitle: 'Matrices',
    Scene,
  },
  schema: v.pipe(
    v.object({
      ...PLAYHEAD_FIELDS,
      map: pictureUpTo({ rows: 7, cols: 7 }),
      seedCell: ANY_CELL,
      wave: whole(1, LAST_WAVE),
    }),
    rule<Settings & Playhead>(walledProblem),
  ),
  Settings: Controls,
};

export default function OneWave(props: TracedProps<Settings>): JSX.Element {
  return <TracedFigure {...props} widget={ONE_WAVE} />;
}
