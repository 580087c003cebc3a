import type { JSX } from 'preact';
import { Button } from '#components/controls/Button.tsx';
import { EarlierDrafts } from './DraftList.tsx';
import type { Draft } from './use-draft.ts';

/** Reset, and the ways back to what was there before. */
export function DraftButtons({ draft }: { draft: Draft }): JSX.Element {
  const { code, starter, history, replace, linked } = draft;
  const [latest] = history;
  return (
    <>
      <Button
        look="quiet"
        icon="reset"
        disabled={code === starter}
        onClick={() => replace(starter)}
      >
        Reset
      </Button>
      {linked && (
        <Button look="quiet" icon="undo" onClick={draft.closeLink}>
          Back to my draft
        </Button>
      )}
      {!linked && latest && code === starter && (
        <Button look="quiet" icon="undo" onClick={() => replace(latest.code)}>
          Undo reset
        </Button>
      )}
      <EarlierDrafts
        drafts={history}
        onOpen={(earlier) => replace(earlier.code)}
        onDelete={draft.forget}
      />
    </>
  );
}
