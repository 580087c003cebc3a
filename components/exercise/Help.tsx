import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isSolutionHidden, noteEffort } from '#state/progress/effort.ts';
import { Button } from '#components/controls/Button.tsx';
import { Inline } from '#components/controls/Inline.tsx';
import { useProgress } from '#components/progress/use-progress.ts';

interface Props {
  id: string;
  hints: string[];
  passed: boolean;
  /** An instructor's own exercise has none. */
  solution: ComponentChildren;
  /** The button for shuffled lines, which come after the hints and before the solution. */
  lines: ComponentChildren;
  /** More tools for the same row. */
  children: ComponentChildren;
}

/** The hints, one at a time, and the solution. */
export function Help({ id, hints, passed, solution, lines, children }: Props): JSX.Element {
  const [hintsShown, setHintsShown] = useState(0);
  const [solutionShown, setSolutionShown] = useState(false);
  const progress = useProgress();
  const isHidden = isSolutionHidden(progress, id);

  function showHint(): void {
    noteEffort(progress, id, (before) => ({ hints: Math.max(before.hints, hintsShown + 1) }));
    setHintsShown(hintsShown + 1);
  }

  function toggleSolution(): void {
    noteEffort(progress, id, () => ({ solution: true }));
    setSolutionShown(!solutionShown);
  }

  return (
    <div class="exercise-help">
      <div class="figure-tools">
        {hints.length > 0 && (
          <Button look="quiet" disabled={hintsShown >= hints.length} onClick={showHint}>
            {hintsShown === 0 ? 'Hint' : 'Another hint'}
          </Button>
        )}
        {lines}
        {solution && !isHidden && (
          <Button look={passed && !solutionShown ? 'plain' : 'quiet'} onClick={toggleSolution}>
            {solutionShown
              ? 'Hide the solution'
              : passed
                ? 'Compare with our solution'
                : 'Show the solution'}
          </Button>
        )}
        {children}
      </div>
      <ol class="hints" aria-live="polite">
        {hints.slice(0, hintsShown).map((hint) => (
          <li>
            <Inline text={hint} />
          </li>
        ))}
      </ol>
      {isHidden && (
        <p class="withheld">
          An assignment keeps the solution out of view, until you put that assignment away.
        </p>
      )}
      <div class="solution" data-shown={solutionShown} data-withheld={isHidden || undefined}>
        <span class="label">One solution</span>
        {solution}
      </div>
    </div>
  );
}
