import type { Call } from '#engine/trace/trace.ts';
import type { Value } from '#sandbox/recording/ops.ts';
import type { Replay } from '#sandbox/recording/replay.ts';
import { callText, nameOfCall } from './values.ts';

/** How many of a function's calls are looked at to learn which arguments tell them apart. */
const SAMPLED = 300;

/** Short names for a run's calls. An argument that every call to a function shares is left out. */
export class CallLabels {
  private readonly replay: Replay;
  private readonly shown = new Map<number, boolean[]>();
  private readonly known = new Map<number, string>();

  constructor(replay: Replay) {
    this.replay = replay;
    const samples = new Map<number, Value[][]>();
    for (let id = 0; id < replay.trace.callCount; id++) {
      const call = replay.trace.call(id);
      const index = replay.functionIndexOf(call);
      const sample = samples.get(index) ?? samples.set(index, []).get(index)!;
      if (sample.length < SAMPLED) sample.push(replay.argumentsOf(call));
    }
    for (const [index, sample] of samples) {
      const varies = sample[0]!.map((first, place) => sample.some((args) => args[place] !== first));
      this.shown.set(index, varies.includes(true) ? varies : []);
    }
  }

  of(call: Call): string {
    if (!this.known.has(call.id))
      this.known.set(
        call.id,
        callText(this.replay, call, 14, this.shown.get(this.replay.functionIndexOf(call))),
      );
    return this.known.get(call.id)!;
  }

  /** The label with its parameters' names: `search(low, high)`. */
  pattern(call: Call): string {
    const shown = this.shown.get(this.replay.functionIndexOf(call))!;
    const names = this.replay
      .functionOf(call)
      .parameters.filter((_, place) => shown[place] ?? true);
    return `${nameOfCall(this.replay, call)}(${names.join(', ')})`;
  }
}

const byRun = new WeakMap<Replay, CallLabels>();

export function labelsOf(replay: Replay): CallLabels {
  return byRun.get(replay) ?? byRun.set(replay, new CallLabels(replay)).get(replay)!;
}
