// The plain data that passes between the page, the Worker and the learner's code.
import type { Ocean } from '#engine/grid/ocean.ts';
import type { Limit } from './limits.ts';

/** The variables that an exercise's call may use. One named `ocean` is watched as the board. */
export type Inputs = Record<string, unknown> & { ocean?: Ocean };

export interface Case {
  inputs: Inputs;
  expected: unknown;
  /** The board after a right answer, if that differs from the board before. */
  expectedOcean?: Ocean;
}

/** An exercise, as the sandbox needs it. */
export interface Task {
  /** A statement to run first, such as `const island = new Island(cells)`. */
  prepare?: string | undefined;
  /** An expression, such as `grow(ocean, island, target)`. */
  call: string;
  /** An expression to judge afterwards, in place of the returned value. */
  result?: string | undefined;
  /** Code that is there already, and is not traced. */
  given: string;
  judge: 'exact' | 'any-order' | 'secret' | 'island' | 'sandbar';
  /** Whether a right answer may write to its inputs. */
  mayChange: boolean;
  /** The examples first, and then the hidden cases. */
  cases: Case[];
  mistakes: { code: string; advice: string }[];
}

/** Names, and their values written out. */
export type Variables = [name: string, shown: string][];

export type Step =
  | { kind: 'call'; line: number; name: string; args: Variables }
  | { kind: 'line'; line: number; locals: Variables }
  | { kind: 'return'; line: number; shown: string }
  /** An error has passed up through the running call. */
  | { kind: 'unwind'; line: number }
  | { kind: 'cell'; line: number; row: number; col: number; value: number }
  | { kind: 'log'; line: number; text: string }
  | { kind: 'enough' };

export interface Returned {
  kind: 'returned';
  shown: string;
  /** As JSON would carry it. */
  value: unknown;
  after: Inputs | undefined;
  recursed: boolean;
}

export type Ending = {
  /** A likely mistake that the run itself gave away, whatever its answer. */
  clue?: string;
} & (
  | Returned
  | { kind: 'error'; line: number | null; message: string }
  | { kind: 'limit'; limit: Limit }
);

export type Request = { code: string; task: Task } & (
  { job: 'run'; case: number } | { job: 'check' }
);

export type Verdict =
  | { passed: true; cases: number; recursed: boolean }
  | { passed: false; case: number; fault: string; advice: string | null };

export type Reply =
  /** The code is about to be called. */
  | { type: 'begin'; case: number }
  | { type: 'steps'; steps: Step[] }
  | { type: 'done'; ending: Ending | null; verdict: Verdict | null }
  | { type: 'unloaded' }
  | { type: 'broken'; why: string };
