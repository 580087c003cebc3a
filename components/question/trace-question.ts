import type { Trace, TraceEvent } from '#engine/trace/trace.ts';
import { toPair } from '#state/fields.ts';
import { choiceQuiz, openQuiz, type Explanations, type Quiz } from './judge.ts';

export type TraceQuestionPlan = {
  /** The run pauses on the `nth` event with this label. */
  after: string;
  nth: number;
} & (
  | { ask: 'line'; choices: { text: string; why: string; line: string }[] }
  | ({ ask: 'cell' | 'value' } & Explanations)
);

export interface ResolvedQuestion {
  quiz: Quiz;
  pauseStep: number;
  /** The step that shows the answer. */
  answerStep: number;
}

/** Takes a question's answer from the run itself, so that an author cannot get it wrong. */
export function resolveQuestion(plan: TraceQuestionPlan, trace: Trace): ResolvedQuestion {
  const pauseStep = trace.stepsLabelled([plan.after])[plan.nth - 1];
  if (pauseStep === undefined) {
    const times = trace.count(plan.after);
    throw new Error(
      `it pauses at "${plan.after}" number ${plan.nth}, but the run has ${times} of them`,
    );
  }

  function next(what: string, test: (event: TraceEvent) => boolean): TraceEvent {
    for (let step = pauseStep! + 1; step < trace.length; step++) {
      if (test(trace.event(step))) return trace.event(step);
    }
    throw new Error(`the run has no ${what} after the pause`);
  }

  if (plan.ask === 'line') {
    const { label, step } = next('step', () => true);
    const correct = plan.choices.findIndex(({ line }) => line === label);
    if (correct === -1) throw new Error(`the next line is "${label}", and no choice has that line`);
    return { quiz: choiceQuiz(plan.choices, correct), pauseStep, answerStep: step };
  }
  if (plan.ask === 'cell') {
    const { cell, step } = next('change to a cell', ({ kind }) => kind === 'cell');
    return { quiz: openQuiz([toPair(cell!)], plan), pauseStep, answerStep: step };
  }
  const asked = trace.event(pauseStep).call;
  const { value, step } = next(
    'number returned by the paused call',
    ({ kind, call, value }) => kind === 'return' && call === asked && typeof value === 'number',
  );
  return { quiz: openQuiz([value as number], plan), pauseStep, answerStep: step };
}
