import { linkedFigure } from '#state/link.ts';
import { useDraft, type Draft } from '#components/editor/use-draft.ts';
import { keepingNotice, useProgress } from '#components/progress/use-progress.ts';
import type { CodeAndCall } from './presets.ts';

const NAME = 'draft:workbench';

// A draft is one text, so that the call is kept, listed and restored with its code.
const MARK = '\n// Call: ';
const pack = ({ code, call }: CodeAndCall): string => code + MARK + call;

function unpack(text: string): CodeAndCall {
  const at = text.lastIndexOf(MARK);
  return at === -1
    ? { code: text, call: '' }
    : { code: text.slice(0, at), call: text.slice(at + MARK.length) };
}

export interface WorkbenchDraft {
  draft: Draft;
  /** Null if there is none, and undefined until storage has been read. */
  saved: CodeAndCall | null | undefined;
  save: (program: CodeAndCall) => void;
  notice: string | null;
}

/** An example, or code from a link, is shown in place of the draft, and is not saved until it is edited. */
export function useWorkbenchDraft(
  program: CodeAndCall,
  show: (program: CodeAndCall) => void,
): WorkbenchDraft {
  const progress = useProgress();
  const stored = progress?.read(NAME)?.code;
  const draft = useDraft(NAME, '', {
    code: pack(program) === stored ? null : pack(program),
    close: () => undefined,
  });
  return {
    draft: {
      ...draft,
      closeLink: () => show(unpack(stored ?? '')),
      replace(text) {
        draft.replace(text);
        show(unpack(text));
      },
    },
    saved: progress ? (stored === undefined ? null : unpack(stored)) : undefined,
    save(edited) {
      draft.edit(pack(edited));
      // Otherwise a reload would bring back the link in place of the work.
      if (linkedFigure(location.hash) !== null)
        history.replaceState(null, '', location.pathname + location.search);
    },
    notice: keepingNotice(progress, NAME),
  };
}
