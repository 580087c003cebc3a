import { useRef } from 'preact/hooks';
import { displace } from '#state/progress/drafts.ts';
import type { EarlierDraft, Name } from '#state/progress/entries.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { useProgress } from '#components/progress/use-progress.ts';

/** Code that came in a link. It is shown in place of the draft, and not saved until it is edited. */
interface Link {
  code: string | null;
  close: () => void;
}

export interface Draft {
  code: string;
  starter: string;
  /** The reader's own draft, even while a link hides it. */
  saved: string | null;
  /** What a reset, an import, a link or another tab has displaced, with the latest first. */
  history: EarlierDraft[];
  edit: (code: string) => void;
  /** Shows other code, and puts the draft in the history. */
  replace: (code: string) => void;
  linked: boolean;
  closeLink: () => void;
}

export function useDraft(name: Name<'draft'>, starter: string, link: Link): Draft {
  const progress = useProgress();
  const saved = progress?.read(name);
  const code = link.code ?? saved?.code ?? starter;
  // Keystrokes can come faster than drawings.
  const inEditor = useRef(code);
  inEditor.current = code;
  const isWork = (draft: EarlierDraft): boolean =>
    draft.code !== starter && draft.code.trim() !== '';

  function save(code: string, typed: boolean): void {
    const next = { at: Date.now(), code };
    const stored = progress?.read(name) ?? { ...next, history: [] };
    const carriesOn = typed && stored.code === inEditor.current;
    inEditor.current = code;
    progress?.write(
      name,
      isWork(stored) && !carriesOn ? displace(stored, next) : { ...stored, ...next },
    );
    if (link.code !== null) link.close();
  }

  return {
    code,
    starter,
    saved: saved?.code ?? null,
    history: saved?.history.filter((draft) => isWork(draft) && draft.code !== saved.code) ?? [],
    edit: (next) => save(next, true),
    replace: (next) => save(next, false),
    linked: link.code !== null,
    closeLink: link.close,
  };
}

/** Makes this code another language's draft. The one that was there joins its history. */
export function carryDraft(
  progress: ProgressStore | null,
  name: Name<'draft'>,
  code: string,
): void {
  const [stored, next] = [progress?.read(name), { at: Date.now(), code }];
  progress?.write(name, stored ? displace(stored, next) : { ...next, history: [] });
}
