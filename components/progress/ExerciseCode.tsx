import type { JSX } from 'preact';
import type { ProgressStore } from '#state/progress/store.ts';

interface Props {
  id: string;
  title: string;
  progress: ProgressStore;
}

/** The code that passed, and the draft if that is other code. */
export function ExerciseCode({ id, title, progress }: Props): JSX.Element | null {
  const pass = progress.read(`pass:${id}`);
  const draft = progress.read(`draft:${id}`)?.code;
  if (draft === undefined && pass?.code === undefined) return null;
  const standing = !pass
    ? 'It has not passed.'
    : pass.code === undefined
      ? 'The code that passed was not kept, and may have been different.'
      : 'It is not the code that passed.';
  return (
    <section>
      <h2>{title}</h2>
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
