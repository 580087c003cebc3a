// Questions about any run. Their answers, and the wrong choices too, come from the recording.
import { Random } from '#engine/random/random.ts';
import type { Call } from '#engine/trace/trace.ts';
import type { Replay } from '#recording/replay.ts';
import { labelsOf } from './labels.ts';
import { CallTree } from './tree/call-tree.ts';
import { nameOfCall, resultText } from './calls.ts';
import { asCode } from './values.ts';

const CHOICES = 4;
const TRUTHS = [
  ['true', 'false'],
  ['True', 'False'],
];

/** How many calls on either side are looked at for a question, and for its wrong choices. */
const NEARBY = 150;

export interface RunQuestion {
  prompt: string;
  choices: string[];
  right: number;
  /** The run stops here until the question is answered, and then goes on to `answerStep`. */
  pauseStep: number;
  answerStep: number;
}

function offer(
  answer: string,
  others: string[],
  random: Random,
): Pick<RunQuestion, 'choices' | 'right'> | null {
  const choices = [...new Set([answer, ...others])].slice(0, CHOICES);
  random.shuffle(choices);
  return choices.length > 1 ? { choices, right: choices.indexOf(answer) } : null;
}

/** `near` are the other calls, nearest first. */
function askResult(replay: Replay, call: Call, near: Call[], random: Random): RunQuestion | null {
  const answerOf = (other: Call): string[] => {
    const result = replay.resultOf(other);
    const text = result?.exit === 'returned' ? resultText(replay, result, 30) : null;
    return text === null || text.includes('…') ? [] : [text];
  };
  const [answer] = answerOf(call);
  if (answer === undefined) return null;
  const twins = near
    .filter((other) => replay.functionOf(other) === replay.functionOf(call))
    .flatMap(answerOf);
  const likely = /^-?\d{1,9}$/.test(answer)
    ? [1, -1, 2].map((off) => String(Number(answer) + off))
    : (TRUTHS.find((pair) => pair.includes(answer)) ?? []);
  const offered = offer(answer, [...twins, ...likely], random);
  return (
    offered && {
      prompt: `What will ${asCode(labelsOf(replay).inFull(call))} return?`,
      ...offered,
      pauseStep: call.start,
      answerStep: call.end,
    }
  );
}

function askNext(
  replay: Replay,
  call: Call,
  near: Call[],
  from: number,
  random: Random,
): RunQuestion | null {
  const labels = labelsOf(replay);
  // It pauses as the call before this one begins, unless the reader is already past that.
  const pauseStep = Math.max(from, near.find(({ id }) => id < call.id)?.start ?? 0);
  const offered = offer(
    labels.inFull(call),
    near.map((other) => labels.inFull(other)),
    random,
  );
  const prompt = `Which call to ${asCode(nameOfCall(replay, call))} begins next?`;
  return offered && pauseStep < call.start
    ? { prompt, ...offered, pauseStep, answerStep: call.start }
    : null;
}

/** The calls that the tree shows, and for one of them, the nearest others of its function. */
function callsIn(replay: Replay): { calls: Call[]; near: (index: number) => Call[] } {
  const { trace } = replay;
  const tree = new CallTree(replay, false);
  const calls = Array.from({ length: trace.callCount }, (_, id) => trace.call(id)).filter(
    (call) => tree.shows(call) && !replay.isResumed(call),
  );
  function near(index: number): Call[] {
    const call = calls[index]!;
    return calls
      .slice(Math.max(0, index - NEARBY), index + NEARBY)
      .filter((other) => other !== call && replay.functionOf(other) === replay.functionOf(call))
      .sort((a, b) => Math.abs(a.id - call.id) - Math.abs(b.id - call.id));
  }
  return { calls, near };
}

/** What can be asked of a run that is paused at just this step. */
export function questionsAt(replay: Replay, step: number): RunQuestion[] {
  const { calls, near } = callsIn(replay);
  const random = new Random(step * 7919);
  const running = calls.findLastIndex(({ start, end }) => start <= step && step < end);
  const next = calls.findIndex(({ start }) => start > step);
  return [
    running >= 0 && askResult(replay, calls[running]!, near(running), random),
    next >= 0 && askNext(replay, calls[next]!, near(next), step, random),
  ].flatMap((question) => (question ? { ...question, pauseStep: step } : []));
}

/** A question at or after this step, or null if the run has none left. The two kinds take turns as `asked` goes up. */
export function nextQuestion(replay: Replay, step: number, asked: number): RunQuestion | null {
  const { calls, near } = callsIn(replay);
  const first = calls.findIndex(({ start }) => start > step);
  const random = new Random(step * 7919);
  for (let index = first; index >= 0 && index < Math.min(calls.length, first + NEARBY); index++) {
    const call = calls[index]!;
    const kinds = [
      () => askResult(replay, call, near(index), random),
      () => askNext(replay, call, near(index), step, random),
    ];
    const question = kinds[asked % 2]!() ?? kinds[1 - (asked % 2)]!();
    if (question) return question;
  }
  return null;
}
