import type { JSX } from 'preact';
import { ENTRANTS } from '#engine/experiments/sandbars.ts';
import { Bars, type Bar } from '#components/charts/Bars.tsx';
import { ExperimentBar } from '#components/charts/ExperimentBar.tsx';
import { pitsSlider, trialSettings } from '#components/charts/trial-settings.ts';
import { useExperiment } from '#components/charts/use-experiment.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { slider, type ValuesOf } from '#components/figure/settings.tsx';
import { STRATEGY_NAMES } from '#components/widgets/growth/shared/strategy-names.ts';

const BATCH = 200;

const SETTINGS = {
  pitPercent: pitsSlider(30, 20),
  target: slider('Target size', { min: 10, max: 250, default: 150 }),
  ...trialSettings(BATCH),
};
type State = ValuesOf<typeof SETTINGS>;

const NAMES = { restart: 'Starting again', ...STRATEGY_NAMES };
const BARS = ENTRANTS.map((result): Bar => ({
  result,
  name: NAMES[result],
  tone: result === 'restart' ? 'notable' : 'good',
}));

function View({ state, update, controls }: ViewProps<State>): JSX.Element {
  const experiment = useExperiment('heats', state);
  const { runs, counts } = experiment.tally;
  const shares = ENTRANTS.map(
    (entrant) =>
      `${NAMES[entrant].toLowerCase()} **${Math.round((100 * (counts[entrant] ?? 0)) / runs)}%**`,
  );
  const finding =
    runs === 0
      ? 'Each run sprinkles a fresh ocean, and gives all four the same seed cell and the same step limit.'
      : `Finished, on ${count(runs, 'ocean')}: ${shares.join(', ')}.`;
  return (
    <>
      <div class="settings">{controls()}</div>
      <Pane title="Finished within the step limit">
        <Bars tally={experiment.tally} bars={BARS} />
      </Pane>
      <ExperimentBar experiment={experiment} finding={finding} batch={BATCH} onChange={update} />
    </>
  );
}

export default defineFigure({
  name: 'Heats',
  about: 'Many sandbar races.',
  example: { target: 40 },
  settings: SETTINGS,
  resets: { runs: 0 },
  View,
});
