// Gives a verdict on a reader's code. docs/checker.md explains the order of its work.
import type { Runner } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import { Evidence } from './advice/evidence.ts';
import type { Advice } from './advice/advice.ts';
import { explain } from './advice/explain.ts';
import { brokenRule, tooMuchWork } from './advice/rules.ts';
import type { Case, Task } from './task.ts';
import { Trial } from './trial.ts';

/** A run that can be shown: of this case, after any others. */
export interface Shown {
  replay: Replay;
  wanted: Case;
  /** Null if it went well. */
  advice: Advice | null;
}

export type Verdict = { passed: true } | ({ passed: false; advice: Advice } & Shown);

/** How many cases are held to the task's rules, deepest first. */
const RULE_CASES = 4;

function sizeOf({ inputs, steps }: Case): number {
  return JSON.stringify(inputs).length * 1000 + steps;
}

/** The cases from small to large, and apart from them, the twisted ones. */
function groupsOf({ cases }: Task): Case[][] {
  const sorted = [...cases].sort((a, b) => sizeOf(a) - sizeOf(b));
  return [false, true]
    .map((twisted) => sorted.filter((item) => Boolean(item.twisted) === twisted))
    .filter((group) => group.length > 0);
}

/** The shortest list of cases whose last the code gets wrong, when it is called for each in turn. */
async function findFailure(trial: Trial, cases: Case[]): Promise<Case[] | null> {
  // Wrong code often fails at once, and might use all its steps on the larger cases.
  if ((await trial.firstWrong(cases.slice(0, 1))) !== -1) return cases.slice(0, 1);
  // Right code is nearly always done in one run, which also shows that no call spoils the next.
  const twice = [...cases, ...cases];
  const wrong = await trial.firstWrong(twice);
  const alone = cases.map((item) => [item]);
  const pairs = [
    ...cases.map((item) => [item, item]),
    ...cases.map((item, index) => [cases.at(index - 1)!, item]),
  ];
  const suspects = wrong === -1 ? alone.slice(-1) : [...alone, ...pairs];
  for (const suspect of suspects) if ((await trial.firstWrong(suspect)) !== -1) return suspect;
  if (wrong === -1) return null;
  // A long run may meet the step limit, though each of its calls is well within it.
  const all = twice.slice(0, wrong + 1);
  return (await trial.record(all, 0)).ending.kind === 'limit' ? null : all;
}

async function show(trial: Trial, task: Task, cases: Case[]): Promise<Shown> {
  const replay = new Replay(await trial.record(cases));
  const advice = await explain(trial, task, cases, new Evidence(replay, task));
  return { replay, wanted: cases.at(-1)!, advice };
}

/** Runs the code on one case. This and `checkCode` throw `Interrupted` if they cannot finish. */
export function runCase(runner: Runner, task: Task, code: string, index: number): Promise<Shown> {
  return show(new Trial(runner, task, code), task, [task.cases[index]!]);
}

const deepestOf = ({ cases }: Task): Case[] =>
  [...cases].sort((a, b) => b.depth - a.depth).slice(0, RULE_CASES);

async function checkRules(trial: Trial, task: Task): Promise<Verdict> {
  if (task.loops && !task.recursive) return { passed: true };
  let failure: Verdict | null = null;
  for (const wanted of deepestOf(task)) {
    const replay = new Replay(await trial.record([wanted]));
    const advice = brokenRule(task, new Evidence(replay, task));
    if (!advice) return { passed: true };
    failure ??= { passed: false, replay, wanted, advice };
  }
  return failure!;
}

async function checkHalving(trial: Trial, task: Task): Promise<Verdict> {
  for (const wanted of task.halves ? deepestOf(task) : []) {
    const advice = tooMuchWork(task, wanted, (await trial.record([wanted], 0)).steps);
    if (!advice) continue;
    const replay = new Replay(await trial.record([wanted]));
    return { passed: false, replay, wanted, advice: { ...advice, step: replay.openingStep() } };
  }
  return { passed: true };
}

export async function checkCode(runner: Runner, task: Task, code: string): Promise<Verdict> {
  const trial = new Trial(runner, task, code);
  for (const group of groupsOf(task)) {
    const failing = await findFailure(trial, group);
    if (!failing) continue;
    const shown = await show(trial, task, failing);
    return { ...shown, passed: false, advice: shown.advice ?? UNSTEADY };
  }
  const verdict = await checkRules(trial, task);
  return verdict.passed ? checkHalving(trial, task) : verdict;
}

const UNSTEADY: Advice = {
  text: 'It gave a wrong answer for this case, and then a right one. Does it depend on the time?',
  mistake: 'The answers change from run to run',
  step: 0,
};
