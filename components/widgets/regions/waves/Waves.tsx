import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { sameCell, type Cell } from '#engine/grid/cell.ts';
import { cellsWhere, matrixOf, type Matrix } from '#engine/regions/matrix.ts';
import { advanceWith, type WaveBugs } from '#engine/regions/wave-bugs.ts';
import { advance, listWaves, spread } from '#engine/regions/waves.ts';
import { ANY_CELL, flag, pictureUpTo, rule, toCell } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Land, Shapes } from '#components/board/layers.tsx';
import { MatrixBoard } from '../shared/MatrixBoard.tsx';
import { WaveCells } from '../shared/WaveCells.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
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
import { walledProblem, wallInput, wallsOf, WallTool, type Walled } from '../shared/walls.tsx';
import './waves.css';

interface Settings extends Walled, WaveBugs {
  /** Whether the matrix is shown beside the picture. */
  matrix: boolean;
}

const BUG_NAMES: Record<keyof WaveBugs, string> = {
  inPlace: 'Update in place',
  diagonals: 'Diagonals',
  wrap: 'Wrap round the edges',
};

function wavesAt({ trace, event }: Moment<Settings>): Cell[][] {
  return Array.from(
    { length: trace.count('wave', event.step) },
    (_, step) => trace.event(step).value as Cell[],
  );
}

const trueRegion = ({ map, seedCell }: Settings): Matrix => spread(toCell(seedCell), wallsOf(map));
const leaksOf = (waves: Cell[][], region: Matrix): Cell[] =>
  waves.flat().filter(({ row, col }) => !region[row]![col]);

function Scene({ moment, input }: SceneProps<Settings>): JSX.Element {
  const { settings, trace, event } = moment;
  const walls = wallsOf(settings.map);
  const [rows, cols] = [walls.length, walls[0]!.length];
  const waves = wavesAt(moment);
  const leaks = leaksOf(
    waves,
    useMemo(() => trueRegion(settings), [trace]),
  );

  function describe(asked: Cell): string {
    const wave = waves.findIndex((cells) => cells.some((cell) => sameCell(cell, asked)));
    return walls[asked.row]![asked.col] ? 'wall' : wave === -1 ? 'water' : `wave ${wave}`;
  }

  return (
    <div class={settings.matrix ? 'pair stacking' : undefined}>
      <Board
        {...{ rows, cols, describe }}
        label={`A region of ${count(waves.flat().length, 'cell')}`}
        home={toCell(settings.seedCell)}
        {...input}
      >
        <Land cells={cellsWhere(walls)} />
        <WaveCells waves={waves} spreading={event.label === 'wave'} numbered />
        <Shapes cells={leaks} shape="outline" class="leak" />
      </Board>
      {settings.matrix && (
        <MatrixBoard name="region" matrix={matrixOf(rows, cols, waves.flat())} axes />
      )}
    </div>
  );
}

function narrate(moment: Moment<Settings>): string {
  const waves = wavesAt(moment);
  const area = waves.flat().length;
  const leaked = leaksOf(waves, trueRegion(moment.settings)).length;
  const leak = leaked > 0 ? ` The red rings mark **a leak of ${count(leaked, 'cell')}**.` : '';
  if (moment.event.label === 'empty')
    return `Wave ${waves.length} is empty, so the spreading stops. The area is **${area}**.${leak}`;
  if (waves.length === 1) return 'Wave 0 is the seed cell alone.';
  return `Wave ${waves.length - 1} adds ${count(waves.at(-1)!.length, 'cell')}, which makes **${area}**.${leak}`;
}

function Controls(props: SettingsProps<Settings>): JSX.Element {
  const { settings, change, offers } = props;
  return (
    <>
      {offers('bugs') &&
        Object.entries(BUG_NAMES).map(([bug, name]) => (
          <Toggle
            label={name}
            on={settings[bug as keyof WaveBugs]}
            onChange={(on) => change({ [bug]: on })}
          />
        ))}
      {offers('walls') && <WallTool {...props} />}
    </>
  );
}

export const WAVES: TracedWidget<Settings> = {
  name: 'Waves',
  program: {
    run(settings, trace) {
      const step =
        settings.inPlace || settings.diagonals || settings.wrap ? advanceWith(settings) : advance;
      for (const wave of listWaves(toCell(settings.seedCell), wallsOf(settings.map), step))
        trace.note('wave', wave);
      trace.note('empty');
    },
    cosmetic: ['drawing', 'matrix'],
    narrate,
    sceneTitle: 'Waves',
    tally: (moment) => `sum = ${wavesAt(moment).flat().length}`,
    Scene,
  },
  schema: v.pipe(
    v.object({
      ...PLAYHEAD_FIELDS,
      map: pictureUpTo({ rows: 12, cols: 18 }),
      seedCell: ANY_CELL,
      drawing: flag(),
      matrix: flag(),
      inPlace: flag(),
      diagonals: flag(),
      wrap: flag(),
    }),
    rule<Settings & Playhead>(walledProblem),
  ),
  Settings: Controls,
  input: wallInput,
};

export default function Waves(props: TracedProps<Settings>): JSX.Element {
  return <TracedFigure {...props} widget={WAVES} />;
}
