import type { JSX } from 'preact';
import { LANGUAGE_NAMES, type Language } from '#languages/registry.ts';
import { nameFor } from '#state/progress/entries.ts';
import type { ProgressStore } from '#state/progress/store.ts';

interface Props {
  id: string;
  title: string;
  language: Language;
  progress: ProgressStore;
}

/** The code that passed, and the draft if that is other code. */
export function ExerciseCode({ id, title, language, progress }: Props): JSX.Element | null {
  const pass = progress.read(nameFor('pass', id, language));
  const draft = progress.read(nameFor('draft', id, language))?.code;
  if (draft === undefined && pass?.code === undefined) return null;
  const standing = !pass
    ? 'It has not passed.'
    : pass.code === undefined
      ? 'The code that passed was not kept, and may have been different.'
      : 'It is not the code that passed.';
  return (
    <section>
      <h2>
        {title}, in {LANGUAGE_NAMES[language]}
      </h2>
      {pass?.code !== undefined && (
        <>
          <p>The code that passed:</p>
          <pre>{pass.code}</pre>
        </>
      )}
      {draft !== undefined && draft !== pass?.code && (
        <>
          <p>The latest draft. {standing}</p>
          <pre>{draft}</pre>
        </>
      )}
    </section>
  );
}
