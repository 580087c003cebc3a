import { record, type TraceData } from '../engine/trace/recorder.ts';
import type { Tracer } from '../engine/trace/tracer.ts';
import type { Job } from './protocol.ts';
import { runGrowth } from './runs/growth.ts';

function recording<Settings>(
  run: (settings: Settings, trace: Tracer) => void,
): Job<Settings, TraceData> {
  // eslint-disable-next-line require-yield -- a recursion cannot pause to report
  return function* (settings) {
    return record((trace) => run(settings, trace));
  };
}

/** All the work that is too long for the page's own thread. */
export const JOBS = {
  growth: recording(runGrowth),
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ValueOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Value> ? Value : never;
