import type { Language } from '#sandbox/languages.ts';
import { linkedFigure } from '#state/link.ts';
import { nameFor } from '#state/progress/entries.ts';
import { carryDraft, useDraft, type Draft } from '#components/editor/use-draft.ts';
import { keepingNotice, useProgress } from '#components/progress/use-progress.ts';
import type { Program } from './presets.ts';

// A draft is one text, so that the call is kept, listed and restored with its code.
const markIn = (language: Language): string => `\n${language === 'python' ? '#' : '//'} Call: `;
const pack = ({ language, code, call }: Program): string => code + markIn(language) + call;

function unpack(language: Language, text: string): Program {
  const mark = markIn(language);
  const at = text.lastIndexOf(mark);
  return at === -1
    ? { language, code: text, call: '' }
    : { language, code: text.slice(0, at), call: text.slice(at + mark.length) };
}

export interface WorkbenchDraft {
  draft: Draft;
  /** Null if there is none, and undefined until storage has been read. */
  saved: Program | null | undefined;
  save: (program: Program) => void;
  /** Saves a program as the draft of another language. */
  carry: (program: Program) => void;
  notice: string | null;
}

/** An example, or code from a link, is shown in place of the draft, and is not saved until it is edited. */
export function useWorkbenchDraft(
  program: Program,
  show: (program: Program) => void,
): WorkbenchDraft {
  const { language } = program;
  const name = nameFor('draft', 'workbench', language);
  const progress = useProgress();
  const stored = progress?.read(name)?.code;
  const draft = useDraft(name, '', {
    code: pack(program) === stored ? null : pack(program),
    close: () => undefined,
  });
  return {
    draft: {
      ...draft,
      closeLink: () => show(unpack(language, stored ?? '')),
      replace(text) {
        draft.replace(text);
        show(unpack(language, text));
      },
    },
    saved: progress ? (stored === undefined ? null : unpack(language, stored)) : undefined,
    save(edited) {
      draft.edit(pack(edited));
      // Otherwise a reload would bring back the link in place of the work.
      if (linkedFigure(location.hash) !== null)
        history.replaceState(null, '', location.pathname + location.search);
    },
    carry: (other) =>
      carryDraft(progress, nameFor('draft', 'workbench', other.language), pack(other)),
    notice: keepingNotice(progress, name),
  };
}
