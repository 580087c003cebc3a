import type { JSX } from 'preact';
import * as v from 'valibot';
import { ENDINGS, type Ending } from '#engine/experiments/rescues.ts';
import { flag, randomSeed, whole } from '#state/fields.ts';
import { Bars, type Bar } from '#components/charts/Bars.tsx';
import { ExperimentBar } from '#components/charts/ExperimentBar.tsx';
import { TrialSliders } from '#components/charts/TrialSliders.tsx';
import { useExperiment } from '#components/charts/use-experiment.ts';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count, number } from '#components/controls/words.ts';

const BATCH = 2000;
const [MOST_PITS, LARGEST_TARGET] = [50, 60];

export const STATE = v.object({
  pitPercent: whole(0, MOST_PITS),
  target: whole(2, LARGEST_TARGET),
  fromTip: flag(),
  randomSeed: randomSeed(),
  runs: whole(0, BATCH),
});
type State = v.InferOutput<typeof STATE>;

const BARS: Record<Ending, Omit<Bar, 'result'>> = {
  straight: { name: 'Grew, with no backtrack', tone: 'good' },
  rescued: { name: 'Grew, after a backtrack', tone: 'notable' },
  failed: { name: 'Tried everything, and failed', tone: 'bad' },
  'too-complex': { name: 'Too Complex', tone: 'bad' },
};

function View({ state, update }: ViewProps<State>): JSX.Element {
  const experiment = useExperiment('rescues', state);
  const { runs, counts } = experiment.tally;
  const { straight = 0, rescued = 0 } = counts;
  const finding =
    runs === 0
      ? 'Each run sprinkles a fresh ocean, picks a seed cell at random, and calls `grow` with no pre-check.'
      : `Of ${count(straight + rescued, 'search', 'searches')} that succeeded, **${rescued === 0 ? 'not one' : number(rescued)}** had backtracked on the way.`;
  return (
    <>
      <div class="settings">
        <TrialSliders
          plan={state}
          mostPits={MOST_PITS}
          targets={[2, LARGEST_TARGET]}
          onChange={update}
        />
        <Toggle
          label="Grow from the tip only"
          on={state.fromTip}
          onChange={(fromTip) => update({ fromTip, runs: 0 })}
        />
      </div>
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

export default function Rescues(props: WidgetProps<State>): JSX.Element {
  return <Figure {...props} widget="Rescues" schema={STATE} view={View} />;
}
