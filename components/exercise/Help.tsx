import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#components/controls/Button.tsx';
import { Inline } from '#components/controls/Inline.tsx';

interface Props {
  hints: string[];
  passed: boolean;
  solution: ComponentChildren;
  /** More tools for the same row. */
  children: ComponentChildren;
}

/** The hints, one at a time, and the solution. */
export function Help({ hints, passed, solution, children }: Props): JSX.Element {
  const [hintsShown, setHintsShown] = useState(0);
  const [solutionShown, setSolutionShown] = useState(false);
  return (
    <div class="exercise-help">
      <div class="figure-tools">
        {hints.length > 0 && (
          <Button
            look="quiet"
            disabled={hintsShown >= hints.length}
            onClick={() => setHintsShown(hintsShown + 1)}
          >
            {hintsShown === 0 ? 'Hint' : 'Another hint'}
          </Button>
        )}
        <Button
          look={passed && !solutionShown ? 'plain' : 'quiet'}
          onClick={() => setSolutionShown(!solutionShown)}
        >
          {solutionShown
            ? 'Hide the solution'
            : passed
              ? 'Compare with our solution'
              : 'Show the solution'}
        </Button>
        {children}
      </div>
      <ol class="hints" aria-live="polite">
        {hints.slice(0, hintsShown).map((hint) => (
          <li>
            <Inline text={hint} />
          </li>
        ))}
      </ol>
      <div class="solution" data-shown={solutionShown}>
        <span class="label">One solution</span>
        {solution}
      </div>
    </div>
  );
}
