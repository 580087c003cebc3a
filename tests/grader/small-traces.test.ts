// Holds the answers of the small tracing exercises to what their code does, in each language.
import { describe, expect, test } from 'vitest';
import { depthOf } from '#grader/solve.ts';
import { jobFor } from '#grader/trial.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { LANGUAGES } from '#languages/registry.ts';
import { plainValue } from '#recording/plain.ts';
import { recordWith } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import { solutionOf, taskFor } from './helpers.ts';

/** Each is given the run's calls, in the order in which they began. */
const OBSERVED = {
  'trace-numbers': (calls) => ({ lastN: calls.at(-1).given[0], answer: calls[0].gave }),
  'trace-strings': (calls) => ({ third: calls[2].given[0], answer: calls[0].gave }),
  'trace-lists': (calls) => ({
    fromTwo: calls.find(({ given }) => given[1] === 2).gave,
    answer: calls[0].gave,
  }),
  'trace-halving': (calls, recording) => ({
    depth: depthOf(recording),
    right: calls.findLast(({ parent }) => parent === calls[0].id).gave,
  }),
};

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(Object.keys(OBSERVED))('the answers to %s are what happens', async (id) => {
    const task = await taskFor(id, language);
    const job = jobFor(task, solutionOf(id, language), task.cases);
    const replay = new Replay(await recordWith(runnerInNode, { ...job, recordedSteps: 1000 }));
    const calls = Array.from({ length: replay.trace.callCount }, (_, at) => replay.trace.call(at))
      .filter((call) => task.call.startsWith(`${replay.functionOf(call).name}(`))
      .map((call) => ({
        ...call,
        given: replay
          .variables(call, call.start)
          .map(({ value }) => plainValue(replay, value, call.start)),
        gave: plainValue(replay, replay.resultOf(call).value, call.end),
      }));
    const observed = { calls: calls.length, ...OBSERVED[id](calls, replay.recording) };
    expect(task.cases[0].expected).toEqual(observed);
  });
});
