import type { JSX } from 'preact';
import { download, fileNameOf } from '#state/files.ts';
import type { Name } from '#state/progress/entries.ts';
import { exportProgress } from '#state/progress/progress-file.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Button } from '#components/controls/Button.tsx';
import { useProgress } from './use-progress.ts';

export const downloadProgress = (store: ProgressStore): void =>
  download(exportProgress(store), fileNameOf([store.owner, 'swisland-progress'], 'json'));

/** What the reader should know about the keeping of these entries, if anything. */
export function KeepingNotice({ names }: { names: Name[] }): JSX.Element | null {
  const progress = useProgress();
  if (!progress) return null;
  if (names.some((name) => progress.isUnsaved(name)))
    return (
      <p class="notice" aria-live="polite">
        This browser’s storage is blocked or full, so this will not be kept once you leave.{' '}
        <Button icon="save" onClick={() => downloadProgress(progress)}>
          Export my work
        </Button>
      </p>
    );
  return names.some((name) => Object.keys(progress.setAside(name)).length > 0) ? (
    <p class="notice" aria-live="polite">
      Something saved here earlier is damaged, or is from a newer edition. It has been set aside
      unchanged, and an export of your progress includes it.
    </p>
  ) : null;
}
