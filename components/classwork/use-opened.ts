import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Assignment } from '#classwork/assignment.ts';
import { askAnew, noteOpened, openedName } from '#classwork/opening.ts';
import type { Piece } from '#classwork/pieces.ts';
import { isFramed } from '#state/host.ts';
import type { ProgressStore } from '#state/progress/store.ts';

/** `seed` is this student's own. `note` notes the assignment again, after the computer was cleared. */
export function useOpened(
  progress: ProgressStore | null,
  assignment: Assignment,
  pieces: Piece[],
): { seed: number; note: () => void } {
  const opened = progress?.read(openedName(progress, assignment));
  // A computer that is cleared while this is open has a new student, who gets new drills.
  const fresh = useMemo(() => crypto.getRandomValues(new Uint32Array(1))[0]!, [!opened]);

  function note(): void {
    if (!progress) return;
    // All that a frame holds was done for the assignment.
    if (!isFramed()) askAnew(progress, assignment, pieces);
    noteOpened(progress, assignment, pieces, { at: Date.now(), seed: fresh });
  }
  // A frame moves from record to record, and its note is in memory until there is work to keep.
  useLayoutEffect(note, [
    progress,
    isFramed() && !progress?.isInBrowser && !opened,
    progress?.record,
  ]);
  return { seed: opened?.seed ?? fresh, note };
}
