import type { JSX } from 'preact';
import type { EarlierDraft } from '#state/progress/entries.ts';
import { Button } from '#components/controls/Button.tsx';
import { DeleteButton } from '#components/controls/DeleteButton.tsx';
import { Popover } from '#components/controls/Popover.tsx';
import { dateAndTime } from '#components/controls/words.ts';
import './drafts.css';

interface Props {
  drafts: EarlierDraft[];
  onOpen: (draft: EarlierDraft) => void;
  onDelete: (draft: EarlierDraft) => void;
}

export function DraftList({ drafts, onOpen, onDelete }: Props): JSX.Element {
  return (
    <ol>
      {drafts.map((draft) => (
        <li key={draft.code + (draft.call ?? '')}>
          <b>{draft.at ? dateAndTime(draft.at) : 'Undated'}</b>
          <DeleteButton onDelete={() => onDelete(draft)} />
          <Button onClick={() => onOpen(draft)}>Open</Button>
          <pre>{draft.code.trimEnd()}</pre>
          {draft.call && <pre>{draft.call}</pre>}
        </li>
      ))}
    </ol>
  );
}

export function EarlierDrafts({ drafts, onOpen, onDelete }: Props): JSX.Element | false {
  return (
    drafts.length > 0 && (
      <Popover label="Earlier drafts" look="quiet">
        {(close) => (
          <div class="drafts">
            <p>
              Code that you ran, checked or wrote over stays here until you delete it. Opening a
              draft puts your present one in this list.
            </p>
            <DraftList
              {...{ drafts, onDelete }}
              onOpen={(draft) => {
                close();
                onOpen(draft);
              }}
            />
          </div>
        )}
      </Popover>
    )
  );
}
