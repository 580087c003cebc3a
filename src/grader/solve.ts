// Makes cases of problems, by running the solution on them.
import { BOOK_LANGUAGE } from '#languages/registry.ts';
import { CALL, OP_SIZE, RETURN } from '#recording/ops.ts';
import { recordWith, type Recording, type Runner } from '#recording/recording.ts';
import { LIMITS } from '#sandbox/limits.ts';
import type { Case, Problem, Terms } from './task.ts';
import { answersOf, jobFor } from './trial.ts';

/** The most calls of one function that were in progress at once, from the op at `from` onwards. */
export function depthOf({ ops, functions }: Recording, from = 0): number {
  const stack = [] as number[];
  const open = functions.map(() => 0);
  let deepest = 0;
  for (let at = from; at < ops.length; at += OP_SIZE) {
    if (ops[at] === RETURN) open[stack.pop()!]!--;
    if (ops[at] !== CALL) continue;
    stack.push(ops[at + 1]!);
    deepest = Math.max(deepest, ++open[ops[at + 1]!]!);
  }
  return deepest;
}

/** Throws if the solution has no answer. */
export async function caseOf(
  runner: Runner,
  { versions, solution }: Terms,
  problem: Problem,
): Promise<Case> {
  const job = {
    ...jobFor(versions[BOOK_LANGUAGE], solution, [problem]),
    recordedSteps: LIMITS.recordedSteps,
  };
  const recording = await recordWith(runner, job);
  const [answer] = answersOf(recording);
  if (answer?.value === undefined) {
    const { ending } = recording;
    const why =
      'message' in ending
        ? `fails${ending.line ? ` on its line ${ending.line}` : ''} with ${ending.message}`
        : 'limit' in ending
          ? `reaches the ${ending.limit} limit`
          : 'returns nothing';
    throw new Error(`the solution ${why}, for ${JSON.stringify(problem.inputs)}`);
  }
  return {
    ...problem,
    expected: answer.value,
    steps: recording.steps,
    depth: depthOf(recording),
  };
}
