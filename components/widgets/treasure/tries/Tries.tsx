import type { JSX } from 'preact';
import { MAP_SIZES } from '#engine/treasure/pieces.ts';
import { defineExperiment, type ResultsProps } from '#components/charts/define.tsx';
import { Histogram, summarise } from '#components/charts/Histogram.tsx';
import { trialSettings } from '#components/charts/trial-settings.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { slider, type ValuesOf } from '#components/figure/settings.tsx';

const BATCH = 20_000;

const SETTINGS = {
  size: slider('Size', { min: 2, max: MAP_SIZES.max, default: 5 }),
  ...trialSettings(BATCH),
};
type State = ValuesOf<typeof SETTINGS>;

function Results({ state, results, bar }: ResultsProps<State>): JSX.Element {
  const summary = summarise(results);
  const finding = summary
    ? `A map takes **${summary.mean.toFixed(1)} tries** on average. The unluckiest of ${count(results.runs, 'run')} took **${summary.most}**.`
    : `A try is one piece grown, whether it is kept or wiped. With perfect luck a map takes ${state.size}.`;
  return (
    <>
      <Pane title="What one map costs">
        <Histogram
          title="Tries"
          tally={results}
          span={[1, 40]}
          marker={summary ? { at: summary.most, name: `worst so far: ${summary.most}` } : undefined}
        />
      </Pane>
      {bar(finding)}
    </>
  );
}

export default defineExperiment<State>({
  name: 'Tries',
  about: 'A histogram of what trial and restart costs.',
  example: { size: 6 },
  settings: SETTINGS,
  job: 'tries',
  batch: BATCH,
  sampleRuns: 1000,
  Results,
});
