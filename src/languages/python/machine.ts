// One interpreter, started once. Its memory is put back before each run, so each starts from nothing.
import type { loadPyodide } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import { LIMITS } from '#sandbox/limits.ts';
import { GUEST_SOURCE } from './guest-source.ts';
import { Wall, type Imports, type Outside } from './wall.ts';

const MEGABYTE = 2 ** 20;

/** Kept back from a run, so that one that has used up its memory can still send its recording. */
const RESERVE_BYTES = 4 * MEGABYTE;

/** The parts of Emscripten's module that are used here. */
interface Module {
  HEAPU8: Uint8Array;
  growMemory: (bytes: number) => unknown;
  stackSave: () => number;
  stackRestore: (pointer: number) => void;
  stringToNewUTF8: (text: string) => number;
  _malloc: (bytes: number) => number;
  _free: (pointer: number) => void;
  _sbrk: (bytes: number) => number;
  _emscripten_stack_get_end: () => number;
  _PyUnicode_FromString: (text: number) => number;
  _PyObject_CallOneArg: (callee: number, argument: number) => number;
  _PyObject_CallNoArgs: (callee: number) => number;
  _PyErr_Clear: () => void;
  _PyGILState_Ensure: () => number;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
}

/** The addresses of the guest's two functions. */
interface Entries {
  run: number;
  rescue: number;
}

interface Settings {
  instantiateWasm: (
    imports: { env: Imports },
    done: (instance: WebAssembly.Instance, wasm: WebAssembly.Module) => void,
  ) => void;
}

/** Pyodide's two scripts, its interpreter, and where it is to look for the standard library. */
export interface Pyodide {
  load: typeof loadPyodide;
  createModule: (settings: Settings) => Promise<Module>;
  wasm: WebAssembly.Module;
  folder: string;
}

/** No package is ever loaded, so the list of them is left empty. */
const NO_PACKAGES = { info, packages: {} };

/** How Pyodide's C tells that a call to JavaScript failed. Its loader would have added these. */
const FAILED = Symbol('failed');
const ERROR_IMPORTS = {
  Jsv_GetError_import: () => FAILED,
  JsvError_Check: (value: unknown) => value === FAILED,
};

export class Machine {
  private readonly module: Module;
  private readonly wall: Wall;
  private readonly entries: Entries;
  private readonly stackPointer: number;
  /** All of memory that is in use, on each side of the C stack, which is empty between runs. */
  private readonly saved: { at: number; bytes: Uint8Array }[];
  private readonly savedEnd: number;
  private reserve = 0;

  static async start({ load, createModule, wasm, folder }: Pyodide): Promise<Machine> {
    const wall = new Wall();
    let module!: Module;
    // Pyodide's own way to do this would never tell of a failure.
    const createPyodideModule = (settings: Settings): Promise<Module> =>
      new Promise((resolve, reject) => {
        settings.instantiateWasm = (imports, done) => {
          wall.surround(Object.assign(imports.env, ERROR_IMPORTS));
          WebAssembly.instantiate(wasm, imports as never)
            .then((instance) => done(instance, wasm))
            .catch(reject);
        };
        createModule(settings).then((made) => resolve((module = made)), reject);
      });
    const pyodide = await load({
      indexURL: folder,
      packageBaseUrl: folder,
      lockFileContents: NO_PACKAGES as never,
      createPyodideModule: createPyodideModule as never,
      jsglobals: {},
      env: { PYTHONHASHSEED: '0', PYTHONINSPECT: '' },
    });
    return new Machine(
      module,
      wall,
      JSON.parse(pyodide.runPython(GUEST_SOURCE) as string) as Entries,
    );
  }

  private constructor(module: Module, wall: Wall, entries: Entries) {
    this.entries = entries;
    this.module = module;
    this.wall = wall;
    module._PyGILState_Ensure();
    // The interpreter then calls out now and then, even from a long built-in, and the wall reads the clock.
    module.HEAPU8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    this.stackPointer = module.stackSave();
    this.savedEnd = module._sbrk(0);
    // All at once, so that a request for any more is the limit. Pages cost nothing until they are used.
    module.growMemory(this.savedEnd + RESERVE_BYTES + LIMITS.megabytes * MEGABYTE);
    this.saved = [
      [0, module._emscripten_stack_get_end()] as const,
      [this.stackPointer, this.savedEnd] as const,
    ].map(([at, end]) => ({ at, bytes: module.HEAPU8.slice(at, end) }));
  }

  /** Whatever the last run did, and wherever it was broken off, it is as if it had never been. */
  run(job: string, outside: Outside): void {
    const { module } = this;
    this.wall.close(module.HEAPU8, outside);
    module.HEAPU8.fill(0, this.savedEnd, module._sbrk(0));
    for (const { at, bytes } of this.saved) module.HEAPU8.set(bytes, at);
    module.stackRestore(this.stackPointer);
    this.reserve = module._malloc(RESERVE_BYTES);
    const text = module._PyUnicode_FromString(module.stringToNewUTF8(job));
    module._PyObject_CallOneArg(this.entries.run, text);
  }

  /** Calls into the guest on top of a run that was broken off. */
  rescue(outside: Outside): void {
    const { module } = this;
    this.wall.close(module.HEAPU8, outside);
    module._free(this.reserve);
    // It may have let go of the interpreter's lock, as it does to wait for the system.
    module._PyGILState_Ensure();
    module._PyErr_Clear();
    module._PyObject_CallNoArgs(this.entries.rescue);
  }
}
