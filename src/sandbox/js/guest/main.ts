// Runs inside QuickJS, before the reader's code. The build bundles it into one script.
import clone from '@ungap/structured-clone';
import { Random } from '#engine/random/random.ts';
import { LIMITS, type Limit } from '../../limits.ts';
import { pack, type Packed } from '../packing.ts';
import type { Inputs } from '../../recording/recording.ts';
import { HOOKS, type Tables } from '../tables.ts';
import { watchBuiltIns } from './built-ins.ts';
import { makeConsole, printed } from './console.ts';
import { Heap } from './heap.ts';
import { Hooks, limitOf } from './hooks.ts';
import { plainText, safely, show } from './inspect.ts';
import { Writer } from './writer.ts';

export interface Settings {
  tables: Tables;
  steps: number;
  recordedSteps: number;
  inputs: Inputs | undefined;
  earlier: Inputs[];
  quiet: boolean;
}

export interface Guest {
  /** Calls the job's call, once the program has run from the top. */
  begin: (call: (inputs: object) => unknown) => unknown;
  /** Each of these sends the last of the recording, and gives JSON. */
  returned: (value: unknown) => string;
  failed: (error: unknown) => string;
}

export interface Success {
  text: string;
  answers: Packed[];
}

export interface Failure {
  limit: Limit | null;
  message: string;
  stack: string;
  /** Where the last statement began, for a thrown value that has no stack. */
  line: number;
}

const { parse, stringify } = JSON;

export function start(
  send: (part: string) => void,
  onLimit: (limit: Limit) => void,
  json: string,
): Guest {
  const { tables, steps, recordedSteps, inputs, earlier, quiet } = parse(json) as Settings;
  const writer = new Writer(recordedSteps, send);
  const heap = new Heap(writer);
  const hooks = new Hooks(tables, heap, writer, steps, halt);
  const output = { lines: 0, characters: 0 };
  const answers: Packed[] = [];
  let halted = false;

  /** The host interrupts the program soon after, which no `catch` can stop. */
  function halt(limit: Limit): never {
    if (!halted) {
      safely(() => hooks.settle());
      writer.flush();
      onLimit(limit);
    }
    // What `finally` does on the way out is no part of the run.
    halted = writer.full = true;
    throw new Error(limit);
  }

  function print(line: string): void {
    output.characters += line.length;
    if (++output.lines <= LIMITS.outputLines && output.characters <= LIMITS.outputCharacters)
      writer.print(line);
    else if (!quiet) halt('output');
  }

  function finish(ending: () => object): string {
    safely(() => hooks.settle());
    writer.flush();
    writer.full = true;
    return stringify(ending());
  }

  // The same code gives the same run, so that a link can name a step of it.
  const random = new Random(0);
  Math.random = () => random.nextDouble();
  const globals = {
    [HOOKS]: hooks,
    console: makeConsole(print),
    structuredClone: clone,
    // Pasted homework often ends by assigning to `module.exports`.
    module: { exports: {} },
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  watchBuiltIns(heap);

  return {
    begin(call) {
      hooks.top.line = 0;
      if (!inputs) return call({});
      let value: unknown;
      for (const own of [...earlier, inputs]) {
        value = call(own);
        answers[answers.length] = pack({ value, inputs: own });
      }
      return value;
    },
    returned: (value) =>
      finish((): Success => ({
        text: printed(value, LIMITS.resultCharacters).slice(0, LIMITS.resultCharacters),
        answers,
      })),
    failed(error) {
      hooks.nameCallee(error);
      return finish((): Failure => ({
        limit: limitOf(error),
        message: (error instanceof Error ? plainText(error) : `Thrown: ${show(error, 120)}`).slice(
          0,
          300,
        ),
        stack: error instanceof Error ? String(error.stack).slice(0, 2000) : '',
        line: hooks.lineOf(error),
      }));
    },
  };
}
