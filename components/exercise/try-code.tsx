// Runs or checks a learner's code, and says what happened. It loads on first use, with the sandbox.
import type { JSX } from 'preact';
import { faultOf, generalAdvice } from '#grader/check.ts';
import { submit } from '#grader/client.ts';
import type { Ending, Task } from '#grader/protocol.ts';
import { loaded } from '#state/edition.ts';
import { count } from '#components/controls/words.ts';
import { Replay } from './Replay.tsx';

interface Attempt {
  address: string;
  code: string;
  job: 'run' | 'check';
  example: number;
  recursive: boolean;
}

interface Result {
  told: string;
  /** Left out for a Run that returned, which is no verdict. */
  correct?: boolean;
  view: JSX.Element | null;
}

const tasks = new Map<string, Task>();
let attempts = 0;

async function loadTask(address: string): Promise<Task> {
  if (!tasks.has(address)) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`its cases did not load (${response.status})`);
    tasks.set(address, (await response.json()) as Task);
  }
  return tasks.get(address)!;
}

/** The message is the learner's own text, so it may not hold our marks for code and stress. */
const messageOf = (ending: Ending): string =>
  ending.kind === 'error' ? `\`${ending.message.replaceAll('`', "'")}\`` : '';

export async function tryCode({
  address,
  code,
  job,
  example,
  recursive,
}: Attempt): Promise<Result> {
  const task = await loaded(loadTask(address));
  const { verdict, ...outcome } = await submit({ code, task, job, case: example });
  if (verdict?.passed) {
    const remark =
      recursive && !verdict.recursed
        ? ' It does so without recursion. For the practice, try it with.'
        : '';
    return {
      told: `**Passed.** Your code is right on ${verdict.cases > 1 ? `all ${count(verdict.cases, 'case')}` : 'this case'}.${remark}`,
      correct: true,
      view: null,
    };
  }

  const ending = outcome.ending!;
  const wanted = task.cases[outcome.case]!;
  const neverRan = ending.kind === 'error' && outcome.steps.length === 0;
  const view = neverRan ? null : (
    <Replay key={++attempts} {...{ task, code, wanted, ending }} steps={outcome.steps} />
  );
  const fault = verdict?.fault ?? faultOf(task, wanted, ending);
  const advice = verdict ? verdict.advice : generalAdvice(ending);
  if (!verdict && ending.kind === 'returned') {
    const remark =
      task.judge === 'secret'
        ? ''
        : (fault ?? 'That is right for this example; Check tries the hidden cases too.');
    return { told: `**Your code ran.** ${remark} ${advice ?? ''} Step through it below.`, view };
  }
  const opening = verdict ? '**Not yet.**' : '**Your code did not finish.**';
  const closing =
    verdict && view && task.cases.length > 1 && 'Below is the smallest case that fails.';
  return {
    told: [opening, fault, messageOf(ending), advice, closing].filter(Boolean).join(' '),
    correct: false,
    view,
  };
}
