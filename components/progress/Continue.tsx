import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { standingsIn, whereToContinue, type CourseStage } from '#state/progress/standing.ts';
import { useProgress } from './use-progress.ts';

/** The home page's way in. It also writes on each stage's card how much of that stage is done. */
export default function Continue({
  course,
  summary,
}: {
  course: CourseStage[];
  summary: string;
}): JSX.Element {
  const progress = useProgress();
  const next = progress && whereToContinue(course, progress);
  const standings = course.map((stage) => standingsIn(stage, progress));
  const done = standings.flat().filter((work) => work.done).length;

  // The cards are pictures drawn at build time, which Preact does not own.
  useLayoutEffect(() => {
    course.forEach(({ slug }, index) => {
      const badge = document.querySelector<HTMLElement>(`[data-progress-of="${slug}"]`)!;
      const work = standings[index]!;
      const finished = work.filter((item) => item.done).length;
      badge.hidden = work.every(({ at }) => at === 0);
      badge.dataset.complete = String(finished === work.length);
      badge.textContent =
        finished === work.length ? '✓ Done' : `${finished} of ${work.length} done`;
    });
  });

  return (
    <div class="way-in">
      <a
        class="button primary"
        href={next ? `${next.stage.address}#${next.work.id}` : course[0]?.address}
      >
        {next
          ? `Continue with stage ${next.stage.number}`
          : `Start at stage ${course[0]?.number ?? 1}`}
      </a>
      {(next ?? done > 0) && (
        <a href={summary}>
          {done} of {standings.flat().length} done
        </a>
      )}
    </div>
  );
}
