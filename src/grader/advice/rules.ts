// What a task asks for besides right answers.
import { DIALECTS } from '#languages/dialects.ts';
import { depthOf } from '../solve.ts';
import type { Case, Rules } from '../task.ts';
import { amount, callText, code } from '../words.ts';
import type { Evidence } from './evidence.ts';
import type { Advice } from './advice.ts';

/** Code that must halve may take this many steps for each of the solution's. */
const HALVING_STEPS_A_STEP = 10;

export function madeRecursiveCall({ replay, roots }: Evidence): boolean {
  const [first] = replay.opsOf(roots.at(-1)?.start ?? replay.lastStep, 1);
  return first !== undefined && depthOf(replay.recording, first.at) > 1;
}

export function brokenRule(
  { language, loops, recursive }: Rules,
  evidence: Evidence,
): Advice | null {
  const { replay, roots } = evidence;
  const start = roots.at(-1)?.start ?? 0;
  for (const event of loops ? [] : evidence.events(start, replay.lastStep)) {
    const site = evidence.isPosition(event) && evidence.site(event);
    if (!site || !site.loop) continue;
    const text = `The answers are right, but the task says to use no loop, and line ${site.line} has one: ${code(evidence.source(site))}. Could a call for the rest of the problem take its place?`;
    return { text, mistake: 'A loop, where the task allows none', step: event.step };
  }
  if (!recursive || madeRecursiveCall(evidence)) return null;
  return {
    text: `The answers are right, but the task asks for recursion, and no ${DIALECTS[language].words.function} of yours called itself. What smaller problem of the same kind could a call solve for you?`,
    mistake: 'Right answers, with no recursion',
    step: start,
  };
}

/** `steps` is what the reader's code took to get this case right. */
export function tooMuchWork(
  rules: Rules,
  wanted: Case,
  steps: number,
): Omit<Advice, 'step'> | null {
  if (steps <= HALVING_STEPS_A_STEP * wanted.steps) return null;
  return {
    text: `The answers are right, but ${code(callText(rules, rules.call, wanted.inputs))} took ${amount(steps, 'step')}, and halving can do it in about ${wanted.steps}. Does a call pass on more than half of its problem, make two calls, or run a long loop?`,
    mistake: 'Right answers, with more work than halving needs',
  };
}
