// An experiment's props, with its sample of runs. This runs at build time only.
import type { Tag } from '#site/authoring.ts';
import { JOBS } from '#worker/jobs.ts';
import type { Job, Tally, Trials } from '#worker/protocol.ts';
import type { WidgetProps } from '#components/figure/Figure.tsx';
import { readWidget } from '#components/figure/widget-props.ts';
import { digestOf, type ExperimentOptions, type ExperimentWidget } from './define.tsx';

/** A sample takes seconds, and the dev server builds a page again at each edit. */
const tallies = new Map<string, Tally>();

export async function readExperiment<State extends Trials, Results>(
  tag: Tag,
  widget: ExperimentWidget<State, Results>,
): Promise<WidgetProps<State, ExperimentOptions<State, Results>>> {
  const props = readWidget(tag, widget);
  const { job, sampleRuns } = widget.experiment;
  const state = { ...props.initial, runs: sampleRuns };
  const key = JSON.stringify([job, state]);
  const work = (await JOBS[job]()).default as Job<unknown, Tally>;
  const tally = tallies.get(key) ?? [...work(state)].at(-1)!;
  tallies.set(key, tally);
  props.options.sample = { state, results: digestOf(widget.experiment, tally, state) };
  return props;
}
