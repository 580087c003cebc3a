// What a student's own record says of a piece. Marking trusts none of it.
import { LANGUAGES, type Language } from '#sandbox/languages.ts';
import { kindOf, nameFor, type Entry, type Kind, type Name } from '#state/progress/entries.ts';
import type { Entries } from '#state/progress/progress-file.ts';
import type { Assignment } from './assignment.ts';
import type { Piece } from './pieces.ts';

export type State = 'done' | 'begun' | 'shown' | 'untouched';

export const entryIn = <Of extends Kind>(entries: Entries, name: Name<Of>): Entry<Of> | undefined =>
  entries[name];

export const languagesOf = (
  { language }: Pick<Assignment, 'language'>,
  piece: Piece,
): readonly Language[] =>
  piece.kind !== 'drill' && piece.own
    ? [piece.own.language]
    : language === 'any'
      ? LANGUAGES
      : [language];

/** Only the entries that belong to these pieces. */
export function workOn(pieces: Piece[], entries: Entries): Entries {
  const keys = new Set(
    pieces.map(({ kind, id }) => `${kind === 'exercise' ? 'code' : 'answer'}:${id}`),
  );
  const belongs = (name: string): boolean =>
    keys.has(
      kindOf(name) === 'answer'
        ? name
        : name.replace(/^(?:draft|pass|effort):([^/]+).*/, 'code:$1'),
    );
  return Object.fromEntries(Object.entries(entries).filter(([name]) => belongs(name)));
}

export function stateOf(piece: Piece, entries: Entries, set: Pick<Assignment, 'language'>): State {
  if (piece.kind !== 'exercise') {
    const answer = entryIn(entries, `answer:${piece.id}`);
    return !answer ? 'untouched' : answer.shown ? 'shown' : answer.solved ? 'done' : 'begun';
  }
  const passes = languagesOf(set, piece).map((language) => nameFor('pass', piece.id, language));
  if (passes.some((name) => name in entries)) return 'done';
  return Object.keys(workOn([piece], entries)).length > 0 ? 'begun' : 'untouched';
}

/** From 0 to 1. */
export const scoreOf = (
  pieces: Piece[],
  entries: Entries,
  set: Pick<Assignment, 'language'>,
): number =>
  pieces.filter((piece) => stateOf(piece, entries, set) === 'done').length / pieces.length;

/** The help that was opened before an exercise first passed, in words. */
export function helpWith({ id }: Piece, entries: Entries): string[] {
  const { hints = 0, lines, solution } = entryIn(entries, `effort:${id}`) ?? {};
  return [
    ...(hints > 0 ? [hints === 1 ? 'a hint' : `${hints} hints`] : []),
    ...(lines ? ['the shuffled lines'] : []),
    ...(solution ? ['the solution'] : []),
  ];
}
