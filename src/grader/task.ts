// An exercise as the checker needs it. It is plain data, which the page fetches on first use.
import type { Language } from '#sandbox/languages.ts';
import type { Inputs } from '#sandbox/recording/recording.ts';

export const JUDGE_NAMES = ['exact', 'any-order', 'secret', 'island', 'sandbar'] as const;

/** How the reader's code is called. Each part may use the names of a case's inputs. */
export interface Invocation {
  /** A statement to run first, such as `const island = new Island(cells)`. */
  prepare?: string | undefined;
  /** An expression, such as `grow(ocean, island, target)`. */
  call: string;
  /** An expression to judge afterwards, in place of the returned value. */
  result?: string | undefined;
}

/** A function or a constant that is there already. */
export interface Helper {
  name: string;
  code: string;
}

export interface Rules extends Invocation {
  language: Language;
  helpers: Helper[];
  judge: (typeof JUDGE_NAMES)[number];
  /** The inputs that must be left as they were. */
  keeps: string[];
  recursive: boolean;
  loops: boolean;
  /** A helper that takes another's place in some cases, and the sentence that says so. */
  twist?: { code: string; note: string } | undefined;
  /** This and the expressions below are JavaScript, whatever the reader writes in. */
  solution: string;
  /** Whether the task has an answer for these inputs. */
  allows?: string | undefined;
  /** Said if `when` holds of the inputs, `got`, `expected` and `after`, for the call that went wrong. */
  advice: { when: string; say: string }[];
}

export interface Problem {
  inputs: Inputs;
  twisted?: boolean | undefined;
}

/** A problem, and what the solution made of it. */
export interface Case extends Problem {
  expected: unknown;
  steps: number;
  /** The most calls of one function that were in progress at once. */
  depth: number;
}

export interface Task extends Rules {
  /** The examples come first. */
  cases: Case[];
}
