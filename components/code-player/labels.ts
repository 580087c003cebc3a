import type { Call } from '#engine/trace/trace.ts';
import { tagOf, WHOLE, type Value } from '#sandbox/recording/ops.ts';
import type { Replay } from '#sandbox/recording/replay.ts';
import { callText, nameOfCall, Snapshot } from './values.ts';

/** How many of a function's calls are looked at to learn which arguments tell them apart. */
const SAMPLED = 300;

const FEW = 6;
const ROOM = 16;

interface Sample {
  value: Value;
  text: string;
}

function sampleOf(replay: Replay, call: Call): Sample[] {
  const data = new Snapshot(replay, call.start);
  return replay.argumentsOf(call).map((value) => ({ value, text: data.text(value, ROOM) }));
}

/** Short names for a run's calls. An argument that every call to a function shares is left out. */
export class CallLabels {
  private readonly replay: Replay;
  private readonly shown = new Map<number, boolean[]>();
  private readonly known = new Map<number, string>();

  constructor(replay: Replay) {
    this.replay = replay;
    const samples = new Map<number, Sample[][]>();
    for (let id = 0; id < replay.trace.callCount; id++) {
      const call = replay.trace.call(id);
      const index = replay.functionIndexOf(call);
      const sample = samples.get(index) ?? samples.set(index, []).get(index)!;
      if (sample.length < SAMPLED) sample.push(sampleOf(replay, call));
    }
    for (const [index, sample] of samples) {
      const varies = sample[0]!.map((first, place) => {
        const all = sample.map((args) => args[place]!);
        // A few calls are too few to say that a number never changes.
        if (tagOf(first.value) === WHOLE && sample.length < FEW) return true;
        if (all.some(({ value }) => value !== first.value)) return true;
        // One list that all the calls share is worth its room only if it changes and stays short.
        return (
          all.some(({ text }) => text !== first.text) &&
          all.every(({ text }) => !text.includes('…'))
        );
      });
      const differ = sample.some((args) =>
        args.some(({ text }, place) => varies[place] && text !== sample[0]![place]!.text),
      );
      this.shown.set(index, differ && !replay.recording.functions[index]!.around ? varies : []);
    }
  }

  of(call: Call): string {
    if (!this.known.has(call.id))
      this.known.set(
        call.id,
        callText(this.replay, call, ROOM, this.shown.get(this.replay.functionIndexOf(call))),
      );
    return this.known.get(call.id)!;
  }

  /** The label with its parameters' names: `search(low, high)`. */
  pattern(call: Call): string {
    const shown = this.shown.get(this.replay.functionIndexOf(call))!;
    const { parameters, around } = this.replay.functionOf(call);
    const names = parameters
      .map((name, place) => around?.[place]!.join(name) ?? name)
      .filter((_, place) => shown[place] ?? true);
    return `${nameOfCall(this.replay, call)}(${names.join(', ')})`;
  }
}

const byRun = new WeakMap<Replay, CallLabels>();

export function labelsOf(replay: Replay): CallLabels {
  return byRun.get(replay) ?? byRun.set(replay, new CallLabels(replay)).get(replay)!;
}
