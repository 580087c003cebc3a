// A draft and its history. Code leaves the history only when the reader deletes it.
import type { EarlierDraft, Entry } from './entries.ts';

type Draft = Entry<'draft'>;

/** Code and, in the workbench or a figure, the call that goes with it. */
export type Version = Pick<EarlierDraft, 'code' | 'call'>;

/** One keystroke may delete a word. An edit that deletes more characters than this is no keystroke. */
const LONGEST_WORD = 20;

export const isSameVersion = (one: Version, other: Version): boolean =>
  one.code === other.code && one.call === other.call;

const versionOf = ({ at, code, call }: EarlierDraft): EarlierDraft => ({
  at,
  code,
  ...(call !== undefined && { call }),
});

/** The first of each version stays. */
export function distinct(drafts: EarlierDraft[]): EarlierDraft[] {
  const seen = new Set<string>();
  return drafts.filter(({ code, call }) => {
    const key = JSON.stringify([code, call]);
    return !seen.has(key) && seen.add(key);
  });
}

export const latestFirst = (drafts: EarlierDraft[]): EarlierDraft[] =>
  distinct([...drafts].sort((a, b) => (b.at ?? 0) - (a.at ?? 0)));

/** Puts a version at the head of the history. By default it is the draft as it stands. */
export const withCopy = (draft: Draft, version: EarlierDraft = draft): Draft => ({
  ...draft,
  history: distinct([versionOf(version), ...draft.history]),
});

/** Whether an edit takes away more than typing does, as a paste or a cut can. Spaces do not count. */
export function overwrites(before: string, after: string): boolean {
  const old = before.replace(/\s/g, '');
  const next = after.replace(/\s/g, '');
  const shorter = Math.min(old.length, next.length);
  let same = 0;
  while (same < shorter && old[same] === next[same]) same++;
  for (let back = 1; same < shorter && old.at(-back) === next.at(-back); back++) same++;
  const removed = old.length - same;
  const added = next.length - same;
  return removed > LONGEST_WORD || (removed > 1 && (added > 1 || removed * 2 >= old.length));
}

/** The later of the two is the draft, and all else that either holds is its history. */
export function mergeDrafts(here: Draft, incoming: Draft): Draft {
  const later = here.at >= incoming.at ? here : incoming;
  const displaced = [here, incoming].filter((draft) => !isSameVersion(draft, later));
  const history = [...displaced.map(versionOf), ...here.history, ...incoming.history];
  return { ...later, history: latestFirst(history) };
}
