import { useEffect, useState } from 'preact/hooks';
import { lentStore } from '#state/host.ts';
import type { Name } from '#state/progress/entries.ts';
import { askToKeepStorage } from '#state/progress/persistence.ts';
import { ProgressStore } from '#state/progress/store.ts';

const store = lentStore() ?? new ProgressStore(() => localStorage);

// Firefox puts the request to the reader, so it waits until there is something to keep.
const stopAsking = store.subscribe(() => {
  stopAsking();
  askToKeepStorage();
});

/**
 * The reader's progress, which redraws its user on any change in this tab or another. It is null
 * at first, so that a widget hydrates as it was built.
 */
export function useProgress(): ProgressStore | null {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const redraw = (): void => setChanges((before) => before + 1);
    const unsubscribe = store.subscribe(redraw);
    const listening = new AbortController();
    for (const event of ['storage', 'pageshow'])
      addEventListener(event, redraw, { signal: listening.signal });
    redraw();
    return () => {
      unsubscribe();
      listening.abort();
    };
  }, []);
  return changes > 0 ? store : null;
}

/** What the reader should know about the keeping of these entries, if anything. */
export function keepingNotice(progress: ProgressStore | null, ...names: Name[]): string | null {
  if (names.some((name) => progress?.isUnsaved(name)))
    return 'This browser’s storage is blocked or full, so this will not be kept once you leave the page.';
  return names.some((name) => progress && Object.keys(progress.setAside(name)).length > 0)
    ? 'Something saved here earlier is damaged, or is from a newer edition. It has been set aside unchanged, and an export of your progress includes it.'
    : null;
}
