import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withBase } from '#site/address.ts';
import { readTextFile } from '#state/files.ts';
import {
  importProgress,
  LARGEST_PROGRESS_FILE,
  LONGEST_NAME,
  readProgressFile,
  type Imported,
  type ProgressFile,
} from '#state/progress/progress-file.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Button } from '#components/controls/Button.tsx';
import { FileButton } from '#components/controls/FileButton.tsx';
import { count } from '#components/controls/words.ts';
import { ClearWork, downloadProgress } from './ClearWork.tsx';

function describeImport(file: string, { entries, unsaved, setAside }: Imported): string {
  const some = (amount: number): string => count(amount, 'entry', 'entries');
  return [
    unsaved > 0
      ? `Read ${some(entries)} from ${file}, but ${some(unsaved)} could not be stored. Keep the file.`
      : `Imported ${some(entries)} from ${file}, and kept all that was here. Where two drafts differ, the exercise shows the later, and has the other under “Earlier drafts”.`,
    setAside > 0 ? `Left out: ${some(setAside)} that the file marks as unreadable.` : '',
  ].join(' ');
}

interface Props {
  progress: ProgressStore | null;
  /** More tools for the same row. */
  children: ComponentChildren;
}

/** Export, import, print and clear. */
export function ProgressTools({ progress, children }: Props): JSX.Element {
  const [told, tell] = useState('');
  const [name, setName] = useState('');
  const [handIn, setHandIn] = useState<{ file: string; read: ProgressFile } | null>(null);
  const setAside = Object.keys(progress?.setAside() ?? {}).length;

  function merge(file: string, read: ProgressFile): void {
    setHandIn(null);
    tell(describeImport(file, importProgress(progress!, read)));
  }

  async function take(file: File): Promise<void> {
    tell('');
    setHandIn(null);
    try {
      const read = readProgressFile(await readTextFile(file, LARGEST_PROGRESS_FILE));
      if (read.handIn === undefined) merge(file.name, read);
      else setHandIn({ file: file.name, read });
    } catch (error) {
      tell(`${file.name} was not imported: ${(error as Error).message}. Nothing has changed.`);
    }
  }

  return (
    <>
      <div class="page-tools">
        <Button icon="save" onClick={() => downloadProgress(progress!, name)}>
          Export to a file
        </Button>
        <FileButton onFile={(file) => void take(file)}>Import a file</FileButton>
        <Button onClick={() => print()}>Print</Button>
        {children}
        <ClearWork
          progress={progress}
          name={name}
          label="Clear this computer"
          reach="It removes every answer, draft, pass and assignment from this browser, and the playground’s maps, which an export does not hold."
          onCleared={() => {
            setName('');
            setHandIn(null);
            tell('This browser now keeps none of your work on the book’s own pages.');
          }}
        />
      </div>
      <div role="status">
        {told && <p class="notice">{told}</p>}
        {handIn && (
          <p class="notice">
            {handIn.file} is a hand-in from {handIn.read.name || 'a student'}, and has not been
            imported. To look at a student’s work, use{' '}
            <a href={withBase('/instructors/marking/')}>the marking page</a>.{' '}
            <Button onClick={() => merge(handIn.file, handIn.read)}>It is mine: import it</Button>
          </p>
        )}
        {progress && (progress.isBlocked() || progress.isUnsaved()) && (
          <p class="notice">
            This browser’s storage is blocked or full, so your progress will not be kept once you
            leave a page.
          </p>
        )}
        {setAside > 0 && (
          <p class="notice">
            {count(setAside, 'saved entry is', 'saved entries are')} damaged, or from a newer
            edition. Nothing will be written over that data, and an export includes it.
          </p>
        )}
      </div>
      <label class="control name-field">
        Name{' '}
        <input
          type="text"
          autocomplete="name"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
    </>
  );
}
