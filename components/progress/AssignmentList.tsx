import type { JSX } from 'preact';
import { withBase } from '#site/address.ts';
import type { Name } from '#state/progress/entries.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Button } from '#components/controls/Button.tsx';

/** The way back to those that have been opened in this browser. */
export function AssignmentList({
  progress,
}: {
  progress: ProgressStore | null;
}): JSX.Element | null {
  const open = Object.entries(progress?.entries('assignment') ?? {})
    .filter(([, { putAway }]) => !putAway)
    .sort(([, a], [, b]) => b.at - a.at);
  if (open.length === 0) return null;
  return (
    <section class="screen-only" aria-labelledby="assignments">
      <h2 id="assignments">Your assignments</h2>
      <ul class="assignment-list">
        {open.map(([name, entry]) => (
          <li key={name}>
            <a href={withBase('/assignment/') + entry.link}>{entry.title}</a>{' '}
            <Button
              look="quiet"
              onClick={() =>
                progress!.write(name as Name<'assignment'>, { ...entry, putAway: true })
              }
            >
              Put away
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
