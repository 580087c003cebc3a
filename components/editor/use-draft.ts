import { useRef } from 'preact/hooks';
import { deleteVersion } from '#state/progress/save-draft.ts';
import type { EarlierDraft, Name } from '#state/progress/entries.ts';
import {
  earlierDrafts,
  editDraft,
  passBeside,
  replaceDraft,
  type DraftPlace,
} from '#state/progress/exercise-work.ts';
import { useProgress } from '#components/progress/use-progress.ts';

/** Code that came in a link. It is shown in place of the draft, and not saved until it is edited. */
interface Link {
  code: string | null;
  close: () => void;
}

export interface Draft {
  code: string;
  starter: string;
  /** Null until the card has hydrated. */
  place: DraftPlace | null;
  /** What was run, checked or written over, with the latest first. */
  history: EarlierDraft[];
  edit: (code: string) => void;
  /** Shows other code, and puts the draft in the history. */
  replace: (code: string) => void;
  forget: (earlier: EarlierDraft) => void;
  linked: boolean;
  closeLink: () => void;
}

export function useDraft(name: Name<'draft'>, starter: string, link: Link): Draft {
  const store = useProgress();
  const place = store && { store, name, starter };
  const code = link.code ?? store?.read(name)?.code ?? starter;
  // Keystrokes can come faster than drawings.
  const inEditor = useRef(code);
  inEditor.current = code;

  function show(next: string): void {
    inEditor.current = next;
    if (link.code !== null) link.close();
  }

  return {
    code,
    starter,
    place,
    history: place ? earlierDrafts(place) : [],
    edit(next) {
      if (place) editDraft(place, inEditor.current, next);
      show(next);
    },
    replace(next) {
      if (place) replaceDraft(place, next);
      show(next);
    },
    forget(earlier) {
      for (const holder of [name, passBeside(name)]) deleteVersion(store!, holder, earlier);
    },
    linked: link.code !== null,
    closeLink: link.close,
  };
}
