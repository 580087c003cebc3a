// What every tag with a player accepts. This runs at build time only.
import * as v from 'valibot';
import { requireWhole } from '#engine/arguments.ts';
import { record } from '#engine/trace/recorder.ts';
import { Trace } from '#engine/trace/trace.ts';
import { FIGURE_PROPS, requireValid } from '#site/authoring.ts';
import { listOf, oneOf, whole, type Schema } from '#state/fields.ts';
import { resolveQuestion, type TraceQuestionPlan } from '#components/question/trace-question.ts';
import { PANES, type Pace, type PaneName } from './program.ts';
import type { PlayerOptions, TracedProps, TracedWidget } from './TracedFigure.tsx';
import { MAX_SPEED } from './use-transport.ts';

interface PlayerProps<Control extends string> extends PlayerOptions<Control> {
  id: string;
  title: string;
  speed: number;
  step: number | undefined;
}

type Entries<Props> = { [Name in keyof Props]-?: Schema<Props[Name]> };

export function playerProps<const Control extends string>(
  controls: Control[],
  panes: readonly PaneName[] = PANES,
): Entries<Omit<PlayerProps<Control>, 'question'>> & {
  question: Schema<TraceQuestionPlan | undefined>;
} {
  return {
    ...FIGURE_PROPS,
    panes: v.optional(v.pipe(listOf(oneOf(...panes)), v.nonEmpty('must name a pane')), ['board']),
    layout: v.optional(oneOf('rows', 'columns'), 'rows'),
    pace: v.optional(oneOf<Pace>('lines', 'cells'), 'lines'),
    startAt: v.optional(oneOf('start', 'end'), 'start'),
    speed: v.optional(whole(1, MAX_SPEED), 5),
    step: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
    controls: v.optional(listOf(oneOf(...controls)), []),
    question: v.optional(v.any()),
  };
}

/** Sorts a tag's props into its widget's state and options. `settings` are the widget's own. */
export function tracedProps<Settings, Control extends string>(
  widget: TracedWidget<Settings>,
  props: PlayerProps<Control> & Record<string, unknown>,
): TracedProps<Settings, Control> {
  const { id, title, panes, layout, pace, startAt, controls, question, step, ...settings } = props;
  const initial = requireValid(widget.schema, {
    ...settings,
    step: step ?? (startAt === 'end' ? 'end' : 0),
  });
  if (question || step !== undefined) {
    const run = new Trace(record((trace) => widget.program.run(initial, trace)));
    if (step !== undefined) requireWhole('step', step, 0, run.length - 1);
    // Resolving the question here makes a pause that never comes fail the build.
    if (question) resolveQuestion(question, run);
  }
  return { id, title, initial, options: { panes, layout, pace, startAt, controls, question } };
}
