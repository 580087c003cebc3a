// One run, as the guest of any language sees it: what records it, and how it ends.
import type { Packed } from '#recording/packing.ts';
import { LIMITS, type Limit } from '../../limits.ts';
import type { Ending, Inputs } from '#recording/recording.ts';
import type { Tables } from '../tables.ts';
import { Heap, type Inspector } from './heap.ts';
import type { Hooks, Parts } from './hooks.ts';
import { pack } from './pack.ts';
import { Writer } from './writer.ts';

export interface Settings {
  tables: Tables;
  steps: number;
  recordedSteps: number;
  inputs: Inputs | undefined;
  earlier: Inputs[];
  quiet: boolean;
}

/** What a guest's `start` is given. All three carry JSON. */
export type Wires = [
  send: (part: string) => void,
  stop: (ending: string) => void,
  settings: string,
];

const { parse, stringify } = JSON;

export class Session<Own extends Hooks> {
  readonly settings: Settings;
  readonly writer: Writer;
  readonly heap: Heap;
  readonly hooks: Own;
  readonly answers: Packed[] = [];
  private readonly tell: Wires[1];
  private readonly output = { lines: 0, characters: 0 };

  private stopped = false;

  constructor(
    [send, stop, json]: Wires,
    inspector: Inspector,
    OwnHooks: new (parts: Parts) => Own,
  ) {
    this.settings = parse(json) as Settings;
    const { tables, steps, recordedSteps } = this.settings;
    const writer = (this.writer = new Writer(recordedSteps, send));
    const heap = (this.heap = new Heap(writer, inspector));
    const halt = (limit: Limit): never => this.stop({ kind: 'limit', limit });
    this.hooks = new OwnHooks({ tables, heap, writer, mostSteps: steps, halt });
    this.tell = stop;
  }

  /** The host interrupts the program soon after, which no `catch` can stop. */
  stop(ending: Ending): never {
    // What `finally` does on the way out is no part of the run.
    if (!this.stopped) this.tell(this.finish(() => ending));
    this.stopped = true;
    throw new Error(ending.kind);
  }

  private isOutputFull(): boolean {
    const { lines, characters } = this.output;
    return lines >= LIMITS.outputLines || characters > LIMITS.outputCharacters;
  }

  /** Whether all that is printed from now on is thrown away, and so need not be put into words. */
  dropsOutput(): boolean {
    return this.settings.quiet && this.isOutputFull();
  }

  /** `ends` says whether a line break follows the text, which holds none. */
  print(text: string, ends = true): void {
    const { output } = this;
    output.characters += text.length;
    if (!this.isOutputFull()) this.writer.print(text, ends);
    else if (!this.settings.quiet) this.stop({ kind: 'limit', limit: 'output' });
    if (ends) output.lines++;
  }

  /** Keeps a call's result, and its inputs as it left them. */
  answer(value: unknown, inputs: object): void {
    this.answers[this.answers.length] = pack(value, inputs, this.heap.inspector);
  }

  /** Sends the last of the recording, and gives JSON. */
  finish(ending: () => object): string {
    try {
      this.hooks.settle();
    } catch {
      // A variable that cannot be read stays as it was last recorded.
    }

    this.writer.flush();
    this.writer.full = true;
    return stringify(ending());
  }
}
