// What an exercise's editor and its Check write to a reader's record.
import { latestFirst, overwrites } from './drafts.ts';
import { keepVersion, saveDraft } from './save-draft.ts';
import type { EarlierDraft, Name } from './entries.ts';
import { merge } from './merge.ts';
import type { ProgressStore } from './store.ts';

/** The draft of one exercise, in one language. */
export interface DraftPlace {
  store: ProgressStore;
  name: Name<'draft'>;
  starter: string;
}

export const passBeside = (name: Name<'draft'>): Name<'pass'> =>
  `pass:${name.slice('draft:'.length)}`;

/** `shown` is what the editor held, which may be a link's code. */
export function editDraft({ store, name, starter }: DraftPlace, shown: string, code: string): void {
  // Shuffled lines can only be moved, so no edit of them loses anything.
  const isTyping = name.endsWith('/lines') || !overwrites(shown, code);
  saveDraft(store, name, { code }, { starter, typedOver: isTyping ? { code: shown } : undefined });
}

export function replaceDraft({ store, name, starter }: DraftPlace, code: string): void {
  saveDraft(store, name, { code }, { starter });
}

/** Whether it is the starter or code of the reader's own, and not a link's. */
export function isOwnCode({ store, name, starter }: DraftPlace, code: string): boolean {
  const kept = [store.read(name), store.read(passBeside(name))];
  const versions = kept.flatMap((entry) => (entry ? [entry, ...(entry.history ?? [])] : []));
  return code === starter || versions.some((version) => version.code === code);
}

/** Called as a Run or a Check begins. */
export function keepAttempt(place: DraftPlace, code: string): void {
  if (code !== place.starter && isOwnCode(place, code))
    keepVersion(place.store, place.name, { code });
}

export function keepPass(store: ProgressStore, name: Name<'pass'>, code: string): void {
  const earlier = store.read(name);
  const at = Math.max(Date.now(), (earlier?.at ?? 0) + 1);
  // It is written even if nothing is new, as that is what has a frame report its score.
  store.write(name, earlier?.code === code ? earlier : merge(name, earlier, { at, code }));
}

/** All the reader's other code for the exercise, but for the pass that stands. */
export function earlierDrafts({ store, name, starter }: DraftPlace): EarlierDraft[] {
  const draft = store.read(name);
  const passed = latestFirst(store.read(passBeside(name))?.history ?? []).filter(
    ({ code }) => !draft?.history.some((earlier) => earlier.code === code),
  );
  return [...(draft?.history ?? []), ...passed].filter(
    ({ code }) => code !== starter && code.trim() !== '' && code !== draft?.code,
  );
}
