import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download, fileNameOf } from '#state/files.ts';
import { forgetMaps } from '#state/kept-maps.ts';
import { exportProgress } from '#state/progress/progress-file.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Button } from '#components/controls/Button.tsx';
import { Popover } from '#components/controls/Popover.tsx';
import '#components/figure/figure.css';

export const downloadProgress = (progress: ProgressStore, name: string): void =>
  download(exportProgress(progress, name), fileNameOf([name, 'swisland-progress'], 'json'));

interface Props {
  progress: ProgressStore | null;
  /** Whose work it is, for the export. */
  name?: string;
  label: string;
  look?: 'plain' | 'quiet';
  /** What the reader should know of what goes, and what stays. */
  reach: string;
  onCleared?: () => void;
}

/** Clears a shared computer, after offering an export. */
export function ClearWork({
  progress,
  name = '',
  label,
  look = 'plain',
  reach,
  onCleared,
}: Props): JSX.Element {
  const [hasExported, setExported] = useState(false);
  return (
    <Popover label={label} look={look}>
      {(close) => (
        <div>
          <p>
            <b>This cannot be undone.</b> {reach} Export your work first, if you want to go on with
            it elsewhere.
          </p>
          <Button
            look={hasExported ? 'plain' : 'primary'}
            icon="save"
            onClick={() => {
              downloadProgress(progress!, name);
              setExported(true);
            }}
          >
            Export first
          </Button>{' '}
          <Button
            onClick={() => {
              if (!progress!.isBlocked()) forgetMaps(localStorage);
              progress!.clear();
              setExported(false);
              close();
              onCleared?.();
            }}
          >
            Clear it all
          </Button>{' '}
          <Button look="quiet" onClick={close}>
            Keep it
          </Button>
        </div>
      )}
    </Popover>
  );
}
