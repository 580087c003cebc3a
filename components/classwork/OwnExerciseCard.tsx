import type { JSX } from 'preact';
import type { OwnExercise } from '#classwork/assignment.ts';
import { written } from '#grader/words.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '#languages/registry.ts';
import { withBase } from '#site/address.ts';
import ExerciseCard from '#components/exercise/ExerciseCard.tsx';
import { Authored } from './Authored.tsx';

export function OwnExerciseCard({ id, own }: { id: string; own: OwnExercise }): JSX.Element {
  const { title, language, starter, name, changes, examples } = own;
  const show = (value: unknown): string => written({ language, shapes: [] }, value);
  const version = { starter: { code: starter }, hints: [], shownFor: LANGUAGES.join(' ') };
  return (
    <ExerciseCard
      {...{ id, title, examples }}
      versions={{ [language]: version }}
      address={own}
      workbench={withBase('/workbench/')}
    >
      <div class="exercise-task">
        <Authored text={own.prompt} />
        <p class="demands">
          Write it in {LANGUAGE_NAMES[language]}. {own.recursive && 'Use recursion. '}
          {changes && (
            <>
              What counts is how it leaves <code>{changes}</code>.
            </>
          )}
        </p>
      </div>
      <ol class="examples" aria-label="Examples">
        {own.cases.slice(0, examples).map(({ inputs, expected }) => (
          <li>
            <code>{`${name}(${inputs.map(show).join(', ')})`}</code>
            <code class="gives">{show(expected)}</code>
          </li>
        ))}
      </ol>
    </ExerciseCard>
  );
}
