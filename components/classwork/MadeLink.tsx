import type { JSX } from 'preact';
import type { Assignment } from '#classwork/assignment.ts';
import { withBase } from '#site/address.ts';
import { ShareLink } from './ShareLink.tsx';

export function MadeLink({ assignment }: { assignment: Assignment }): JSX.Element {
  return (
    <>
      <ShareLink assignment={assignment} />
      <small>
        Keep the link, as it is stored nowhere else. Give it out as it is, or add it to a longer
        assignment on{' '}
        <a href={withBase('/instructors/#set')} target="_blank">
          the instructors’ page
        </a>
        .
      </small>
    </>
  );
}
