import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Cell } from '#engine/grid/cell.ts';
import { PIT } from '#engine/grid/ocean.ts';
import { oceanOf } from '#worker/runs/growth.ts';
import { MAX_ISLAND } from '#engine/growth/grow.ts';
import { STRATEGIES } from '#engine/sandbars/strategies.ts';
import {
  ANY_CELL,
  flag,
  oneOf,
  randomSeed,
  rule,
  whole,
  toCell,
  toPair,
  type Pair,
} from '#state/fields.ts';
import { Button } from '#components/controls/Button.tsx';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import type { GrowthState } from './GrowthScene.tsx';
import { PIT_FIELDS, pitBrush, PitControls, seededProblem } from '../shared/pits.tsx';
import { GROW } from './program.ts';
import { STRATEGY_NAMES } from '../shared/strategy-names.ts';

/** Up to this many cells, the target may be one more than the ocean holds. */
const SMALL_OCEAN = 100;
const SIDE_SLIDERS_UP_TO = 6;

export const GROWTH: TracedWidget<GrowthState> = {
  name: 'Growth',
  program: GROW,
  schema: v.pipe(
    v.object({
      ...PLAYHEAD_FIELDS,
      ...PIT_FIELDS,
      seedCell: ANY_CELL,
      target: whole(1, MAX_ISLAND),
      shuffled: flag(),
      randomSeed: randomSeed(),
      precheck: flag(),
      fromTip: flag(),
      strategy: oneOf(...STRATEGIES),
      largestTarget: whole(1, MAX_ISLAND),
    }),
    rule<GrowthState & Playhead>(seededProblem),
  ),
  Settings,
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
};

function isPit(settings: GrowthState, { row, col }: Cell): boolean {
  return oceanOf(settings)[row]![col] === PIT;
}

function largestTarget(rows: number, cols: number): number {
  const cells = rows * cols;
  return cells <= SMALL_OCEAN ? cells + 1 : Math.min(cells, MAX_ISLAND);
}

function Settings({ settings, change, offers }: SettingsProps<GrowthState>): JSX.Element {
  const { rows, cols, seedCell, target, shuffled } = settings;

  function resize(newRows: number, newCols: number): void {
    const moved: Pair = [Math.min(seedCell[0], newRows - 1), Math.min(seedCell[1], newCols - 1)];
    const most = largestTarget(newRows, newCols);
    // A search that was one cell too greedy stays so, which is what the sliders are there to show.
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
      {offers('precheck') && (
        <Toggle
          label="Pre-check"
          on={settings.precheck}
          onChange={(precheck) => change({ precheck })}
        />
      )}
      {offers('tip') && (
        <Toggle
          label="Grow from the tip only"
          on={settings.fromTip}
          onChange={(fromTip) => change({ fromTip })}
        />
      )}
      {offers('strategy') && (
        <Segmented
          bare
          label="Strategy"
          options={STRATEGIES.map((strategy) => [strategy, STRATEGY_NAMES[strategy]] as const)}
          value={settings.strategy}
          onChange={(strategy) => change({ strategy })}
        />
      )}
      {offers('order') && (
        <>
          <Segmented
            bare
            label="Order of candidates"
            options={[
              [false, 'Sorted'],
              [true, 'Shuffled'],
            ]}
            value={shuffled}
            onChange={(value) => change({ shuffled: value })}
          />
          <RandomSeed
            value={settings.randomSeed}
            onChange={(value) => change({ randomSeed: value, shuffled: true })}
          />
        </>
      )}
    </>
  );
}

export default function Growth(props: TracedProps<GrowthState>): JSX.Element {
  return <TracedFigure {...props} widget={GROWTH} />;
}
