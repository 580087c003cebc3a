// The two kinds of job: a run that is recorded, and a trial that is repeated.
import { Random } from '#engine/random/random.ts';
import { record, type TraceData } from '#engine/trace/recorder.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import type { Job, Tally, Trials } from './protocol.ts';

export function recording<Settings>(
  run: (settings: Settings, trace: Tracer) => void,
): Job<Settings, TraceData> {
  // eslint-disable-next-line require-yield -- a recursion cannot pause to report
  return function* (settings) {
    return record((trace) => run(settings, trace));
  };
}

/** Repeats a trial, and counts how often it gives each result. One trial may give several. */
export function experiment<Plan>(
  trial: (plan: Plan, random: Random) => string | number | string[],
): Job<Plan & Trials, Tally> {
  return function* (plan) {
    // All trials draw from one generator, because nearby seeds begin with nearly equal numbers.
    const random = new Random(plan.randomSeed);
    const tally: Tally = { runs: 0, counts: {} };
    while (tally.runs < plan.runs) {
      for (const result of [trial(plan, random)].flat()) {
        tally.counts[result] = (tally.counts[result] ?? 0) + 1;
      }
      tally.runs++;
      yield tally;
    }
    return tally;
  };
}
