import type { JSX } from 'preact';
import * as v from 'valibot';
import { ENTRANTS } from '#engine/experiments/sandbars.ts';
import { randomSeed, whole } from '#state/fields.ts';
import { Bars, type Bar } from '#components/charts/Bars.tsx';
import { ExperimentBar } from '#components/charts/ExperimentBar.tsx';
import { TrialSliders } from '#components/charts/TrialSliders.tsx';
import { useExperiment } from '#components/charts/use-experiment.ts';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { STRATEGY_NAMES } from '#components/widgets/growth/shared/strategy-names.ts';

const BATCH = 200;
const [MOST_PITS, LARGEST_TARGET] = [30, 250];

export const STATE = v.object({
  pitPercent: whole(0, MOST_PITS),
  target: whole(10, LARGEST_TARGET),
  randomSeed: randomSeed(),
  runs: whole(0, BATCH),
});
type State = v.InferOutput<typeof STATE>;

const NAMES = { restart: 'Starting again', ...STRATEGY_NAMES };
const BARS = ENTRANTS.map((result): Bar => ({
  result,
  name: NAMES[result],
  tone: result === 'restart' ? 'notable' : 'good',
}));

function View({ state, update }: ViewProps<State>): JSX.Element {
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
      <div class="settings">
        <TrialSliders
          plan={state}
          mostPits={MOST_PITS}
          targets={[10, LARGEST_TARGET]}
          onChange={update}
        />
      </div>
      <Pane title="Finished within the step limit">
        <Bars tally={experiment.tally} bars={BARS} />
      </Pane>
      <ExperimentBar experiment={experiment} finding={finding} batch={BATCH} onChange={update} />
    </>
  );
}

export default function Heats(props: WidgetProps<State>): JSX.Element {
  return <Figure {...props} widget="Heats" schema={STATE} view={View} />;
}
