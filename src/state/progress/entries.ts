// What is kept about a reader's work. Each draft, pass and answer is an entry of its own.
import * as v from 'valibot';
import { field, flag, listOf } from '../fields.ts';

export const PROGRESS_VERSION = 1;

const CODE = field<string>('text', (input) => typeof input === 'string');

/** In milliseconds since 1970, and early enough to be a date. */
const AT = field<number>(
  'a time',
  (input) => typeof input === 'number' && input >= 0 && input < 8e15,
);

const GUESS = field<number | [number, number]>(
  'a number or a cell',
  (input) =>
    Number.isFinite(input) ||
    (Array.isArray(input) && input.length === 2 && input.every(Number.isInteger)),
);

export const ENTRIES = {
  /** `earlier` is what a reset, an import, a link or another tab last displaced. */
  draft: v.object({ at: AT, code: CODE, earlier: v.optional(CODE) }),
  pass: v.object({ at: AT }),
  answer: v.object({ at: AT, guesses: listOf(GUESS), solved: flag() }),
};

export type Kind = keyof typeof ENTRIES;
export type Entry<Of extends Kind = Kind> = v.InferOutput<(typeof ENTRIES)[Of]>;

/** An exercise's id is its folder's name. A question's is `<stage slug>/<id>`. */
export type Name<Of extends Kind = Kind> = `${Of}:${string}`;

export function kindOf(name: string): Kind | null {
  return (/^(draft|pass|answer):[\w/-]+$/.exec(name)?.[1] as Kind | undefined) ?? null;
}
