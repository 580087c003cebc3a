export const LIMITS = {
  /** For one call of the learner's function. */
  milliseconds: 1200,
  depth: 500,
  megabytes: 64,
  outputLines: 2000,
  outputCharacters: 50_000,
  /** Past this many steps a program runs on, and is no longer recorded. */
  steps: 5000,
  codeCharacters: 12_000,
};

export type Limit = 'time' | 'depth' | 'memory' | 'output';

const inFull = (value: number): string => value.toLocaleString('en-GB');

export const LIMIT_WORDS: Record<Limit, string> = {
  time: `the time limit of ${LIMITS.milliseconds / 1000} seconds`,
  depth: `the depth limit of ${LIMITS.depth} calls: a stack overflow`,
  memory: `the memory limit of ${LIMITS.megabytes} MB`,
  output: `the output limit of ${inFull(LIMITS.outputLines)} lines or ${inFull(LIMITS.outputCharacters)} characters`,
};
