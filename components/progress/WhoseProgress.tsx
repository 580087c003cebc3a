import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '#state/progress/entries.ts';
import { isSameName } from '#state/progress/records.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Button } from '#components/controls/Button.tsx';
import { NameClash } from './NameClash.tsx';
import { OtherRecords, otherRecords } from './OtherRecords.tsx';
import { useSwitch } from './use-switch.ts';

/** The reader's name, and the way to another reader's record. */
export function WhoseProgress({ progress }: { progress: ProgressStore | null }): JSX.Element {
  const owner = progress?.owner ?? '';
  // A first name is stored as it is typed. One that takes another's place waits to be confirmed.
  const [typed, setTyped] = useState<{ name: string; isFirst: boolean } | null>(null);
  const { switchTo, refusal } = useSwitch(progress);
  const others = progress ? otherRecords(progress) : [];
  const clashes = typed !== null && !typed.isFirst && !isSameName(typed.name, owner);

  function type(name: string): void {
    const isFirst = typed?.isFirst ?? owner === '';
    setTyped({ name, isFirst });
    if (progress && (isFirst || isSameName(name, owner))) progress.owner = name;
  }

  function correct(): void {
    progress!.owner = typed!.name;
    setTyped(null);
  }

  return (
    <>
      <label class="control name-field">
        Name{' '}
        <input
          type="text"
          autocomplete="name"
          maxLength={LONGEST_NAME}
          value={typed?.name ?? owner}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={() => clashes || setTyped(null)}
        />
      </label>
      {clashes && (
        <NameClash onNewReader={() => switchTo(undefined, typed.name)} onCorrect={correct}>
          This is the work of <b>{owner}</b>.
        </NameClash>
      )}
      <div class="screen-only sharing">
        Is someone else going to use this computer?{' '}
        <Button look="quiet" onClick={() => switchTo()}>
          Start afresh, and keep this work
        </Button>
        {refusal && (
          <p class="notice" role="alert">
            {refusal}
          </p>
        )}
        {others.length > 0 && <OtherRecords records={others} onOpen={switchTo} />}
      </div>
    </>
  );
}
