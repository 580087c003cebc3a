// Which language a card is in, and whose code it shows: the reader's draft, or a link's.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { BOOK_LANGUAGE, type Language } from '#languages/registry.ts';
import { LIMITS } from '#sandbox/limits.ts';
import { otherLanguage } from '#languages/recognise.ts';
import { field, oneOf, type Schema } from '#state/fields.ts';
import { setLanguage } from '#state/language.ts';
import { saveDraft } from '#state/progress/save-draft.ts';
import { nameFor } from '#state/progress/entries.ts';
import { useLanguage } from '#components/controls/use-language.ts';
import type { Highlighted } from '#components/editor/CodeView.tsx';
import { useDraft, type Draft } from '#components/editor/use-draft.ts';
import { useFigure } from '#components/figure/use-figure.ts';
import { useProgress } from '#components/progress/use-progress.ts';
import type { Line } from './lines/arrangement.ts';

export type Linked = { language: Language; code: string | null };

/** What the card has of the exercise in each language that it is written in. */
export type CardVersions = Partial<Record<Language, CardVersion>>;

interface CardVersion {
  starter: Highlighted;
  hints: string[];
  /** The solution's lines, shuffled. */
  lines?: Line[];
  /** The settings of the switch that show it, as `data-only` takes them. */
  shownFor: string;
}

export interface ExerciseCode {
  language: Language;
  /** Set while a link has the card in another language than the switch would. */
  fromLink: { usual: Language; leave: () => void } | null;
  draft: Draft;
  /** Takes the code to another language, and the book with it. */
  moveTo: (language: Language, anchor: Element | null) => void;
  schema: Schema<Linked>;
  linkNotice: string | null;
}

const CODE = v.pipe(
  field<string | null>(
    `text of at most ${LIMITS.codeCharacters} characters`,
    (input) => typeof input === 'string' && input.length <= LIMITS.codeCharacters,
  ),
  v.transform((code) => code?.replace(/\r\n?/g, '\n') ?? null),
);

export function useExerciseCode(id: string, versions: CardVersions): ExerciseCode {
  const progress = useProgress();
  const schema = useMemo(
    () => v.object({ language: oneOf(...(Object.keys(versions) as Language[])), code: CODE }),
    [],
  );
  const link = useFigure<Linked>(id, { language: BOOK_LANGUAGE, code: null }, schema);
  const chosen = useLanguage() ?? BOOK_LANGUAGE;
  const usual = versions[chosen] ? chosen : (Object.keys(versions)[0] as Language);
  // Linked code that is edited becomes a draft, which must not vanish from under the reader's hands.
  const [kept, keep] = useState<Language | null>(null);
  useLayoutEffect(() => keep(null), [chosen]);
  const language = link.state.code === null ? (kept ?? usual) : link.state.language;

  const draft = useDraft(nameFor('draft', id, language), versions[language]!.starter.code, {
    code: link.state.code,
    close() {
      keep(language);
      link.reset();
    },
  });

  // A paste of another language takes the place of the draft, which comes back if the paste moves on.
  const beforePaste = useRef<Partial<Record<Language, string>>>({});
  if (!draft.linked && draft.code.trim() !== '' && !otherLanguage(draft.code, language))
    beforePaste.current[language] = draft.code;

  function leave(): void {
    keep(null);
    link.reset();
  }

  function moveTo(other: Language, anchor: Element | null): void {
    saveDraft(progress!, nameFor('draft', id, other), { code: draft.code });
    if (!draft.linked) draft.replace(beforePaste.current[language] ?? draft.starter);
    leave();
    setLanguage(other, anchor);
  }

  return {
    language,
    fromLink: language === usual ? null : { usual, leave },
    draft: { ...draft, closeLink: leave },
    moveTo,
    schema,
    linkNotice: link.notice,
  };
}
