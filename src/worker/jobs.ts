import { fillAtRandom } from '../engine/experiments/packing.ts';
import { tryOneSearch } from '../engine/experiments/rescues.ts';
import { makeOcean } from '../engine/grid/ocean.ts';
import { Random } from '../engine/random/random.ts';
import { record, type TraceData } from '../engine/trace/recorder.ts';
import type { Tracer } from '../engine/trace/tracer.ts';
import type { Job, Tally, Trials } from './protocol.ts';
import { runArchipelago } from './runs/archipelago.ts';
import { runGrowth } from './runs/growth.ts';

function recording<Settings>(
  run: (settings: Settings, trace: Tracer) => void,
): Job<Settings, TraceData> {
  // eslint-disable-next-line require-yield -- a recursion cannot pause to report
  return function* (settings) {
    return record((trace) => run(settings, trace));
  };
}

/** Repeats a trial, and counts how often it gives each result. */
function experiment<Plan>(
  trial: (plan: Plan, random: Random) => string | number,
): Job<Plan & Trials, Tally> {
  return function* (plan) {
    // All trials draw from one generator, because nearby seeds begin with nearly equal numbers.
    const random = new Random(plan.randomSeed);
    const tally: Tally = { runs: 0, counts: {} };
    while (tally.runs < plan.runs) {
      const result = trial(plan, random);
      tally.counts[result] = (tally.counts[result] ?? 0) + 1;
      tally.runs++;
      yield tally;
    }
    return tally;
  };
}

/** All the work that is too long for the page's own thread. */
export const JOBS = {
  growth: recording(runGrowth),
  archipelago: recording(runArchipelago),
  rescues: experiment(tryOneSearch),
  fillings: experiment(
    ({ size }: { size: number }, random) => fillAtRandom(makeOcean(20, 30), size, random).length,
  ),
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ValueOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Value> ? Value : never;

/** The jobs whose value is of this type. */
export type JobGiving<Value> = {
  [Name in JobName]: ValueOf<Name> extends Value ? Name : never;
}[JobName];
