import type { JSX } from 'preact';
import { ENDINGS, type Ending } from '#engine/experiments/rescues.ts';
import { Bars, type Bar } from '#components/charts/Bars.tsx';
import { ExperimentBar } from '#components/charts/ExperimentBar.tsx';
import { pitsSlider, trialSettings } from '#components/charts/trial-settings.ts';
import { useExperiment } from '#components/charts/use-experiment.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count, number } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { slider, toggle, type ValuesOf } from '#components/figure/settings.tsx';

const BATCH = 2000;

const SETTINGS = {
  pitPercent: pitsSlider(50, 30),
  target: slider('Target size', { min: 2, max: 60, default: 20 }),
  fromTip: toggle('Grow from the tip only'),
  ...trialSettings(BATCH),
};
type State = ValuesOf<typeof SETTINGS>;

const BARS: Record<Ending, Omit<Bar, 'result'>> = {
  straight: { name: 'Grew, with no backtrack', tone: 'good' },
  rescued: { name: 'Grew, after a backtrack', tone: 'notable' },
  failed: { name: 'Tried everything, and failed', tone: 'bad' },
  'too-complex': { name: 'Too Complex', tone: 'bad' },
};

function View({ state, update, controls }: ViewProps<State>): JSX.Element {
  const experiment = useExperiment('rescues', state);
  const { runs, counts } = experiment.tally;
  const { straight = 0, rescued = 0 } = counts;
  const finding =
    runs === 0
      ? 'Each run sprinkles a fresh ocean, picks a seed cell at random, and calls `grow` with no pre-check.'
      : `Of ${count(straight + rescued, 'search', 'searches')} that succeeded, **${rescued === 0 ? 'not one' : number(rescued)}** had backtracked on the way.`;
  return (
    <>
      <div class="settings">{controls()}</div>
      <Pane title="How each search ended">
        <Bars
          tally={experiment.tally}
          bars={ENDINGS.map((ending) => ({ result: ending, ...BARS[ending] }))}
        />
      </Pane>
      <ExperimentBar experiment={experiment} finding={finding} batch={BATCH} onChange={update} />
    </>
  );
}

export default defineFigure({
  name: 'Rescues',
  about: 'An experiment on whether backtracking helps.',
  example: { fromTip: true },
  settings: SETTINGS,
  resets: { runs: 0 },
  View,
});
