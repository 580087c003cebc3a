// The file that a student hands in: a progress file, cut down to one assignment.
import * as v from 'valibot';
import { check, randomSeed, whole } from '#state/fields.ts';
import { isRecord, kindOf, type Entries } from '#state/progress/entries.ts';
import { asFile, progressData, readProgressFile } from '#state/progress/progress-file.ts';
import { ASSIGNMENT, type Assignment } from './assignment.ts';

const HAND_IN_VERSION = 1;

const HAND_IN = v.object({
  v: whole(1, HAND_IN_VERSION),
  at: whole(0, 8e15),
  seed: v.optional(randomSeed()),
  assignment: ASSIGNMENT,
});

export interface HandIn {
  name: string;
  entries: Entries;
  /** A plain progress file has none of these. */
  assignment?: Assignment;
  at?: number;
  /** Drawn when the student first opened the assignment. */
  seed?: number | undefined;
}

/** Earlier drafts are the student's own business. */
const withoutHistory = (entries: Entries): Entries =>
  Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [
      name,
      { ...entry, history: kindOf(name) === 'draft' ? [] : undefined },
    ]),
  );

export function writeHandIn({ name, entries, assignment, at, seed }: Required<HandIn>): string {
  const handIn = { v: HAND_IN_VERSION, at, seed, assignment };
  return asFile(progressData(withoutHistory(entries), { name: name.trim(), handIn }));
}

/** It reads any progress file too. Its error's message names the fault, in lower case. */
export function readHandIn(text: string): HandIn {
  const { name, entries, handIn } = readProgressFile(text);
  return { name, entries, ...(handIn !== undefined && readHandInPart(handIn)) };
}

/** What a hand-in has beyond a progress file. It throws as `readHandIn` does. */
export function readHandInPart(handIn: unknown): Required<Omit<HandIn, 'name' | 'entries'>> {
  if (isRecord(handIn) && typeof handIn.v === 'number' && handIn.v > HAND_IN_VERSION)
    throw new Error(`it is a hand-in of format ${handIn.v}, from a newer edition of this book`);
  const checked = check(v.object({ handIn: HAND_IN }), { handIn });
  if ('problem' in checked) throw new Error(`it is damaged: ${checked.problem}`);
  const { assignment, at, seed } = checked.value.handIn;
  return { assignment, at, seed };
}
