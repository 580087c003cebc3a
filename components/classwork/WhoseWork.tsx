import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Piece } from '#classwork/pieces.ts';
import { workOn } from '#classwork/work.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Button } from '#components/controls/Button.tsx';
import { dateAndTime } from '#components/controls/words.ts';
import { lastWorked, OtherRecords, otherRecords } from '#components/progress/OtherRecords.tsx';

interface Props {
  progress: ProgressStore;
  pieces: Piece[];
  /** Without a record, it starts a new one. */
  onSwitch: (record?: string) => void;
}

/** Says whose work is open, and lets another student at the same computer have their own. */
export function WhoseWork({ progress, pieces, onSwitch }: Props): JSX.Element | null {
  // Work that is done while this page is open needs no question about it.
  const [foundAt] = useState(() => lastWorked(workOn(pieces, progress.entries())));
  const { owner } = progress;
  const others = otherRecords(progress);
  if (owner === '' && foundAt === 0 && others.length === 0) return null;
  return (
    <div class="notice whose-work classwork">
      {owner ? (
        <>
          This is the work of <b>{owner}</b>. Is that someone else?
        </>
      ) : foundAt > 0 ? (
        `This browser holds work on this assignment from ${dateAndTime(foundAt)}, with no name on it. Is it someone else’s?`
      ) : (
        'Your work is kept apart from the other work in this browser.'
      )}{' '}
      {(owner !== '' || foundAt > 0) && <Button onClick={() => onSwitch()}>Start afresh</Button>}
      {others.length > 0 && <OtherRecords records={others} onOpen={onSwitch} />}
    </div>
  );
}
