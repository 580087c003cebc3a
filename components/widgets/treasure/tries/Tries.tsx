import type { JSX } from 'preact';
import { MAP_SIZES } from '#engine/treasure/pieces.ts';
import { ExperimentBar } from '#components/charts/ExperimentBar.tsx';
import { Histogram, summarise } from '#components/charts/Histogram.tsx';
import { trialSettings } from '#components/charts/trial-settings.ts';
import { useExperiment } from '#components/charts/use-experiment.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { slider, type ValuesOf } from '#components/figure/settings.tsx';

const BATCH = 20_000;

const SETTINGS = {
  size: slider('Size', { min: 2, max: MAP_SIZES.max, default: 5 }),
  ...trialSettings(BATCH),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, controls }: ViewProps<State>): JSX.Element {
  const experiment = useExperiment('tries', state);
  const summary = summarise(experiment.tally);
  const finding = summary
    ? `A map takes **${summary.mean.toFixed(1)} tries** on average. The unluckiest of ${count(experiment.tally.runs, 'run')} took **${summary.most}**.`
    : `A try is one piece grown, whether it is kept or wiped. With perfect luck a map takes ${state.size}.`;
  return (
    <>
      <div class="settings">{controls()}</div>
      <Pane title="What one map costs">
        <Histogram
          title="Tries"
          tally={experiment.tally}
          span={[1, 40]}
          marker={summary ? { at: summary.most, name: `worst so far: ${summary.most}` } : undefined}
        />
      </Pane>
      <ExperimentBar experiment={experiment} finding={finding} batch={BATCH} onChange={update} />
    </>
  );
}

export default defineFigure({
  name: 'Tries',
  about: 'A histogram of what trial and restart costs.',
  example: { size: 6 },
  settings: SETTINGS,
  resets: { runs: 0 },
  View,
});
