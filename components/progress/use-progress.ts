import { useEffect, useState } from 'preact/hooks';
import { pageStore } from '#state/progress/page-store.ts';
import type { ProgressStore } from '#state/progress/store.ts';

/**
 * The reader's progress, which redraws its user on any change in this tab or another. It is null
 * at first, so that a widget hydrates as it was built.
 */
export function useProgress(): ProgressStore | null {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const redraw = (): void => setChanges((before) => before + 1);
    const unsubscribe = pageStore().subscribe(redraw);
    const listening = new AbortController();
    for (const event of ['storage', 'pageshow'])
      addEventListener(event, redraw, { signal: listening.signal });
    redraw();
    return () => {
      unsubscribe();
      listening.abort();
    };
  }, []);
  return changes > 0 ? pageStore() : null;
}
