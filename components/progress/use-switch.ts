import { useState } from 'preact/hooks';
import { switchRecord } from '#state/progress/page-store.ts';
import { newId } from '#state/progress/records.ts';
import { BROWSER_SHELF } from '#state/shelves.ts';
import { ProgressStore } from '#state/progress/store.ts';

const REFUSED =
  'Nothing has changed, since this browser’s storage is blocked or full and cannot hold two readers’ work. Export the work that is here, and clear this computer from the progress page.';

/** Opens another reader's record or, given none, a new one. `refusal` says why it could not. */
export function useSwitch(progress: ProgressStore | null): {
  switchTo: (record?: string, owner?: string) => void;
  refusal: string | null;
} {
  const [refusal, refuse] = useState<string | null>(null);
  function switchTo(record = newId(), owner?: string): void {
    if (owner) new ProgressStore([BROWSER_SHELF], record).owner = owner;
    if (progress?.isUnsaved() || !switchRecord(record)) refuse(REFUSED);
  }
  return { switchTo, refusal };
}
