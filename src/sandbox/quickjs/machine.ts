// QuickJS, which has no page, network or storage to reach. JavaScript and Java both run in it.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  Scope,
  type DisposableResult,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { LIMITS } from '../limits.ts';
import type { Ending, Job, Outline, Part } from '#recording/recording.ts';
import SHARED from './guest/index.ts?guest';
import type { Settings } from './guest/session.ts';
import type { Tables } from './tables.ts';

const PAGES_A_MEGABYTE = 16;

/** A larger stack than this overflows the host's own first. */
const STACK_BYTES = 512 * 1024;

type Outcome = DisposableResult<QuickJSHandle, QuickJSHandle>;

const withShared = (guest: string): string => `${guest}(${SHARED}())`;

/** One run, as the host sees it. */
export class Run {
  readonly context: QuickJSContext;
  readonly scope: Scope;
  /** Set once the guest has ended the run early. */
  stopped: Ending | null = null;
  private guest!: QuickJSHandle;
  private deadline = performance.now() + LIMITS.seconds * 1000;
  private late = false;

  constructor(context: QuickJSContext, scope: Scope) {
    this.context = context;
    this.scope = scope;
    context.runtime.setMaxStackSize(STACK_BYTES);
    // An interruption, unlike an error, cannot be caught by the reader's code.
    context.runtime.setInterruptHandler(
      () => this.stopped !== null || (performance.now() > this.deadline && (this.late = true)),
    );
  }

  start(guest: string, settings: Settings, onPart: (part: Part) => void): void {
    const { context, scope } = this;
    const wire = (act: (message: unknown) => void): QuickJSHandle =>
      scope.manage(
        context.newFunction('host', (json) => {
          if (!this.stopped) act(JSON.parse(context.getString(json)));
        }),
      );
    const wires = [
      wire((part) => onPart({ ...(part as Part), ops: Int32Array.from((part as Part).ops) })),
      wire((ending) => (this.stopped = ending as Ending)),
      scope.manage(context.newString(JSON.stringify(settings))),
    ];
    this.guest = this.evaluate(withShared(guest), 'guest.js').unwrap();
    this.guest = this.callGuest('start', ...wires).unwrap();
  }

  evaluate(code: string, file: string): Outcome {
    return this.scope.manage(this.context.evalCode(code, file, { type: 'global' }));
  }

  callGuest(method: string, ...args: QuickJSHandle[]): Outcome {
    return this.scope.manage(this.context.callMethod(this.guest, method, args));
  }

  /** Has the guest say, as JSON, what the run came to. */
  conclude(method: string, result: QuickJSHandle, read: (told: unknown) => Ending): Ending {
    this.deadline += 1000;
    const told = this.stopped ? null : this.callGuest(method, result);
    if (this.stopped) return this.stopped;
    if (this.late || !told || told.error)
      return { kind: 'limit', limit: this.late ? 'time' : 'memory' };
    return read(JSON.parse(this.context.getString(told.value)));
  }
}

export class Machine {
  private readonly wasm: WebAssembly.Module;
  private booted: QuickJSWASMModule | null = null;

  constructor(wasm: WebAssembly.Module) {
    this.wasm = wasm;
  }

  /** Each run starts from nothing: no variable outlives it. */
  async run(
    guest: string,
    job: Job,
    { outline, tables }: { outline: Outline; tables: Tables },
    onPart: (part: Part) => void,
    execute: (run: Run) => Ending,
  ): Promise<Ending> {
    const { steps = LIMITS.steps, recordedSteps = LIMITS.recordedSteps } = job;
    const { inputs, earlier = [], quiet = false } = job;
    onPart({ outline, ops: [], atoms: [], steps: 0, full: false });
    const context = await this.newContext();
    let ending: Ending;
    try {
      ending = Scope.withScope((scope) => {
        const run = new Run(context, scope);
        run.start(guest, { tables, steps, recordedSteps, inputs, earlier, quiet }, onPart);
        return execute(run);
      });
    } catch (error) {
      // The machine itself has given way.
      ending = { kind: 'limit', limit: error instanceof RangeError ? 'stack' : 'memory' };
    }
    // After a limit the machine may be in any state, so the next run has a new one.
    if (ending.kind === 'limit') this.booted = null;
    else context.dispose();
    return ending;
  }

  /** The text that one of a guest's own functions gives, outside any run. */
  async ask(guest: string, method: string): Promise<string> {
    const context = await this.newContext();
    const text = Scope.withScope((scope) =>
      context.getString(
        new Run(context, scope).evaluate(`${withShared(guest)}.${method}()`, 'guest.js').unwrap(),
      ),
    );
    context.dispose();
    return text;
  }

  private async newContext(): Promise<QuickJSContext> {
    return (this.booted ??= await this.boot()).newContext();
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
