import { countUpTo } from '#engine/trace/storage.ts';
import type { Trace } from '#engine/trace/trace.ts';

/** The steps of a trace that a reader can stop at. A position counts stops, from 0. */
export class Timeline {
  readonly lastStep: number;
  readonly lastPosition: number;
  /** The label of the events that can be skipped to. */
  readonly landmark: string;
  readonly hasLandmarks: boolean;
  private readonly trace: Trace;
  private readonly stops: Int32Array | null;

  /** With `labels`, only those steps are stops, and the first and last. */
  constructor(
    trace: Trace,
    labels: readonly string[] | null,
    lastStep = trace.length - 1,
    landmark = '',
  ) {
    this.trace = trace;
    this.landmark = landmark;
    this.hasLandmarks = trace.count(landmark) > 0;
    this.lastStep = lastStep;
    this.stops = labels && withEnds(trace.stepsLabelled(labels), lastStep);
    this.lastPosition = this.positionOf(lastStep);
  }

  stepAt(position: number): number {
    const held = Math.max(0, Math.min(this.lastPosition, position));
    return this.stops?.[held] ?? held;
  }

  /** A step between two stops counts as the earlier one. */
  positionOf(step: number): number {
    return this.stops ? countUpTo(this.stops, step) - 1 : step;
  }

  forward(step: number, stops = 1): number {
    return this.stepAt(this.positionOf(step) + stops);
  }

  back(step: number): number {
    return this.stepAt(this.positionOf(step - 1));
  }

  /** The next step, or if that begins a call, the step after that call has returned. */
  over(step: number): number | null {
    if (step >= this.lastStep) return null;
    const { kind, call } = this.trace.event(step + 1);
    const next = kind === 'call' ? this.trace.call(call!).end + 1 : step + 1;
    return Math.min(next, this.lastStep);
  }

  /** The step at which the current call returns; from a return, that of its caller. */
  out(step: number): number | null {
    const call = this.trace.stackAt(step).findLast(({ end }) => end > step);
    return call && call.end <= this.lastStep ? call.end : null;
  }

  nextLandmark(step: number): number | null {
    const landmarks = this.trace.stepsLabelled([this.landmark]);
    const next = landmarks[countUpTo(landmarks, step)];
    return next !== undefined && next <= this.lastStep ? next : null;
  }

  /** Where the landmarks lie, from 0 to 1, thinned so that there are at most `most` + 1. */
  landmarks(most: number): number[] {
    const marks: number[] = [];
    const gap = Math.max(1, Math.ceil(this.lastPosition / most));
    for (let step = this.nextLandmark(0); step !== null;) {
      const position = this.positionOf(step);
      marks.push(position / this.lastPosition);
      step = this.nextLandmark(Math.max(step, this.stepAt(position + gap - 1)));
    }
    return marks;
  }
}

function withEnds(steps: Int32Array, lastStep: number): Int32Array {
  const between = steps.subarray(countUpTo(steps, 0), countUpTo(steps, lastStep - 1));
  const stops = new Int32Array(between.length + (lastStep > 0 ? 2 : 1));
  stops.set(between, 1);
  stops[stops.length - 1] = lastStep;
  return stops;
}
