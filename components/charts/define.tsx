import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { flag } from '#state/fields.ts';
import type { InputOf, JobGiving } from '#worker/jobs.ts';
import type { Tally, Trials } from '#worker/protocol.ts';
import { count } from '#components/controls/words.ts';
import { PrintingAnswerKey, Unchanged } from '#components/figure/contexts.ts';
import {
  defineFigure,
  type Declaration,
  type ViewProps,
  type Widget,
} from '#components/figure/define.tsx';
import type { WidgetProps } from '#components/figure/Figure.tsx';
import { fromBuild, setting } from '#components/figure/settings.tsx';
import { ExperimentBar } from './ExperimentBar.tsx';
import { useExperiment } from './use-experiment.ts';

/** The names of the Worker jobs that accept this state as their input. */
type JobFor<State> = {
  [Name in JobGiving<Tally>]: State extends InputOf<Name> ? Name : never;
}[JobGiving<Tally>];

export interface ExperimentOptions<State, Results> {
  preview: boolean;
  /** The first runs at the tag's own settings, made when the book is built. */
  sample: { state: State; results: Results };
}

export interface ResultsProps<State, Results = Tally> {
  state: State;
  results: Results;
  /** Draws the bar that runs the experiment, under a sentence that sums up the results. */
  bar: (finding: string) => JSX.Element;
}

export interface ExperimentDefinition<State, Results> extends Omit<
  Declaration<State, object>,
  'options' | 'prepare'
> {
  job: JobFor<State>;
  /** How many runs the button asks for, and how many the build makes. */
  batch: number;
  sampleRuns: number;
  /** Reduces a tally to the data that is drawn, if the whole tally is too large to put in a page. */
  digest?: (tally: Tally, state: State) => Results;
  Results: (props: ResultsProps<State, Results>) => ComponentChildren;
}

export function digestOf<State, Results>(
  { digest }: ExperimentDefinition<State, Results>,
  tally: Tally,
  state: State,
): Results {
  return digest ? digest(tally, state) : (tally as Results);
}

export type ExperimentWidget<State, Results> = Widget<
  WidgetProps<State, ExperimentOptions<State, Results>>,
  Declaration<State, ExperimentOptions<State, Results>>
> & { experiment: ExperimentDefinition<State, Results> };

/** A figure that repeats a trial in the Worker, and charts the results. */
export function defineExperiment<State extends Trials, Results = Tally>(
  definition: ExperimentDefinition<State, Results>,
): ExperimentWidget<State, Results> {
  type Options = ExperimentOptions<State, Results>;
  const { job, batch, sampleRuns, Results } = definition;

  function View({ state, update, controls, options }: ViewProps<State, Options>): JSX.Element {
    const experiment = useExperiment<JobGiving<Tally>>(job, state as never);
    const unchanged = useContext(Unchanged);
    const printingAnswerKey = useContext(PrintingAnswerKey);
    const sampled =
      experiment.tally.runs === 0 && (printingAnswerKey || (unchanged && options.preview));
    const shown = sampled
      ? options.sample
      : { state, results: digestOf(definition, experiment.tally, state) };
    const bar = (finding: string): JSX.Element => (
      <ExperimentBar
        {...{ experiment, batch }}
        finding={sampled ? `A preview, from ${count(sampleRuns, 'run')}. ${finding}` : finding}
        onChange={(change) => update(change as Partial<State>)}
      />
    );
    return (
      <>
        <div class="settings">{controls()}</div>
        <Results {...shown} bar={bar} />
      </>
    );
  }

  const widget = defineFigure<State, Options>({
    ...definition,
    options: {
      preview: setting(flag(), {
        default: false,
        about: 'Opens on a sample of runs. Leave it off after a question that they would answer',
      }),
      sample: fromBuild(),
    },
    resets: { runs: 0 } as Partial<State>,
    View,
  });
  return Object.assign(widget, { experiment: definition });
}
