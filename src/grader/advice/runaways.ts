// Runs that were stopped at a limit.
import type { Call } from '#engine/trace/trace.ts';
import { definitionOf } from '#languages/registry.ts';
import { limitInWords, type Limit } from '#sandbox/limits.ts';
import { ATOMS, LINE, TEST } from '#recording/ops.ts';
import { isSame } from '../values.ts';
import { amount, code, written } from '../words.ts';
import { wrongArguments } from './arguments.ts';
import type { Event, Evidence } from './evidence.ts';
import { doubtAbout } from './traps.ts';
import type { Remark } from './advice.ts';

/** How far down the stack a repeat is looked for, and how deep a stack must be to be the trouble. */
const MOST_COMPARED = 120;

/** All that a call can see at a step, as text. If some of it is cut short, no other step's is equal. */
function stateAt(evidence: Evidence, call: Call | undefined, step: number): string {
  const own = evidence.replay.variables(call, step).map(({ value }) => evidence.plain(value, step));
  const state = written(evidence.rules, own) + [...evidence.globalsAt(step)].join();
  const isCut =
    state.includes('…') ||
    evidence.replay.recording.atoms.some((atom) => atom[0] === ATOMS.longString);
  return isCut ? String(step) : state;
}

/** The last condition that a call tested before it made this one, as a sentence. */
function lastTest(evidence: Evidence, caller: Call, inner: Call): string {
  const tests = evidence
    .ownEvents({ ...caller, end: inner.start - 1, size: inner.id - caller.id })
    .filter(({ op }) => op === TEST);
  const test = tests.findLast((event) => event.b === 0) ?? tests.at(-1);
  if (!test) return 'It reached that call without passing any `if`.';
  const site = evidence.site(test);
  return `On the way, ${code(evidence.source(site))} on line ${site.line} was ${test.b ? 'true' : 'false'}.`;
}

function endlessRecursion(evidence: Evidence, stack: Call[]): Remark {
  const { replay } = evidence;
  const index = replay.functionIndexOf(
    stack.slice(0, -1).findLast((call) => replay.functionOf(call).name !== null) ?? stack[0]!,
  );
  const calls = stack.filter((call) => replay.functionIndexOf(call) === index);
  const lineOf = (call: Call): number => replay.siteAt(call.start - 1)?.line ?? 0;
  const miscounted = wrongArguments(evidence, calls.slice(1, 4).map(lineOf));
  const seen = new Map<string, Call>();
  for (const [at, call] of calls.slice(0, MOST_COMPARED).entries()) {
    const state = stateAt(evidence, call, call.start);
    const twin = seen.get(state);
    seen.set(state, call);
    if (!twin) continue;
    const { parameters } = replay.functionOf(twin);
    const [then, now] = [twin, call].map(({ start }) =>
      evidence.argumentsAt(twin, start, parameters),
    );
    const data = isSame(then, now)
      ? 'and none of its data has changed'
      : 'having begun with just the same data';
    const between = [...evidence.events(twin.start, call.start)].filter(({ op }) => op === LINE);
    const question =
      doubtAbout(
        evidence,
        between.map((event) => evidence.site(event)),
      ) ?? 'What should be different by the time of the next call, or should stop it?';
    const text = `Line ${lineOf(call)} calls ${evidence.describe(call)} while that same call is still waiting on the stack, ${data}. ${miscounted ?? `${lastTest(evidence, calls[at - 1]!, call)} ${question}`}`;
    return { text, step: call.start };
  }
  const first = calls.slice(0, 4).map((call) => evidence.describe(call));
  const [caller, last] = calls.slice(-2) as [Call, Call?];
  const test = last ? lastTest(evidence, caller, last) : '';
  const question = evidence.rules.halves
    ? 'Does each call halve its problem? If so, which should have returned without another call?'
    : 'Which of them should have returned without another call?';
  const text = `The calls went ${first.join(', ')}, and so on, until ${evidence.describe(caller)} made one more. ${miscounted ?? `${test} ${question}`}`;
  return { text, step: calls[Math.min(3, calls.length - 1)]!.start };
}

function endlessLoop(evidence: Evidence, stack: Call[]): Remark | null {
  const { replay } = evidence;
  const rounds = new Map<string, Event[]>();
  const open = new Set([null, ...stack.map(({ id }) => id)]);
  for (const event of evidence.events(1, replay.lastStep - 1)) {
    if (event.op !== LINE || !evidence.site(event).loop) continue;
    const { call } = replay.trace.event(event.step);
    const key = `${call} ${evidence.site(event).from}`;
    if (open.has(call)) (rounds.get(key) ?? rounds.set(key, []).get(key)!).push(event);
  }
  const [longest] = [...rounds.values()].sort((a, b) => b.length - a.length);
  if (!longest || longest.length < MOST_COMPARED) return null;
  const [before, last] = longest.slice(-3) as [Event, Event];
  const site = evidence.site(last);
  const call = replay.trace.stackAt(last.step).at(-1);
  const isStuck = stateAt(evidence, call, before.step) === stateAt(evidence, call, last.step);
  const values = evidence.variablesIn(evidence.source(site), last.step);
  const state = isStuck
    ? ' No variable changed from one round to the next.'
    : values && ` By then ${values}.`;
  const text = `The loop on line ${site.line}, ${code(evidence.source(site))}, had gone round ${amount(longest.length - 1, 'time')} when the recording ended.${state} What should make it stop?`;
  return { text, step: longest[2]!.step };
}

/** For a run that had too many calls, and no one chain or loop to blame. */
function tooManyCalls(evidence: Evidence): Remark {
  const { trace, patterns, lastStep } = evidence.replay;
  const made = `It had made ${amount(trace.callCount, 'call')} when the recording ended`;
  const repeats = [...patterns.repeats].map((id) => trace.call(id)).sort((a, b) => a.id - b.id);
  // A base case, or a call that reads a memo, repeats no work worth saving.
  const wasted = repeats.filter((call) => evidence.innerCalls(call).length > 0);
  const [first] = wasted;
  if (!first || wasted.length < trace.callCount / 10)
    return { text: `${made}. Is the same work being done again and again?`, step: lastStep };
  return {
    text: `${made}, and at least ${amount(wasted.length, 'call')} worked out an answer that an earlier one had found. The first to do so was ${evidence.describe(first)}. Is each answer kept, where a later call can find it?`,
    step: first.start,
  };
}

export function explainRunaway(evidence: Evidence, limit: Limit, steps: number): Remark {
  const { replay } = evidence;
  const stack = replay.trace.stackAt(Math.max(0, replay.lastStep - 1));
  const line = replay.siteAt(replay.lastStep - 1)?.line;
  const found =
    stack.length > MOST_COMPARED ? endlessRecursion(evidence, stack) : endlessLoop(evidence, stack);
  const opening =
    limit === 'stack'
      ? 'The stack overflowed.'
      : `It was stopped at ${limitInWords(limit, steps, definitionOf(evidence.rules.language).overflowError)}.`;
  const growing = {
    text: `It had reached line ${line ?? 1}. Does something there grow without end?`,
    step: replay.lastStep,
  };
  const { text, step } = found ?? (limit === 'steps' ? tooManyCalls(evidence) : growing);
  return { text: `${opening} ${text}`, step };
}
