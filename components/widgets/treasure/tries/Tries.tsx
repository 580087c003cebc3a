import type { JSX } from 'preact';
import * as v from 'valibot';
import { MAP_SIZES } from '#engine/treasure/pieces.ts';
import { randomSeed, whole } from '#state/fields.ts';
import { ExperimentBar } from '#components/charts/ExperimentBar.tsx';
import { Histogram, summarise } from '#components/charts/Histogram.tsx';
import { useExperiment } from '#components/charts/use-experiment.ts';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count } from '#components/controls/words.ts';

const BATCH = 20_000;

export const STATE = v.object({
  size: whole(2, MAP_SIZES.max),
  randomSeed: randomSeed(),
  runs: whole(0, BATCH),
});
type State = v.InferOutput<typeof STATE>;

function View({ state, update }: ViewProps<State>): JSX.Element {
  const experiment = useExperiment('tries', state);
  const summary = summarise(experiment.tally);
  const finding = summary
    ? `A map takes **${summary.mean.toFixed(1)} tries** on average. The unluckiest of ${count(experiment.tally.runs, 'run')} took **${summary.most}**.`
    : `A try is one piece grown, whether it is kept or wiped. With perfect luck a map takes ${state.size}.`;
  return (
    <>
      <div class="settings">
        <Slider
          label="Size"
          value={state.size}
          min={2}
          max={MAP_SIZES.max}
          onChange={(size) => update({ size, runs: 0 })}
        />
      </div>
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

export default function Tries(props: WidgetProps<State>): JSX.Element {
  return <Figure {...props} widget="Tries" schema={STATE} view={View} />;
}
