export interface Request {
  id: number;
  job: string;
  input: unknown;
}

export type Reply = { id: number; value: unknown; done: boolean } | { id: number; error: string };

/** A job yields what it has so far, as often as it can, and returns its result. */
export type Job<Input, Value> = (input: Input) => Generator<Value, Value>;

/** An experiment is repeated exactly from these two numbers. */
export interface Trials {
  randomSeed: number;
  runs: number;
}

export interface Tally {
  runs: number;
  /** How many runs gave each result. */
  counts: Record<string, number>;
}
