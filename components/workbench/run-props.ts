// What an author may write in a Run. This runs at build time only.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { requireWhole } from '#engine/arguments.ts';
import { traceOf } from '#engine/trace/trace.ts';
import { OBJECT, tagOf } from '#sandbox/recording/ops.ts';
import { plainValue } from '#sandbox/recording/plain.ts';
import type { Replay } from '#sandbox/recording/replay.ts';
import { FIGURE_PROPS, inTag, readProps, type Tag } from '#site/authoring.ts';
import { fencesIn, type Fence } from '#site/stage-items.ts';
import { field, flag, listOf, oneOf, text, whole, type Schema } from '#state/fields.ts';
import { CODE_PANES } from '#components/code-player/CodePlayer.tsx';
import { nameOfCall } from '#components/code-player/values.ts';
import { PLAYHEAD_SETTINGS } from '#components/player/definition.ts';
import { MAX_SPEED, type Playhead } from '#components/player/use-transport.ts';
import {
  resolveQuestion,
  type ResolvedQuestion,
  type TraceQuestionPlan,
} from '#components/question/trace-question.ts';
import type { Loaded } from './presets.ts';
import { recordPreset } from './record-preset.ts';
import { FIRST_STATE, type RunOptions } from './state.ts';

const MOST_POSITIONS = 30;
const FENCES = /^(js|javascript|ts|typescript)$/;
const NAME = field<string>(
  'a name, such as "n"',
  (input) => typeof input === 'string' && /^\w+$/.test(input),
);
const NUMBER = whole(-1e9, 1e9);

export const RUN_PROPS = {
  ...FIGURE_PROPS,
  call: v.optional(text()),
  panes: v.optional(v.pipe(listOf(oneOf(...CODE_PANES)), v.nonEmpty('must name a pane'))),
  step: v.optional(PLAYHEAD_SETTINGS.step.schema as Schema<Playhead['step']>),
  speed: v.optional(whole(1, MAX_SPEED), FIRST_STATE.speed),
  slider: v.optional(
    v.strictObject({ name: NAME, min: NUMBER, max: NUMBER, value: v.optional(NUMBER) }),
  ),
  fails: v.optional(flag(), false),
};

type Range = NonNullable<v.InferOutput<typeof RUN_PROPS.slider>>;

/** The call for each position of the slider. */
function callsFor(
  call: string,
  { name, min, max, value = min }: Range,
): { name: string; call: string }[] {
  if (!call.includes(`{${name}}`))
    throw new Error(
      `the slider has nothing to change. Write {${name}} in the call, as in call="fib({${name}})"`,
    );
  requireWhole('slider.max', max, min + 1, min + MOST_POSITIONS - 1);
  requireWhole('slider.value', value, min, max);
  return Array.from({ length: max - min + 1 }, (_, index) => ({
    name: String(min + index),
    call: call.replaceAll(`{${name}}`, String(min + index)),
  }));
}

function codeOf(file: string, id: string): Fence {
  const [fence, other] = fencesIn(readFileSync(file, 'utf8'), id);
  if (!fence)
    throw new Error(
      'it holds no code. Put a ```js block inside it, with a blank line before and after',
    );
  const stray = [fence, other].find((one) => one && !FENCES.test(one.language));
  if (stray)
    throw new Error(
      `the block at line ${stray.line - 1} is marked "${stray.language}". This edition runs js and ts`,
    );
  if (other) throw new Error(`it holds a second block, at line ${other.line - 1}. Join the two`);
  return fence;
}

/** To a question, a call is labelled with its function's name, and any other step with its line's number. */
function resolveOn(replay: Replay, plan: TraceQuestionPlan): ResolvedQuestion {
  if (plan.ask === 'cell') throw new Error('a Run has no board. Ask for a "value" or a "line"');
  const labelled = traceOf((trace) => {
    for (let step = 0; step <= replay.lastStep; step++) {
      const { kind, call } = replay.trace.event(step);
      const [running, line] = [
        call === null ? null : replay.trace.call(call),
        String(replay.lineAt(step)),
      ];
      const result = kind === 'return' ? replay.resultOf(running!)! : null;
      if (kind === 'call') trace.call(nameOfCall(replay, running!));
      else if (result)
        trace.return(
          line,
          tagOf(result.value) === OBJECT ? null : plainValue(replay, result.value, step),
        );
      else trace.line(line);
    }
  });
  return resolveQuestion(plan, labelled);
}

export interface RunProps {
  id: string;
  title: string;
  speed: number;
  options: RunOptions;
  loaded: Loaded;
  question: ResolvedQuestion | undefined;
}

export async function readRun(tag: Tag): Promise<RunProps> {
  const question = tag.props.question as TraceQuestionPlan | undefined;
  const props = readProps(
    tag,
    'Run',
    { ...RUN_PROPS, ...(question && { question: v.any() }) },
    (checked) => checked,
  );
  const { id, title, speed, panes, slider, fails, call = '' } = props;
  try {
    const { code, line } = codeOf(tag.locals.page!.file, id);
    const opening = slider ? (slider.value ?? slider.min) - slider.min : 0;
    const recorded = [];
    for (const [index, position] of (slider
      ? callsFor(call, slider)
      : [{ name: title, call }]
    ).entries()) {
      const step = index === opening || props.step === 'end' ? props.step : undefined;
      recorded.push(await recordPreset({ ...position, code, line, step, fails }));
    }
    const { loaded } = recorded[opening]!;
    const options = {
      presets: recorded.map(({ preset }) => preset),
      opening,
      slider: slider?.name,
      panes,
    };
    return {
      id,
      title,
      speed,
      options,
      loaded,
      question: question && resolveOn(loaded.replay, question),
    };
  } catch (error) {
    return inTag(tag, 'Run', () => {
      throw error;
    });
  }
}
