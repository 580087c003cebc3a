import type { JSX } from 'preact';
import * as v from 'valibot';
import { MAX_SIDE } from '../../../src/engine/grid/ocean.ts';
import { MAX_ISLAND } from '../../../src/engine/growth/grow.ts';
import {
  ANY_CELL,
  cellIn,
  flag,
  problemWith,
  randomSeed,
  rule,
  whole,
  type Pair,
} from '../../../src/state/fields.ts';
import type { GrowthSettings } from '../../../src/worker/runs/growth.ts';
import { RandomSeed } from '../../controls/RandomSeed.tsx';
import { Segmented } from '../../controls/Segmented.tsx';
import { Slider } from '../../controls/Slider.tsx';
import { PLAYHEAD_FIELDS } from '../../player/playhead.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '../../player/TracedFigure.tsx';
import type { Playhead } from '../../player/use-transport.ts';
import { GROW } from './program.ts';

/** Up to this many cells, the target may be one more than the ocean holds. */
const SMALL_OCEAN = 100;
const SIDE_SLIDERS_UP_TO = 6;

export const GROWTH: TracedWidget<GrowthSettings> = {
  name: 'Growth',
  program: GROW,
  schema: v.pipe(
    v.object({
      ...PLAYHEAD_FIELDS,
      rows: whole(1, MAX_SIDE),
      cols: whole(1, MAX_SIDE),
      seedCell: ANY_CELL,
      target: whole(1, MAX_ISLAND),
      shuffled: flag(),
      randomSeed: randomSeed(),
    }),
    rule((state: GrowthSettings & Playhead) =>
      problemWith('seedCell', cellIn(state), state.seedCell),
    ),
  ),
  Settings,
};

function largestTarget(rows: number, cols: number): number {
  const cells = rows * cols;
  return cells <= SMALL_OCEAN ? cells + 1 : Math.min(cells, MAX_ISLAND);
}

function Settings({ settings, change, offers }: SettingsProps<GrowthSettings>): JSX.Element {
  const { rows, cols, seedCell, target, shuffled } = settings;

  function resize(newRows: number, newCols: number): void {
    const moved: Pair = [Math.min(seedCell[0], newRows - 1), Math.min(seedCell[1], newCols - 1)];
    const most = largestTarget(newRows, newCols);
    // A search that was one cell too greedy stays so, which is what the sliders are there to show.
    const newTarget = target > rows * cols ? most : Math.min(target, most);
    change({ rows: newRows, cols: newCols, seedCell: moved, target: newTarget });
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
      {offers('target') && (
        <Slider
          label="Target size"
          value={target}
          min={1}
          max={Math.max(target, largestTarget(rows, cols))}
          onChange={(value) => change({ target: value })}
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

export default function Growth(props: TracedProps<GrowthSettings>): JSX.Element {
  return <TracedFigure {...props} widget={GROWTH} />;
}
