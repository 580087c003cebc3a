import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ASSIGNMENT_ID, readAssignmentLink, type Assignment } from '#classwork/assignment.ts';
import { openedId } from '#classwork/opening.ts';
import { partsOf, type Catalogue, type Part } from '#classwork/pieces.ts';
import { withBase } from '#site/address.ts';
import type { Checked } from '#state/fields.ts';
import { linkedFigure } from '#state/link.ts';
import { pageStore } from '#state/progress/page-store.ts';
import { useProgress } from '#components/progress/use-progress.ts';
import { AssignmentList } from '#components/progress/AssignmentList.tsx';
import { AssignmentView } from './AssignmentView.tsx';
import '#components/controls/controls.css';
import './classwork.css';
import './assignment.css';

type Opened = Checked<{ assignment: Assignment; parts: Part[]; link: string }>;

function open(link: string, catalogue: Catalogue): Opened {
  const read = readAssignmentLink(link);
  if ('problem' in read) return read;
  try {
    const parts = partsOf(read.value, catalogue, openedId(pageStore(), read.value));
    return { value: { assignment: read.value, parts, link } };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

export default function AssignmentPage({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const progress = useProgress();
  const [opened, setOpened] = useState<Opened | null>(null);
  useEffect(() => {
    let link = '';
    function follow(): void {
      if (linkedFigure(location.hash) === ASSIGNMENT_ID)
        setOpened(open((link = location.hash), catalogue));
      // A jump within the page must not cost the reader their link.
      else if (link) history.replaceState(null, '', link);
    }
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return (
    <section
      id={ASSIGNMENT_ID}
      class="assignment"
      data-assignment
      data-awake={progress ? true : undefined}
    >
      {progress && opened && 'value' in opened ? (
        <AssignmentView key={opened.value.link} {...opened.value} progress={progress} />
      ) : (
        <div class="prose">
          <h1>Assignments</h1>
          {opened && 'problem' in opened && (
            <p class="notice" role="alert">
              This assignment could not be opened: {opened.problem}. Ask for the link again. Any
              work that you have done on it is safe.
            </p>
          )}
          <p>
            An assignment comes as a link from your instructor. It lists the work, shows how far you
            are, and makes one file to hand in. To set one, see{' '}
            <a href={withBase('/instructors/#set')}>the instructors’ page</a>.
          </p>
          <AssignmentList progress={progress} />
        </div>
      )}
    </section>
  );
}
