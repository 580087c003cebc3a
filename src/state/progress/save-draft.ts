// Writes a draft to a reader's record, and keeps whatever that would displace.
import { isSameVersion, withCopy, type Version } from './drafts.ts';
import type { Name } from './entries.ts';
import type { ProgressStore } from './store.ts';

/** Keeps a version that is being run or checked, so that no later edit can take it away. */
export function keepVersion(store: ProgressStore, name: Name<'draft'>, version: Version): void {
  const next = { ...version, at: Date.now() };
  const stored = store.read(name) ?? { ...next, history: [] };
  store.write(name, withCopy(stored, next));
}

/**
 * Saves `next` as the draft. `typedOver` is what the editor held, if `next` was typed into that.
 * The stored draft joins the history unless the reader is only typing on in it.
 */
export function saveDraft(
  store: ProgressStore,
  name: Name<'draft'>,
  next: Version,
  { starter = '', typedOver }: { starter?: string; typedOver?: Version | undefined } = {},
): void {
  const stored = store.read(name) ?? { code: '', at: 0, history: [] };
  const isWork = stored.code !== starter && stored.code.trim() !== '';
  const carriesOn = isSameVersion(stored, typedOver ?? next);
  const kept = isWork && !carriesOn ? withCopy(stored) : stored;
  store.write(name, { ...kept, ...next, at: Date.now() });
}

export function deleteVersion(store: ProgressStore, name: Name, version: Version): void {
  const stored = store.read(name as Name<'draft'>);
  if (!stored?.history) return;
  const history = stored.history.filter((earlier) => !isSameVersion(earlier, version));
  store.write(name, { ...stored, history });
}
