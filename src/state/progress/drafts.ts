// A draft, and the history of those that it took the place of. The latest comes first.
import type { EarlierDraft, Entry } from './entries.ts';

export const DRAFTS_KEPT = 10;

type Draft = Entry<'draft'>;

/** Leaves out repeats, and any that is the same as `code`. */
function distinct(drafts: EarlierDraft[], code: string): EarlierDraft[] {
  const seen = new Set([code]);
  return drafts.filter((draft) => !seen.has(draft.code) && seen.add(draft.code));
}

const withHistory = ({ history, ...draft }: Draft): EarlierDraft[] => [draft, ...history];

/** Puts `next` in the place of `stored`, which joins the history. */
export function displace(stored: Draft, next: { at: number; code: string }): Draft {
  // An import may have brought more than the usual number, and those make way only one at a time.
  const room = Math.max(DRAFTS_KEPT, stored.history.length);
  return { ...stored, ...next, history: distinct(withHistory(stored), next.code).slice(0, room) };
}

/** The later of the two is the draft, and all else that either holds is its history. */
export function mergeDrafts(here: Draft, incoming: Draft): Draft {
  const later = here.at >= incoming.at ? here : incoming;
  const all = [here, incoming].flatMap(withHistory).sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  return { ...later, history: distinct(all, later.code) };
}
