// WebAssembly can do nothing but through the functions that it imports. Pyodide's lead to all of
// JavaScript, so once Python has started, each is cut off, and a handful are given stand-ins.
import { Random } from '#engine/random/random.ts';

type Import = (...args: number[]) => unknown;
export type Imports = Record<string, unknown>;

/** Thrown through the interpreter, where no `except` or `finally` can see it. */
export class BrokenOff extends Error {
  readonly why: 'ended' | 'memory' | 'time' | 'outside';

  constructor(why: BrokenOff['why'], detail = '') {
    super(detail);
    this.why = why;
  }
}

/** These only work out a date, or call on into the interpreter. */
const HARMLESS =
  /^(_PyEM_TrampolineCall_JS|_(tzset|gmtime|localtime|mktime|timegm)_js|clock_res_get|emscripten_get_heap_max)$/;
const CLOCKS = /^(clock_time_get|emscripten_(date|get)_now)$/;
const ERRORS = { badFile: 8, noSuchFile: 44, notPermitted: 63 };

/** The interpreter looks for signals so often that only some of its looks can read the clock. */
const SIGNAL_CHECKS_A_LOOK = 256;

export interface Outside {
  write: (descriptor: number, bytes: Uint8Array) => void;
  deadline: number;
}

export class Wall {
  private standIns: Record<string, Import> | null = null;
  private deadline = Infinity;

  /** Changes them in place, since Emscripten hands out more of them later from the same object. */
  surround(imports: Imports): void {
    for (const [name, real] of Object.entries(imports)) {
      if (HARMLESS.test(name)) continue;
      const isClock = CLOCKS.test(name);
      const guarded: Import = (...args) => {
        if (isClock) this.checkTime();
        if (this.standIns && !isClock) return (this.standIns[name] ?? refuse(name))(...args);
        return (real as Import)(...args);
      };
      // What is no plain function, such as one that would suspend the stack, is never needed.
      if (typeof real === 'function') imports[name] = Object.assign(guarded, real);
      else if (Object.prototype.toString.call(real).includes('Suspending'))
        imports[name] = refuse(name);
    }
  }

  /** From now on, this is all that Python can reach. */
  close(memory: Uint8Array, { write, deadline }: Outside): void {
    const random = new Random(0);
    let signalChecks = 0;
    this.deadline = deadline;
    this.standIns = {
      fd_write(descriptor, pieces, count, writtenAt) {
        const view = new DataView(memory.buffer);
        let written = 0;
        for (let at = pieces; at < pieces + 8 * count; at += 8) {
          const start = view.getUint32(at, true);
          const length = view.getUint32(at + 4, true);
          write(descriptor, memory.subarray(start, start + length));
          written += length;
        }
        view.setUint32(writtenAt, written, true);
        return 0;
      },
      random_get(start, length) {
        const bytes = memory.subarray(start, start + length);
        for (let at = 0; at < bytes.length; at++) bytes[at] = random.nextInt(256);
        return 0;
      },
      emscripten_resize_heap() {
        throw new BrokenOff('memory');
      },
      _Py_CheckEmscriptenSignals_Helper: () => {
        if (++signalChecks % SIGNAL_CHECKS_A_LOOK === 0) this.checkTime();
        return 0;
      },
    };
  }

  private checkTime(): void {
    if (performance.now() > this.deadline) throw new BrokenOff('time');
  }
}

/** A request for a file or a socket fails as it might anywhere. Any other ends the run. */
function refuse(name: string): Import {
  if (name.startsWith('fd_')) return () => ERRORS.badFile;
  if (/^__syscall_(openat|\w*stat\w*|faccessat|readlinkat)$/.test(name))
    return () => -ERRORS.noSuchFile;
  if (name.startsWith('__syscall_')) return () => -ERRORS.notPermitted;
  return () => {
    throw new BrokenOff('outside', name);
  };
}
