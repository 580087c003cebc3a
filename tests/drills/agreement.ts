import { expect } from 'vitest';
import { answerOf, callText as drillCallText, jobOf, type Drill } from '#drills/drill.ts';
import { judgeAnswer } from '#drills/judge.ts';
import { stepAt } from '#drills/place.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import type { Language } from '#languages/registry.ts';
import { recordWith } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import { callText, resultText } from '#components/code-player/calls.ts';
import { Snapshot } from '#components/code-player/values.ts';

/** Runs a drill in the sandbox. Its answer, and all that a verdict could say of it, must hold there. */
export async function expectAgreement(drill: Drill, language: Language): Promise<void> {
  const job = jobOf(drill, language);
  const where = `${drill.family} ${drill.seed}\n${job.code}\n${job.call}\n`;
  const recording = await recordWith(runnerInNode, job);
  expect(recording.ending, where).toMatchObject({ kind: 'returned' });
  const replay = new Replay(recording);
  const { trace, output } = replay;
  const calls = Array.from({ length: trace.callCount }, (_, id) => trace.call(id));
  const array = replay.argumentsOf(calls[0]!)[0]!;

  const seen = {
    returns: () => resultText(replay, replay.resultOf(calls[0]!)!, 99)!,
    prints: () => output.map(({ text }) => text).join('\n'),
    calls: () => String(calls.length),
    leaves: () => new Snapshot(replay, replay.lastStep).text(array, 99),
  }[drill.ask]();
  expect(seen.replaceAll('\n', ' '), where).toBe(answerOf(drill, language));
  expect(judgeAnswer(drill, seen, language).kind, where).toBe('right');

  const { run } = drill;
  const named = run.items.length > 0 ? [drill.sources[language].call.slice(8, 12)] : [];
  expect(
    calls.map((call) => [callText(replay, call, 99, named), call.parent]),
    where,
  ).toEqual(
    run.calls.map(({ name, args, parent }) => [
      drillCallText(language, name, args),
      parent?.id ?? null,
    ]),
  );
  for (const { id, result } of run.calls.filter((call) => call.result !== undefined))
    expect(
      resultText(replay, replay.resultOf(calls[id]!)!, 99)!.replace(/['"]/g, '').toLowerCase(),
      where,
    ).toBe(String(result));

  const runningAt = (at: 'print' | 'change', index: number): number =>
    trace.stackAt(stepAt(replay, { at, index })).at(-1)!.id;
  expect(
    output.map(({ text }, index) => [text, runningAt('print', index)]),
    where,
  ).toEqual(run.printed.map(({ text, by }) => [text, by.id]));
  if (drill.ask === 'leaves')
    for (const [index, { changedBy }] of run.items.entries())
      if (changedBy) expect(runningAt('change', index), where).toBe(changedBy.id);
}
