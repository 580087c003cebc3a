// Runs a learner's code in QuickJS, which has no page, network or storage to reach.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  Scope,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import GUEST from './guest.js?raw';
import { asGlobals, instrument } from './instrument.ts';
import { LIMITS, type Limit } from './limits.ts';
import { syntaxError, type ParseError } from './syntax-error.ts';
import type { Ending, Inputs, Step, Task } from './protocol.ts';

const FILE = 'learner.js';
const PAGES_A_MEGABYTE = 16;

/** A larger stack than this overflows the host's own first. */
const STACK_BYTES = 256 * 1024;

export interface Call extends Pick<Task, 'prepare' | 'call' | 'result' | 'given'> {
  code: string;
  inputs: Inputs;
  /** Without it, the limits hold but nothing is recorded. */
  onStep?: ((step: Step) => void) | undefined;
  /** For code that is known to run out of time, and is run again only to record its beginning. */
  brief?: boolean;
  /** Runs the code as it was written, for tests that tracing changes nothing. */
  bare?: boolean;
}

export class Sandbox {
  private readonly wasm: WebAssembly.Module;
  private machine: QuickJSWASMModule | null = null;

  constructor(wasm: WebAssembly.Module) {
    this.wasm = wasm;
  }

  /** Each call starts from nothing: no variable outlives it. */
  async run(call: Call): Promise<Ending> {
    let script: string;
    try {
      script = call.bare ? call.code : instrument(call.code);
    } catch (error) {
      return syntaxError(call.code, error as ParseError);
    }
    const context = (this.machine ??= await this.boot()).newContext();
    try {
      const clues: string[] = [];
      const ending = Scope.withScope((scope) => execute(context, scope, script, call, clues));
      if (ending.kind === 'limit' && ending.limit === 'memory') this.machine = null;
      else context.dispose();
      return clues[0] ? { ...ending, clue: clues[0] } : ending;
    } catch (error) {
      // The machine itself has given way, and cannot be used again.
      this.machine = null;
      return { kind: 'limit', limit: error instanceof RangeError ? 'depth' : 'memory' };
    }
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
  script: string,
  call: Call,
  clues: string[],
): Ending {
  const { inputs, onStep } = call;
  const reached: { limit: Limit | null } = { limit: null };
  const deadline = performance.now() + LIMITS.milliseconds / (call.brief ? 4 : 1);
  context.runtime.setMaxStackSize(STACK_BYTES);
  // An interruption, unlike an error, cannot be caught by the learner's code.
  context.runtime.setInterruptHandler(
    () => (reached.limit ??= performance.now() > deadline ? 'time' : null) !== null,
  );

  const evaluate = (code: string, file: string): QuickJSHandle =>
    scope.manage(context.evalCode(code, file, { type: 'global' }).unwrap());
  const hostFunction = (act: (text: string) => unknown): QuickJSHandle =>
    scope.manage(context.newFunction('host', (text) => void act(context.getString(text))));

  evaluate(asGlobals(call.given), 'given.js');
  const tracer = scope.manage(
    context
      .callFunction(
        evaluate(`(() => {${GUEST}\nreturn startTracing})()`, 'guest.js'),
        context.undefined,
        hostFunction((step) => onStep?.(JSON.parse(step) as Step)),
        hostFunction((limit) => (reached.limit = limit as Limit)),
        hostFunction((clue) => clues.push(clue)),
        scope.manage(
          context.newString(JSON.stringify({ limits: LIMITS, traced: Boolean(onStep), inputs })),
        ),
      )
      .unwrap(),
  );
  const expression = call.result ? `(${call.call}, ${call.result})` : call.call;
  const caller = evaluate(
    `({${Object.keys(inputs).join()}}) => {${call.prepare ?? ''};return (${expression})}`,
    'call.js',
  );

  let outcome = scope.manage(context.evalCode(script, FILE, { type: 'global' }));
  if (!outcome.error) outcome = scope.manage(context.callMethod(tracer, 'finish', [caller]));
  if (!outcome.error && !reached.limit)
    return JSON.parse(context.getString(outcome.value)) as Ending;
  if (reached.limit || !outcome.error) return { kind: 'limit', limit: reached.limit! };

  const described = scope.manage(context.callMethod(tracer, 'describe', [outcome.error]));
  if (described.error) return { kind: 'limit', limit: 'memory' };
  return endingOf(JSON.parse(context.getString(described.value)) as Thrown, call.code);
}

interface Thrown {
  message: string;
  stack: string;
  /** Where the last statement began, for a thrown value that has no stack. */
  line: number;
}

function endingOf({ message, stack, line: lastLine }: Thrown, code: string): Ending {
  const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(stack)?.[1] ?? lastLine) || null;
  if (/^InternalError: stack overflow/.test(message)) return { kind: 'limit', limit: 'depth' };
  // With no memory left for an error, QuickJS throws null.
  if (
    /^InternalError: (out of memory|string too long)/.test(message) ||
    (message === 'Thrown: null' && !/\bthrow\b/.test(code))
  )
    return { kind: 'limit', limit: 'memory' };
  return {
    kind: 'error',
    line: stack.trimStart().startsWith('at <anonymous> (call.js') ? null : line,
    message,
  };
}
