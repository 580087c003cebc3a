// Runs JavaScript in QuickJS, which has no page, network or storage to reach.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  Scope,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { LIMITS, type Limit } from '../limits.ts';
import type { Answer, Ending, Job, Part, Runner } from '../recording/recording.ts';
import type { Failure, Settings, Success } from './guest/main.ts';
import GUEST from './guest/main.ts?guest';
import { instrument, type Instrumented } from './instrument.ts';
import { unpack } from './packing.ts';
import { Refusal } from './syntax.ts';

const FILE = 'reader.js';
const PAGES_A_MEGABYTE = 16;

/** A larger stack than this overflows the host's own first. */
const STACK_BYTES = 512 * 1024;

interface Scripts extends Instrumented {
  given: string;
  call: string;
}

function compile(job: Job): Scripts | Ending {
  let inCall = false;
  try {
    const code = instrument(job.code, 'code');
    inCall = true;
    const names = Object.keys(job.inputs ?? {}).join();
    return {
      ...code,
      // Its names become globals, which the reader's own may replace.
      given: `(function(){${instrument(job.given ?? '', 'given').script}})()`,
      call: `({${names}}) => {{${instrument(job.call, 'call', code.typed).script}\n}}`,
    };
  } catch (error) {
    const line = error instanceof Refusal && !inCall ? error.line : null;
    const { message } = error as Error;
    return {
      kind: 'refused',
      line,
      message: error instanceof RangeError ? 'The code is nested too deeply' : message,
    };
  }
}

export class JavaScriptRunner implements Runner {
  private readonly wasm: WebAssembly.Module;
  private machine: QuickJSWASMModule | null = null;

  constructor(wasm: WebAssembly.Module) {
    this.wasm = wasm;
  }

  /** Each run starts from nothing: no variable outlives it. */
  async run(job: Job, onPart: (part: Part) => void): Promise<Ending> {
    const scripts = compile(job);
    if ('kind' in scripts) return scripts;
    onPart({ outline: scripts.outline, ops: [], atoms: [], steps: 0, full: false });
    const context = (this.machine ??= await this.boot()).newContext();
    let ending: Ending;
    try {
      ending = Scope.withScope((scope) => execute(context, scope, job, scripts, onPart));
    } catch (error) {
      // The machine itself has given way.
      ending = { kind: 'limit', limit: error instanceof RangeError ? 'stack' : 'memory' };
    }
    // After a limit the machine may be in any state, so the next run has a new one.
    if (ending.kind === 'limit') this.machine = null;
    else context.dispose();
    return ending;
  }

  /** QuickJS's own memory limit lets an allocation loop through. A maximum on its memory does not. */
  private boot(): Promise<QuickJSWASMModule> {
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_A_MEGABYTE,
      maximum: LIMITS.megabytes * PAGES_A_MEGABYTE,
    });
    return newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: this.wasm, wasmMemory }),
    );
  }
}

function execute(
  context: QuickJSContext,
  scope: Scope,
  job: Job,
  scripts: Scripts,
  onPart: (part: Part) => void,
): Ending {
  const { steps = LIMITS.steps, recordedSteps = LIMITS.recordedSteps, inputs } = job;
  const { earlier = [], quiet = false } = job;
  const settings: Settings = {
    tables: scripts.tables,
    steps,
    recordedSteps,
    inputs,
    earlier,
    quiet,
  };
  const reached: { limit: Limit | null; late: boolean } = { limit: null, late: false };
  let deadline = performance.now() + LIMITS.seconds * 1000;
  context.runtime.setMaxStackSize(STACK_BYTES);
  // An interruption, unlike an error, cannot be caught by the reader's code.
  context.runtime.setInterruptHandler(
    () => reached.limit !== null || (performance.now() > deadline && (reached.late = true)),
  );

  const evaluate = (code: string, file: string): QuickJSHandle =>
    scope.manage(context.evalCode(code, file, { type: 'global' }).unwrap());
  const hostFunction = (act: (text: string) => unknown): QuickJSHandle =>
    scope.manage(context.newFunction('host', (text) => void act(context.getString(text))));
  const guest = scope.manage(
    context
      .callMethod(evaluate(GUEST, 'guest.js'), 'start', [
        hostFunction((json) => {
          const part = JSON.parse(json) as Part;
          if (!reached.limit) onPart({ ...part, ops: Int32Array.from(part.ops) });
        }),
        hostFunction((limit) => (reached.limit ??= limit as Limit)),
        scope.manage(context.newString(JSON.stringify(settings))),
      ])
      .unwrap(),
  );
  evaluate(scripts.given, 'given.js');

  let outcome = scope.manage(context.evalCode(scripts.script, FILE, { type: 'global' }));
  if (!outcome.error)
    outcome = scope.manage(context.evalCode(scripts.call, 'call.js', { type: 'global' }));
  if (!outcome.error) outcome = scope.manage(context.callMethod(guest, 'begin', [outcome.value]));
  let [failed, result] = outcome.error ? [true, outcome.error] : [false, outcome.value];
  if (!failed && !reached.limit) {
    // What awaits is given its turn, and a promise stands for what it came to.
    scope.manage(context.runtime.executePendingJobs());
    const state = context.getPromiseState(result);
    if (state.type === 'rejected') [failed, result] = [true, scope.manage(state.error)];
    else if (state.type === 'fulfilled' && !state.notAPromise) result = scope.manage(state.value);
  }
  if (reached.limit) return { kind: 'limit', limit: reached.limit };

  deadline += 1000;
  const described = scope.manage(
    context.callMethod(guest, failed ? 'failed' : 'returned', [result]),
  );
  if (reached.late || described.error)
    return { kind: 'limit', limit: reached.late ? 'time' : 'memory' };
  const ending: unknown = JSON.parse(context.getString(described.value));
  if (failed) return endingOf(ending as Failure, job.code);
  const { text, answers } = ending as Success;
  return { kind: 'returned', text, ...(inputs && { answers: answers.map(unpack) as Answer[] }) };
}

const NOT_HERE =
  /^ReferenceError: '?(require|process|set(Timeout|Interval)|fetch|document|window|alert|prompt)'? is not/;

function endingOf({ limit, message, stack, line }: Failure, code: string): Ending {
  // With no memory left for an error, QuickJS throws null.
  if (message === 'Thrown: null' && !/\bthrow\b/.test(code))
    return { kind: 'limit', limit: 'memory' };
  if (limit) return { kind: 'limit', limit };
  const exact = new RegExp(`${FILE}:(\\d+)`).exec(stack)?.[1];
  const inGiven = /(given|reader)\.js/.exec(stack)?.[1] === 'given';
  return {
    kind: 'error',
    line: Number(exact ?? line) || null,
    message: NOT_HERE.test(message)
      ? `${message}. It belongs to Node or to a web page, and is not available here`
      : message,
    ...(inGiven && { inGiven }),
  };
}
