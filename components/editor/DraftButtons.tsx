import type { JSX } from 'preact';
import { DRAFTS_KEPT } from '#state/progress/drafts.ts';
import { Button } from '#components/controls/Button.tsx';
import { Popover } from '#components/controls/Popover.tsx';
import type { Draft } from './use-draft.ts';
import './drafts.css';

const timeOf = (at: number | undefined): string =>
  at === undefined
    ? 'Undated'
    : new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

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
      <EarlierDrafts draft={draft} />
    </>
  );
}

export function EarlierDrafts({
  draft: { history, replace },
}: {
  draft: Draft;
}): JSX.Element | false {
  return (
    history.length > 0 && (
      <Popover label="Earlier drafts" look="quiet">
        {(close) => (
          <div class="drafts">
            <p>
              Opening one puts your present draft in this list. Past {DRAFTS_KEPT}, the oldest makes
              way.
            </p>
            <ol>
              {history.map((earlier) => (
                <li>
                  <b>{timeOf(earlier.at)}</b>
                  <Button
                    onClick={() => {
                      close();
                      replace(earlier.code);
                    }}
                  >
                    Open
                  </Button>
                  <pre>{earlier.code.trimEnd()}</pre>
                </li>
              ))}
            </ol>
          </div>
        )}
      </Popover>
    )
  );
}
