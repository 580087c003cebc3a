import type { Language } from '#languages/registry.ts';
import type { Limit } from '#sandbox/limits.ts';

/** A statement, a loop's head, a condition or a call expression. `from` and `to` count characters. */
export interface Site {
  line: number;
  from: number;
  to: number;
  /** For a call expression, the name that it calls. */
  callee?: string | undefined;
  /** How many arguments it passes, if the source shows that. */
  arguments?: number | undefined;
  /** Set if the source shows that nothing can read its result. */
  unused?: true | undefined;
  /** For a loop's head, where the whole loop begins and ends. */
  loop?: [from: number, to: number];
  /** Set for the end of a function, which a call reaches if it has no `return`. */
  end?: true;
}

export interface FunctionInfo {
  /** Null for a function with no name, such as a callback. */
  name: string | null;
  line: number;
  parameters: string[];
  /** If some take an argument apart or gather several, what is written on each side of each one. */
  around?: [before: string, after: string][] | undefined;
  /** For a method, the variable that holds the object that it is on. */
  receiver?: string | undefined;
  /** Set if it hands over a value each time that it pauses. */
  generator?: true | undefined;
  /** Where its code indexes a variable by others: `sea[row][col]` gives ['sea', 'row', 'col']. */
  indexes: (string | null)[][];
}

/** What is known before the program runs. Function 0 is the top level. */
export interface Outline {
  sites: Site[];
  functions: FunctionInfo[];
}

/** Where a caption or the checker's advice writes a call, a longer argument is only named. */
export const LONGEST_ARGUMENT = 36;

export type Inputs = Record<string, unknown>;

/**
 * A call's result, and its inputs as it left them, as ordinary data. What is not data, such as a
 * function, is a `String` object that describes it.
 */
export interface Answer {
  value: unknown;
  inputs: Inputs;
}

export type Ending =
  | {
      kind: 'returned';
      /** As the language prints it. */
      text: string;
      /** For a job with inputs, one for each time that the call was made. */
      answers?: Answer[];
    }
  /** `refused` is for code that never started. `line` is null if the fault is in the call. */
  | {
      kind: 'error' | 'refused';
      line: number | null;
      message: string;
      /** Set if it arose in the given code, which that line called. */
      inGiven?: true;
    }
  | { kind: 'limit'; limit: Limit }
  | { kind: 'stopped' };

export interface Job {
  language: Language;
  code: string;
  /** An expression, which statements may come before. With none, the program just runs from the top. */
  call: string;
  /** Code that is there already. What it changes is recorded, and its steps are not. */
  given?: string | undefined;
  /** Variables for the call alone. */
  inputs?: Inputs | undefined;
  /** For Java, the type of each input, such as `int[][]` or `ArrayList<Cell>`. */
  types?: Record<string, string> | undefined;
  /** The call is first made with each of these, in the same run. */
  earlier?: Inputs[];
  /** Output past its limit is dropped, and does not stop the run. */
  quiet?: boolean;
  /** In place of the usual limits. */
  steps?: number;
  recordedSteps?: number;
}

/** A run is sent out in parts as it goes, so that it outlives a runner that has to be ended. */
export interface Part {
  /** Only in the first. */
  outline?: Outline;
  /** Whole steps only. */
  ops: ArrayLike<number>;
  atoms: string[];
  /** How many steps the program has taken, recorded or not. */
  steps: number;
  /** Whether a limit on the recording has been reached. */
  full: boolean;
}

export interface Recording
  extends Pick<Job, 'language' | 'code' | 'call'>, Outline, Omit<Part, 'outline'> {
  ending: Ending;
}

export interface Runner {
  run: (job: Job, onPart: (part: Part) => void) => Promise<Ending>;
}

/** For code that never started. */
const NO_OUTLINE: Outline = {
  sites: [],
  functions: [{ name: null, line: 0, parameters: [], indexes: [] }],
};

export function assemble({ language, code, call }: Job, parts: Part[], ending: Ending): Recording {
  const ops = new Int32Array(parts.reduce((sum, part) => sum + part.ops.length, 0));
  parts.reduce((at, part) => (ops.set(part.ops, at), at + part.ops.length), 0);
  const { steps = 0, full = false } = parts.at(-1) ?? {};
  const outline = parts[0]?.outline ?? NO_OUTLINE;
  const atoms = parts.flatMap((part) => part.atoms);
  return { language, code, call, ...outline, ops, atoms, steps, full, ending };
}

export async function recordWith(runner: Runner, job: Job): Promise<Recording> {
  const parts: Part[] = [];
  return assemble(job, parts, await runner.run(job, (part) => parts.push(part)));
}
