import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { raceFills, type FillRace as Race } from '#engine/experiments/fill-race.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsWhere, matrixOf, type Matrix } from '#engine/regions/matrix.ts';
import type { Recorded } from '#engine/trace/events.ts';
import { Board } from '#components/board/Board.tsx';
import { Land, Shapes } from '#components/board/layers.tsx';
import { linePath } from '#components/board/paths.ts';
import { Chart, Key, Line, Marker, type Spot } from '#components/charts/Chart.tsx';
import { heightScale, linearScale } from '#components/charts/scale.ts';
import { count, number } from '#components/controls/words.ts';
import { choice, slider, type ValuesOf } from '#components/figure/settings.tsx';
import { definePlayer } from '#components/player/define.tsx';
import type { Moment, SceneProps } from '#components/player/program.ts';
import { WaveCells } from '../shared/WaveCells.tsx';
import '../shared/matrix.css';
import './fill-race.css';

/** Whether a cell is a wall, on a board of so many columns. */
const REGIONS = {
  'Open water': () => false,
  Pillars: (row, col) => row % 2 === 1 && col % 2 === 1,
  'One corridor': (row, col, cols) => row % 2 === 1 && col !== (row % 4 === 1 ? cols - 1 : 0),
} satisfies Record<string, (row: number, col: number, cols: number) => boolean>;
type RegionName = keyof typeof REGIONS;
const NAMES = Object.keys(REGIONS) as RegionName[];

const PYTHON_LIMIT = 1000;

const SETTINGS = {
  region: choice(
    'Region',
    NAMES.map((name) => [name, name] as const),
    { bare: true },
  ),
  scale: slider('Size', {
    min: 1,
    max: 8,
    default: 3,
    format: (scale) => `${4 * scale}×${6 * scale}`,
    offeredAs: 'region',
    about: 'Each unit is 4×6 cells',
  }),
};
type Settings = ValuesOf<typeof SETTINGS>;

/** There is one event for each cell. The first event holds the whole race. */
type FillEvent = Recorded<'note', 'fill', Race | undefined>;

function wallsFor({ region, scale }: Settings): Matrix {
  return matrixOf(4 * scale, 6 * scale).map((values, row) =>
    values.map((_, col) => REGIONS[region](row, col, values.length)),
  );
}

/** The race is cached, because reading an event parses its value again, and this value is large. */
const races = new WeakMap<object, Race>();

/** Both fills, when each has as many cells as the step says. */
function fillsAt({ trace, event }: Moment<Settings, FillEvent>): Race & { all: Race } {
  if (!races.has(trace)) races.set(trace, trace.event(0).value!);
  const all = races.get(trace)!;
  let left = event.step + 1;
  const waves = all.waves.filter(({ length }) => (left -= length) + length > 0);
  return { all, marks: all.marks.slice(0, event.step + 1), waves };
}

function Scene({ moment }: SceneProps<Settings, FillEvent>): JSX.Element {
  const { all, marks, waves } = fillsAt(moment);
  const walls = useMemo(() => wallsFor(moment.settings), [moment.trace]);
  const board = { rows: walls.length, cols: walls[0]!.length, axes: false };
  const land = useMemo(() => <Land cells={cellsWhere(walls)} />, [walls]);
  const stack: Cell[] = [];
  for (const { cell, depth } of marks) stack.splice(depth - 1, Infinity, cell);

  const x = linearScale([0, all.marks.length], [0, 100]);
  const y = heightScale(Math.max(...all.marks.map(({ depth }) => depth)), 3);
  const depths = marks.map(({ depth }, index): Spot => [x(index + 1), y(depth)]);
  let filled = 0;
  const frontiers = waves.map(({ length }): Spot => [x((filled += length)), y(length)]);

  return (
    <div class="pair fill-race patterned">
      <div>
        <Board {...board} label={`Recursion, with ${count(stack.length, 'call')} on the stack`}>
          {land}
          <Shapes cells={marks.map(({ cell }) => cell)} shape="tile" class="counted" />
          <Shapes cells={stack.slice(0, 1)} shape="tile" class="seed" />
          <Shapes cells={stack.slice(1).slice(-1)} shape="tile" class="trying" />
          <path
            class="stack-thread"
            d={linePath(stack.map(({ row, col }) => [col + 0.5, row + 0.5]))}
          />
        </Board>
        <Key series={1} />
        Stack: <b>{number(stack.length)}</b>
      </div>
      <div>
        <Board
          {...board}
          label={`Waves, with ${count(waves.at(-1)!.length, 'cell')} on the frontier`}
        >
          {land}
          <WaveCells waves={waves} spreading numbered={false} />
        </Board>
        <Key series={2} />
        Frontier: <b>{number(waves.at(-1)!.length)}</b>
      </div>
      <Chart
        label="The depth of the stack and the size of the frontier, as the region fills"
        x={{ title: 'Cells filled', at: x, ticks: x.ticks(5), format: number }}
        y={{ title: 'Cells to remember', at: y, ticks: y.ticks(3), format: number }}
      >
        {y(PYTHON_LIMIT) >= 0 && <Marker y={y(PYTHON_LIMIT)}>Python’s stack ends here</Marker>}
        <Line series={1} spots={depths} dots={depths.slice(-1)} />
        <Line series={2} spots={frontiers} dots={frontiers.slice(-1)} />
      </Chart>
    </div>
  );
}

function narrate(moment: Moment<Settings, FillEvent>): string {
  const { all, marks, waves } = fillsAt(moment);
  if (marks.length < all.marks.length)
    return `The recursion is ${count(marks.at(-1)!.depth, 'call')} deep, and the waves have reached number ${waves.length - 1}.`;
  const deepest = Math.max(...marks.map(({ depth }) => depth));
  const widest = Math.max(...waves.map(({ length }) => length));
  return `Both count ${count(marks.length, 'cell')}. The stack grew to **${count(deepest, 'call')}**; the frontier to **${count(widest, 'cell')}**, over ${count(waves.length - 1, 'wave')}.`;
}

export default definePlayer<Settings, FillEvent>({
  name: 'FillRace',
  about: 'Recursion against waves.',
  example: { region: 'Pillars', scale: 2 },
  settings: SETTINGS,
  run(settings, trace) {
    const race = raceFills(
      { row: 2 * settings.scale, col: 2 * Math.floor(1.5 * settings.scale) },
      wallsFor(settings),
    );
    race.marks.forEach((_, index) => trace.note('fill', index === 0 ? race : undefined));
  },
  narrate,
  sceneTitle: 'Recursion against waves',
  tally: ({ event }) => count(event.step + 1, 'cell'),
  Scene,
});
