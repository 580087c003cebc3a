// Under an exercise or a question in a course page. To the hand-in, it is an assignment of one item.
import { render, type JSX } from 'preact';
import { BLANK, type Assignment } from '#classwork/assignment.ts';
import type { Piece } from '#classwork/pieces.ts';
import { useProgress } from '#components/progress/use-progress.ts';
import { FrameNote, useCoursePage } from './FrameNote.tsx';
import { HandInForm } from './HandInForm.tsx';
import { useOpened } from './use-opened.ts';

function FrameTools({
  pieces,
  assignment,
}: {
  pieces: Piece[];
  assignment: Assignment;
}): JSX.Element {
  const progress = useProgress();
  const { seed } = useOpened(progress, assignment, pieces);
  const framed = useCoursePage(progress, pieces, assignment);
  return (
    <div class="frame-tools classwork">
      <FrameNote {...{ framed, pieces }} />
      <details>
        <summary>Hand in</summary>
        {progress && (
          <HandInForm
            {...{ assignment, pieces, progress, seed }}
            onNewStudent={framed?.newStudent}
          />
        )}
      </details>
    </div>
  );
}

export function showFrameTools({ id, dataset }: HTMLElement, holder: HTMLElement): void {
  const slug = document.querySelector<HTMLElement>('[data-stage]')?.dataset.stage ?? '';
  const title =
    document.querySelector(`#${id} .exercise-title`)?.textContent ?? id.replaceAll('-', ' ');
  const [piece, item] = dataset.exercise
    ? ([
        { kind: 'exercise', id, title },
        { kind: 'exercise', id },
      ] as const)
    : ([
        { kind: 'question', id: `${slug}/${id}`, title, isChoice: dataset.question === 'choice' },
        { kind: 'question', slug, id },
      ] as const);
  render(<FrameTools pieces={[piece]} assignment={{ ...BLANK, title, items: [item] }} />, holder);
}
