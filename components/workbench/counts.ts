// What a Run's chart shows of one run. This runs at build time only.
import { depthOf } from '#grader/solve.ts';
import type { Replay } from '#recording/replay.ts';
import { callIn } from './translate.ts';

/** Each of `series` is "depth", or the name of a function whose calls are counted. */
export function countsOf(replay: Replay, series: string[]): Record<string, number> {
  const { recording, trace } = replay;
  if (recording.full)
    throw new Error(`${recording.call} is too long to be recorded whole, and so to be charted`);
  const called = Array.from({ length: trace.callCount }, (_, id) =>
    replay.functionOf(trace.call(id)),
  );
  const counts = series.map((written): [string, number] => {
    if (written === 'depth') return [written, depthOf(recording)];
    const name = callIn(recording.language, written, recording.code);
    if (!recording.functions.some((known) => known.name === name))
      throw new Error(`chart names "${name}", which is neither "depth" nor a function of the code`);
    return [`calls to ${name}`, called.filter((one) => one.name === name).length];
  });
  return Object.fromEntries(counts);
}
