// Runs Python in CPython, compiled to WebAssembly by the Pyodide project.
import { Host, settingsOf } from '#sandbox/host.ts';
import { LIMITS } from '#sandbox/limits.ts';
import type { Ending, Job, Part, Runner } from '#recording/recording.ts';
import { Inbox } from './inbox.ts';
import type { Machine } from './machine.ts';
import { BrokenOff, type Outside } from './wall.ts';

const RESCUE_MS = 1000;

const OUTSIDE =
  'This asks for something outside Python, such as the network, the page or another program. None is available here';
const DIED = 'Python itself gave way here, and could not go on';
const FORGED = 'The program interfered with its own recording';

/** Does some work, and throws a `BrokenOff` if it is stuck for too long. */
export type Watchdog = (work: () => void) => void;

class Forgery extends Error {}

export class PythonRunner implements Runner {
  private readonly machine: Machine;
  private readonly watchdog: Watchdog;

  constructor(machine: Machine, watchdog: Watchdog = (work) => work()) {
    this.machine = machine;
    this.watchdog = watchdog;
  }

  run(job: Job, onPart: (part: Part) => void): Promise<Ending> {
    const { code, call, given = '' } = job;
    const settings = { code, call, given, ...settingsOf(job) };
    const inbox = new Inbox(new Host(onPart), settings.inputs ? settings.earlier.length + 1 : 0);
    const cause = this.execute(inbox, LIMITS.seconds * 1000, (outside) =>
      this.machine.run(JSON.stringify(settings), outside),
    );
    return Promise.resolve(inbox.host.ending ?? this.rescue(inbox, cause));
  }

  /** The guest never returns: it is broken off when it has sent its ending, or before. Gives the cause. */
  private execute(inbox: Inbox, patience: number, work: (outside: Outside) => void): unknown {
    function write(descriptor: number, bytes: Uint8Array): void {
      try {
        inbox.receive(descriptor, bytes);
      } catch (cause) {
        throw isOverflow(cause) ? cause : new Forgery(FORGED, { cause });
      }
      if (inbox.host.ending) throw new BrokenOff('ended');
    }
    try {
      const deadline = performance.now() + patience;
      this.watchdog(() => work({ write, deadline }));
      return null;
    } catch (cause) {
      return cause;
    }
  }

  /** Asks the guest for the last of its recording, and its line. It may be in no state to answer. */
  private rescue(inbox: Inbox, cause: unknown): Ending {
    if (cause instanceof Forgery) return { kind: 'error', line: null, message: FORGED };
    if (!inbox.hasProgramStarted && isOverflow(cause))
      return { kind: 'refused', line: null, message: 'The code is nested too deeply' };
    this.execute(inbox, RESCUE_MS, (outside) => this.machine.rescue(outside));
    if (isOverflow(cause)) return { kind: 'limit', limit: 'stack' };
    const why = cause instanceof BrokenOff ? cause.why : null;
    if (why === 'memory' || why === 'time') return { kind: 'limit', limit: why };
    const line = inbox.host.ending?.kind === 'error' ? inbox.host.ending.line : null;
    return { kind: 'error', line, message: why === 'outside' ? OUTSIDE : DIED };
  }
}

/** Firefox has an error of its own for this. */
const isOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack size|too much recursion/i.test(error.message);
