import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Assignment } from '#classwork/assignment.ts';
import { talkToHost } from '#classwork/course-page.ts';
import type { Piece } from '#classwork/pieces.ts';
import { ClearWork } from '#components/progress/ClearWork.tsx';
import { useProgress } from '#components/progress/use-progress.ts';

/** For work inside a course page. While it is there, that page hears the score. */
export function FrameNote({
  pieces,
  assignment,
}: {
  pieces: Piece[];
  assignment: Assignment;
}): JSX.Element {
  const progress = useProgress();
  const [refusal, refuse] = useState<string | null>(null);
  useEffect(
    () => (progress ? talkToHost(progress, pieces, assignment, refuse) : undefined),
    [progress, assignment],
  );
  return (
    <div class="frame-note classwork" data-awake={progress ? true : undefined}>
      {refusal && (
        <p class="notice" role="alert">
          The work that the course page kept for you could not be opened: {refusal}.
        </p>
      )}
      <span>
        {progress?.isBlocked()
          ? 'This browser lets a frame store nothing, so hand in before you leave, unless the course page keeps your work.'
          : 'Browsers keep work in a frame apart from your progress in the book itself, so hand it in from here.'}
      </span>{' '}
      <ClearWork
        progress={progress}
        label="Clear this computer"
        look="quiet"
        reach="It removes all the work that this browser keeps for the book’s frames on this site. What the course page has kept stays there."
      />
    </div>
  );
}
