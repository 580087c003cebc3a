import type { JSX } from 'preact';
import { formatCell, type Cell } from '#engine/grid/cell.ts';
import { PIT } from '#engine/grid/ocean.ts';
import { MAX_ISLAND } from '#engine/growth/grow.ts';
import { STRATEGIES } from '#engine/sandbars/strategies.ts';
import { ANY_CELL, randomSeed, toCell, toPair, whole, type Pair } from '#state/fields.ts';
import { oceanOf, runGrowth, type GrowthEvent } from '#worker/runs/growth.ts';
import { Button } from '#components/controls/Button.tsx';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count, number } from '#components/controls/words.ts';
import { choice, setting, toggle, type ValuesOf } from '#components/figure/settings.tsx';
import { definePlayer } from '#components/player/define.tsx';
import type { ControlsProps } from '#components/player/definition.ts';
import { costLines, GROWTH_LABELS, growthLogLine } from '../shared/growth-log.ts';
import {
  OCEAN_OPTIONS,
  OCEAN_SETTINGS,
  prepareOcean,
  seededProblem,
  type OceanOptions,
} from '../shared/ocean-settings.ts';
import { pitBrush, PitControls } from '../shared/pits.tsx';
import { STRATEGY_NAMES } from '../shared/strategy-names.ts';
import { frameOf } from './frame.ts';
import { GrowthScene } from './GrowthScene.tsx';
import { narrateGrowth } from './narration.ts';

/** Up to this many cells, the target may be one more than the ocean holds. */
const SMALL_OCEAN = 100;
const SIDE_SLIDERS_UP_TO = 6;

const DEEPEST_INDENT = 6;
const LABELS = [...GROWTH_LABELS, 'refused'] as const;

const SETTINGS = {
  ...OCEAN_SETTINGS,
  seedCell: setting(ANY_CELL, { default: [10, 15], about: 'The centre, in an ocean of any size' }),
  target: setting(whole(1, MAX_ISLAND), { default: 20 }),
  largestTarget: setting(whole(1, MAX_ISLAND), {
    default: MAX_ISLAND,
    about: 'Where the slider ends',
  }),
  precheck: toggle('Pre-check'),
  fromTip: toggle('Grow from the tip only', { offeredAs: 'tip' }),
  strategy: choice(
    'Strategy',
    STRATEGIES.map((strategy) => [strategy, STRATEGY_NAMES[strategy]] as const),
    { bare: true, about: 'Counts only with `fromTip`' },
  ),
  shuffled: choice<boolean>(
    'Order of candidates',
    [
      [false, 'Sorted'],
      [true, 'Shuffled'],
    ],
    { bare: true, offeredAs: 'order' },
  ),
  randomSeed: setting(randomSeed(), { default: 1 }),
};
type Settings = ValuesOf<typeof SETTINGS>;

function isPit(settings: Settings, { row, col }: Cell): boolean {
  return oceanOf(settings)[row]![col] === PIT;
}

function largestTarget(rows: number, cols: number): number {
  const cells = rows * cols;
  return cells <= SMALL_OCEAN ? cells + 1 : Math.min(cells, MAX_ISLAND);
}

function Controls({
  settings,
  change,
  offers,
  controls,
}: ControlsProps<Settings, GrowthEvent>): JSX.Element {
  const { rows, cols, seedCell, target } = settings;

  function resize(newRows: number, newCols: number): void {
    const moved: Pair = [Math.min(seedCell[0], newRows - 1), Math.min(seedCell[1], newCols - 1)];
    const most = largestTarget(newRows, newCols);
    // A target that was one cell more than the ocean holds stays one more, as the sliders exist to
    // show that case.
    const newTarget = target > rows * cols ? most : Math.min(target, most);
    change({ map: null, rows: newRows, cols: newCols, seedCell: moved, target: newTarget });
  }

  return (
    <>
      {offers('ocean') && (
        <>
          <Slider
            label="Rows"
            value={rows}
            min={1}
            max={Math.max(rows, SIDE_SLIDERS_UP_TO)}
            onChange={(value) => resize(value, cols)}
          />
          <Slider
            label="Columns"
            value={cols}
            min={1}
            max={Math.max(cols, SIDE_SLIDERS_UP_TO)}
            onChange={(value) => resize(rows, value)}
          />
        </>
      )}
      {offers('pits') && (
        <PitControls settings={settings} change={change} spare={toCell(seedCell)} />
      )}
      {offers('pits') && <Button onClick={() => change({ map: null })}>Clear</Button>}
      {offers('target') && (
        <Slider
          label="Target size"
          value={target}
          min={1}
          max={Math.max(target, Math.min(settings.largestTarget, largestTarget(rows, cols)))}
          onChange={(value) => change({ target: value })}
        />
      )}
      {controls('precheck', 'fromTip', 'strategy', 'shuffled')}
      {offers('order') && (
        <RandomSeed
          value={settings.randomSeed}
          onChange={(value) => change({ randomSeed: value, shuffled: true })}
        />
      )}
    </>
  );
}

export default definePlayer<Settings, GrowthEvent, OceanOptions>({
  name: 'Growth',
  about: 'The search that grows an island or a sandbar.',
  example: { rows: 4, cols: 5, target: 6, panes: ['board', 'code', 'stack'], controls: ['target'] },
  settings: SETTINGS,
  options: OCEAN_OPTIONS,
  check: seededProblem,
  prepare(props, given) {
    const ocean = prepareOcean(props);
    return given.seedCell ? ocean : { ...ocean, seedCell: [ocean.rows >> 1, ocean.cols >> 1] };
  },
  Controls,
  otherControls: ['ocean', 'target', 'pick', 'pits'],
  input(editor) {
    const { settings, offers, change } = editor;
    if (offers('pits') && settings.drawing)
      return { brush: pitBrush(editor, toCell(settings.seedCell)) };
    if (!offers('pick')) return {};
    return {
      onPick(cell) {
        if (!isPit(settings, cell)) change({ seedCell: toPair(cell) });
      },
    };
  },
  landmark: { label: 'backtrack', undoes: true },
  run: runGrowth,
  job: 'growth',
  sources: ['growIsland.grow'],
  narrate: narrateGrowth,
  sceneTitle: 'Ocean',
  tally({ settings, trace, event: { step } }) {
    const adds = trace.count('add', step);
    const backtracks = trace.count('backtrack', step);
    const size = `${number(1 + adds - backtracks)} of ${count(settings.target, 'cell')}`;
    return backtracks > 0 ? `${size} · ${count(backtracks, 'backtrack')}` : size;
  },
  Scene: GrowthScene,
  cosmetic: ['drawing', 'sprinkle', 'largestTarget'],
  cost: costLines,
  frame: frameOf,
  nodeLabel: ({ value }) => formatCell(value.newest),
  cellLabels: LABELS,
  log: {
    labels: LABELS,
    line: (event, trace) => ({
      ...growthLogLine(event, 1),
      depth:
        event.kind === 'cell' && event.call !== null
          ? Math.min(trace.call(event.call).depth, DEEPEST_INDENT)
          : 0,
    }),
  },
});
