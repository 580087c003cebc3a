// Compiles Java, and runs what that gives in QuickJS.
import { unpack } from '#recording/packing.ts';
import { LANGUAGE_NAMES } from '../ids.ts';
import type { Machine, Run } from '#sandbox/quickjs/machine.ts';
import { otherLanguage } from '../recognise.ts';
import type { Answer, Ending, Job, Part, Runner } from '#recording/recording.ts';
import { compile } from './compile.ts';
import { declareLibrary } from './declare/symbols.ts';
import type { Compiled } from './emit/emit.ts';
import type { LibraryDescription, Told } from './guest/main.ts';
import type * as guest from './guest/main.ts';
import GUEST from './guest/main.ts?guest';
import { JavaRefusal } from './refusal.ts';

/** The checker makes many runs of one program, and of its solution in between. */
const MOST_KEPT = 4;

/** The library is sent only once, inside the guest, so the compiler learns of it from there. */
let library: Promise<void> | undefined;

function refusalFor(error: unknown, { code }: Job): Ending {
  // Firefox has a name of its own for a stack overflow.
  if (error instanceof RangeError || (error as Error).name === 'InternalError')
    return { kind: 'refused', line: 1, message: 'The code is nested too deeply' };
  if (!(error instanceof JavaRefusal)) throw error;
  const { origin, line, message } = error;
  if (origin !== 'code') return { kind: 'refused', line: null, message };
  const language = otherLanguage(code, 'java');
  return {
    kind: 'refused',
    line,
    message: language
      ? `Is this ${LANGUAGE_NAMES[language]}? It was read as Java. ${message}`
      : message,
  };
}

function execute(run: Run, { script }: Compiled): Ending {
  let outcome = run.evaluate(script, 'reader.js');
  if (!outcome.error) outcome = run.callGuest('begin', outcome.value);
  return run.conclude(
    outcome.error ? 'failed' : 'returned',
    outcome.error ?? outcome.value,
    (reply) => {
      const { ending, answers } = reply as Told;
      return answers ? ({ ...ending, answers: answers.map(unpack) as Answer[] } as Ending) : ending;
    },
  );
}

export class JavaRunner implements Runner {
  private readonly machine: Machine;
  private readonly kept = new Map<string, Compiled | Ending>();

  constructor(machine: Machine) {
    this.machine = machine;
  }

  async run(job: Job, onPart: (part: Part) => void): Promise<Ending> {
    const { machine } = this;
    await (library ??= machine
      .ask(GUEST, 'describeLibrary' satisfies keyof typeof guest)
      .then((json) => declareLibrary(JSON.parse(json) as LibraryDescription)));
    const compiled = this.compiled(job);
    return 'kind' in compiled
      ? compiled
      : machine.run(GUEST, job, compiled, onPart, (run) => execute(run, compiled));
  }

  private compiled(job: Job): Compiled | Ending {
    const { kept } = this;
    const key = JSON.stringify([job.code, job.given, job.call, job.types]);
    let result = kept.get(key);
    try {
      result ??= compile(job);
    } catch (error) {
      result = refusalFor(error, job);
    }
    kept.delete(key);
    kept.set(key, result);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
    return result;
  }
}
