// Holds the answers of the tracing exercises on trees, memos and searches to what their code does.
import { describe, expect, test } from 'vitest';
import { COUNTED } from '#engine/growth/room.ts';
import { answersOf, jobFor } from '#grader/trial.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { LANGUAGES } from '#languages/registry.ts';
import { plainValue } from '#recording/plain.ts';
import { recordWith } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import { solutionOf, taskFor } from './helpers.ts';

/** `calls` are in the order in which they began, and `ended` in that in which they returned. */
const OBSERVED = {
  'trace-rivers': ({ printed }) => ({
    first: printed[0],
    second: printed[1],
    last: printed.at(-1),
  }),
  'trace-memo': ({ calls, ended }) => ({
    firstKey: ended.find(({ size }) => size > 1).given[0],
    answer: calls[0].gave,
    reads: calls.filter(({ size, given }) => size === 1 && given[0] >= 3).length,
  }),
  'trace-undo': ({ ended, after }) => ({
    firstUndone: ended.find(({ gave }) => !gave).given[2].at(-1),
    undos: ended.filter(({ gave }) => !gave).length,
    planks: after.laid.length,
  }),
  'trace-board': ({ calls, after }) => ({
    answer: calls[0].gave,
    visits: calls.filter(({ given: [, row, col] }) => row === 1 && col === 1).length,
    marked: after.ocean.flat().filter((cell) => cell === COUNTED).length,
  }),
};

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(Object.keys(OBSERVED))('the answers to %s are what happens', async (id) => {
    const task = await taskFor(id, language);
    const job = jobFor(task, solutionOf(id, language), task.cases);
    const recording = await recordWith(runnerInNode, { ...job, quiet: false, recordedSteps: 1000 });
    const replay = new Replay(recording);
    const calls = Array.from({ length: replay.trace.callCount }, (_, at) => replay.trace.call(at))
      .filter((call) => task.call.startsWith(`${replay.functionOf(call).name}(`))
      .map((call) => ({
        ...call,
        given: replay.argumentsOf(call).map((value) => plainValue(replay, value, call.start)),
        gave: plainValue(replay, replay.resultOf(call).value, call.end),
      }));
    const observed = OBSERVED[id]({
      calls,
      ended: calls.toSorted((a, b) => a.end - b.end),
      printed: replay.output.map(({ text }) => Number(text)),
      after: answersOf(recording)[0].inputs,
    });
    expect(task.cases[0].expected).toEqual({ calls: calls.length, ...observed });
  });
});
