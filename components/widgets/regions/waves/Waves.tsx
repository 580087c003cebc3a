import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sameCell, type Cell } from '#engine/grid/cell.ts';
import { cellsWhere, matrixOf, type Matrix } from '#engine/regions/matrix.ts';
import { advanceWith } from '#engine/regions/wave-bugs.ts';
import { advance, listWaves, spread } from '#engine/regions/waves.ts';
import type { Recorded } from '#engine/trace/events.ts';
import { ANY_CELL, flag, pictureUpTo, toCell } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Land, Shapes } from '#components/board/layers.tsx';
import { count } from '#components/controls/words.ts';
import { choice, setting, toggle, type ValuesOf } from '#components/figure/settings.tsx';
import { definePlayer } from '#components/player/define.tsx';
import type { Moment, SceneProps } from '#components/player/program.ts';
import { MatrixBoard } from '../shared/MatrixBoard.tsx';
import { walledProblem, wallInput, wallsOf } from '../shared/walls.ts';
import { WaveCells } from '../shared/WaveCells.tsx';
import './waves.css';

const SETTINGS = {
  map: setting(pictureUpTo({ rows: 12, cols: 18 }), { about: 'Its land is walls' }),
  seedCell: setting(ANY_CELL),
  matrix: setting(flag(), { default: true, about: 'Shows the matrix beside the picture' }),
  inPlace: toggle('Update in place', { offeredAs: 'bugs' }),
  diagonals: toggle('Diagonals', { offeredAs: 'bugs' }),
  wrap: toggle('Wrap round the edges', { offeredAs: 'bugs' }),
  drawing: choice<boolean>(
    'A click',
    [
      [true, 'Draws walls'],
      [false, 'Moves the seed'],
    ],
    { offeredAs: 'walls' },
  ),
};
type Settings = ValuesOf<typeof SETTINGS>;

type SpreadEvent = Recorded<'note', 'wave', Cell[]> | Recorded<'note', 'empty'>;

function wavesAt({ trace, event }: Moment<Settings, SpreadEvent>): Cell[][] {
  return trace.labelled(['wave'], event.step).map(({ value }) => value);
}

const trueRegion = ({ map, seedCell }: Settings): Matrix => spread(toCell(seedCell), wallsOf(map));
const leaksOf = (waves: Cell[][], region: Matrix): Cell[] =>
  waves.flat().filter(({ row, col }) => !region[row]![col]);

function Scene({ moment, input }: SceneProps<Settings, SpreadEvent>): JSX.Element {
  const { settings, trace, event } = moment;
  const walls = wallsOf(settings.map);
  const rows = walls.length;
  const cols = walls[0]!.length;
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

function narrate(moment: Moment<Settings, SpreadEvent>): string {
  const waves = wavesAt(moment);
  const area = waves.flat().length;
  const leaked = leaksOf(waves, trueRegion(moment.settings)).length;
  const leak = leaked > 0 ? ` The red rings mark **a leak of ${count(leaked, 'cell')}**.` : '';
  if (moment.event.label === 'empty')
    return `Wave ${waves.length} is empty, so the spreading stops. The area is **${area}**.${leak}`;
  if (waves.length === 1) return 'Wave 0 is the seed cell alone.';
  return `Wave ${waves.length - 1} adds ${count(waves.at(-1)!.length, 'cell')}, which makes **${area}**.${leak}`;
}

export default definePlayer<Settings, SpreadEvent>({
  name: 'Waves',
  about: 'Spreading, wave by wave.',
  example: { map: '..#. ....', seedCell: [0, 0] },
  settings: SETTINGS,
  check: walledProblem,
  otherControls: ['pick'],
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
  input: wallInput,
});
