import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readAssignmentLink, titleOf, type Assignment } from '#classwork/assignment.ts';
import {
  assignmentsIn,
  everythingIn,
  listClass,
  strays,
  type Note,
  type Student,
} from '#classwork/class-list.ts';
import { piecesOf, type Catalogue } from '#classwork/pieces.ts';
import { FILE_LIMITS } from '#classwork/read-files.ts';
import type { Checked } from '#state/fields.ts';
import { LARGEST_PROGRESS_FILE } from '#state/progress/progress-file.ts';
import { Button } from '#components/controls/Button.tsx';
import { FileButton } from '#components/controls/FileButton.tsx';
import { Select } from '#components/controls/Select.tsx';
import { useLoaded } from '#components/controls/use-loaded.ts';
import { count, number } from '#components/controls/words.ts';
import { Notes } from './Notes.tsx';
import { TextBox } from './TextBox.tsx';
import { useDropped } from './use-dropped.ts';
import type { Job } from './use-marking.ts';
import '#components/controls/controls.css';
import './classwork.css';
import './marking.css';

const EVERYTHING = 'All of the book’s work that is in the files';

function jobOf(
  students: Student[],
  set: Assignment | undefined,
  catalogue: Catalogue,
): Checked<Job & { notes: Note[] }> {
  try {
    const assignment = set ?? everythingIn(students, catalogue);
    const pieces = piecesOf(assignment, catalogue);
    if (pieces.length === 0)
      return { problem: 'the files hold no work on the book’s questions or exercises' };
    return { value: { students, assignment, pieces, notes: set ? strays(students, set) : [] } };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** It keeps nothing, and never reads or writes this browser's own progress. */
export default function Marking({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { read, isReading, isAwake, add, cancel, clear } = useDropped();
  const { students, notes } = useMemo(() => listClass(read.students), [read]);
  const found = useMemo(() => assignmentsIn(students), [students]);
  const [link, setLink] = useState('');
  const [picked, pick] = useState<string | null>(null);
  const linked = useMemo(() => (link.trim() ? readAssignmentLink(link) : null), [link]);
  const options = [
    ...found.map(
      ({ assignment, files }, at) => `${at + 1}. ${titleOf(assignment)} (${count(files, 'file')})`,
    ),
    EVERYTHING,
  ];
  const chosen = Math.max(0, options.indexOf(picked ?? ''));
  const job = useMemo(
    () =>
      linked && 'problem' in linked
        ? linked
        : jobOf(students, linked?.value ?? found[chosen]?.assignment, catalogue),
    [students, linked, chosen],
  );
  const { module, failure } = useLoaded(() => import('./Results.tsx'), students.length);
  const problem = 'problem' in job ? job.problem : failure;
  const told = [...read.notes, ...notes];

  return (
    <div id="marking" class="marking classwork" data-awake={isAwake || undefined}>
      <div class="drop-zone" data-has-files={students.length > 0}>
        <p>
          <b>Drop the hand-ins here</b>, or the zip that your course system makes of them.
        </p>
        <div class="field-row">
          <FileButton onFiles={add}>Choose files</FileButton>
          {(isReading || (students.length > 0 && !module && !failure)) && (
            <span role="status">Reading…</span>
          )}
          {isReading ? (
            <Button onClick={cancel}>Cancel</Button>
          ) : (
            students.length + told.length > 0 && <Button onClick={clear}>Start again</Button>
          )}
        </div>
        <small>
          Up to {number(FILE_LIMITS.files)} files of {LARGEST_PROGRESS_FILE / 1e6} MB each and{' '}
          {FILE_LIMITS.bytesInAll / 1e6} MB in all, in zips of up to {FILE_LIMITS.zipBytes / 1e6}{' '}
          MB. They are sent nowhere, and not kept.
        </small>
      </div>
      {students.length > 0 && (
        <div class="field-row marked-against">
          {!linked && (
            <Select label="Mark" options={options} value={options[chosen]!} onChange={pick} />
          )}
          <TextBox label="Or paste the link that you set" value={link} onChange={setLink} />
        </div>
      )}
      {students.length > 0 && 'value' in job && module ? (
        <module.Results job={job.value} notes={[...told, ...job.value.notes]} />
      ) : (
        <>
          {students.length > 0 && problem && (
            <p class="notice" role="alert">
              Nothing has been marked{linked ? ' against that link' : ''}: {problem}.
            </p>
          )}
          <div role="status">
            <Notes notes={told} />
          </div>
        </>
      )}
    </div>
  );
}
