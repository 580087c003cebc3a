import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fillAtRandom, tidyPacking } from '#engine/experiments/packing.ts';
import { makeOcean } from '#engine/grid/ocean.ts';
import { Random } from '#engine/random/random.ts';
import { Board } from '#components/board/Board.tsx';
import { Islets } from '#components/board/layers.tsx';
import { defineExperiment, type ResultsProps } from '#components/charts/define.tsx';
import { Histogram, summarise } from '#components/charts/Histogram.tsx';
import { trialSettings } from '#components/charts/trial-settings.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { slider, type ValuesOf } from '#components/figure/settings.tsx';

const BATCH = 1000;
const ROWS = 20;
const COLS = 30;

const SETTINGS = {
  size: slider('Island size', { min: 1, max: 30, default: 1 }),
  ...trialSettings(BATCH),
};
type State = ValuesOf<typeof SETTINGS>;

function Results({ state, results, bar }: ResultsProps<State>): JSX.Element {
  const { size } = state;
  const first = useMemo(
    () => fillAtRandom(makeOcean(ROWS, COLS), size, new Random(state.randomSeed)),
    [size, state.randomSeed],
  );
  const tidy = tidyPacking(ROWS, COLS, size);
  const summary = summarise(results);
  const finding = summary
    ? `Random filling stops at **${summary.mean.toFixed(1)}** islands on average, which is ${Math.round((100 * summary.mean) / tidy)}% of the ${tidy} that fit in tidy rows. The best run reached ${summary.most}.`
    : `This one filling stopped at **${count(first.length, 'island')}**. In tidy rows, ${tidy} would fit.`;
  return (
    <>
      <div class="panes">
        <Pane title="The first filling" aside={count(first.length, 'island')}>
          <Board
            rows={ROWS}
            cols={COLS}
            axes={false}
            label={`An ocean filled with ${count(first.length, 'island')}`}
          >
            <Islets islands={first} />
          </Board>
        </Pane>
        <Pane title="All the fillings">
          <Histogram
            title="Islands placed"
            tally={results}
            span={[Math.floor(tidy * 0.55), tidy]}
            marker={{ at: tidy, name: `tidy rows: ${tidy}` }}
          />
        </Pane>
      </div>
      {bar(finding)}
    </>
  );
}

export default defineExperiment<State>({
  name: 'Fillings',
  about: 'A histogram of random fillings.',
  example: { size: 4 },
  settings: SETTINGS,
  job: 'fillings',
  batch: BATCH,
  sampleRuns: 200,
  Results,
});
