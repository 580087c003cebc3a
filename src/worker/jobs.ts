import { fillAtRandom } from '#engine/experiments/packing.ts';
import { tryOneSearch } from '#engine/experiments/rescues.ts';
import { runHeat, trappedPath } from '#engine/experiments/sandbars.ts';
import { countTries, drawBothWays } from '#engine/experiments/treasure.ts';
import { makeOcean } from '#engine/grid/ocean.ts';
import { Random } from '#engine/random/random.ts';
import { record, type TraceData } from '#engine/trace/recorder.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import type { Job, Tally, Trials } from './protocol.ts';
import { runArchipelago } from './runs/archipelago.ts';
import { runEveryMap } from './runs/every-map.ts';
import { runGrowth } from './runs/growth.ts';
import { runRace } from './runs/race.ts';

function recording<Settings>(
  run: (settings: Settings, trace: Tracer) => void,
): Job<Settings, TraceData> {
  // eslint-disable-next-line require-yield -- a recursion cannot pause to report
  return function* (settings) {
    return record((trace) => run(settings, trace));
  };
}

/** Repeats a trial, and counts how often it gives each result. One trial may give several. */
function experiment<Plan>(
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

/** All the work that is too long for the page's own thread. */
export const JOBS = {
  growth: recording(runGrowth),
  archipelago: recording(runArchipelago),
  race: recording(runRace),
  everyMap: recording(runEveryMap),
  rescues: experiment(tryOneSearch),
  trappings: experiment(
    ({ endless }: { endless: boolean }, random) => trappedPath(endless, random).length - 1,
  ),
  heats: experiment(runHeat),
  tries: experiment(countTries),
  draws: experiment(drawBothWays),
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
