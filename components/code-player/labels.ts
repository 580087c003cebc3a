import type { Call } from '#engine/trace/trace.ts';
import { OBJECT, tagOf, WHOLE, type Value } from '#recording/ops.ts';
import type { FunctionInfo } from '#recording/recording.ts';
import type { Replay } from '#recording/replay.ts';
import { callText, nameOfCall, type Shown } from './calls.ts';
import { Snapshot } from './values.ts';

/** How many of a function's calls are looked at to learn which arguments tell them apart. */
const SAMPLED = 300;

const FEW = 6;
const ROOM = 16;

interface Sample {
  value: Value;
  text: string;
  brief: string;
}

function sampleOf(replay: Replay, call: Call): Sample[] {
  const data = new Snapshot(replay, call.start);
  return replay
    .argumentsOf(call)
    .map((value) => ({ value, text: data.text(value, ROOM), brief: data.briefText(value, ROOM) }));
}

function chooseArguments({ parameters, around }: FunctionInfo, calls: Sample[][]): Shown[] {
  if (around) return [];
  const columns = parameters.map((_, place) => calls.map((args) => args[place]!));
  const varies = (column: Sample[], part: keyof Sample): boolean =>
    column.some((sample) => sample[part] !== column[0]![part]);
  const telling = columns.map((column) => {
    // A few calls are too few to say that a number never changes.
    if (tagOf(column[0]!.value) === WHOLE && calls.length < FEW) return true;
    // One list that all the calls share is worth its room only if it changes, and stays short and flat.
    const isShort = column.every(({ text }) => !/…|^\[\[/.test(text));
    return varies(column, 'value') || (varies(column, 'text') && isShort);
  });
  if (columns.some((column, place) => telling[place] && varies(column, 'text'))) return telling;
  // Nothing short tells them apart, so all are shown, and a large thing that they share is named.
  return columns.map(
    (column, place) =>
      tagOf(column[0]!.value) !== OBJECT ||
      calls.length === 1 ||
      varies(column, 'value') ||
      (varies(column, 'brief') && !column[0]!.text.startsWith('[[')) ||
      parameters[place]!,
  );
}

/** Short names for a run's calls. An argument that every call to a function shares is left out. */
export class CallLabels {
  private readonly replay: Replay;
  private readonly shown = new Map<number, Shown[]>();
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
    for (const [index, sample] of samples)
      this.shown.set(index, chooseArguments(replay.recording.functions[index]!, sample));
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
