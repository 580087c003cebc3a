import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BLANK, readAssignmentLink, titleOf, type Assignment } from '#classwork/assignment.ts';
import {
  assignmentsIn,
  everythingIn,
  listClass,
  textOf,
  type Decision,
  type Note,
} from '#classwork/class-list.ts';
import { piecesOf, type Catalogue } from '#classwork/pieces.ts';
import { FILE_LIMITS } from '#classwork/read-files.ts';
import { isFirstTryOnly } from '#classwork/work.ts';
import type { Checked } from '#state/fields.ts';
import { LARGEST_PROGRESS_FILE } from '#state/progress/progress-file.ts';
import { Button } from '#components/controls/Button.tsx';
import { FileButton } from '#components/controls/FileButton.tsx';
import { Select } from '#components/controls/Select.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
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
  { students, notes }: ReturnType<typeof listClass>,
  set: Assignment | undefined,
  anyTry: boolean,
  catalogue: Catalogue,
): Checked<Job & { notes: Note[] }> {
  try {
    const marked = set ?? everythingIn(students, catalogue);
    const pieces = piecesOf(marked, catalogue);
    if (pieces.length === 0)
      return { problem: 'the files hold no work on the book’s questions or exercises' };
    const rules = { language: marked.language, anyTry: anyTry || undefined };
    return { value: { students, assignment: set, rules, pieces, notes } };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** It keeps nothing, and never reads or writes this browser's own progress. */
export default function Marking({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { read, isReading, isHydrated, add, cancel, clear } = useDropped();
  const { students } = read;
  const found = useMemo(() => assignmentsIn(students), [students]);
  const [link, setLink] = useState('');
  const linked = useMemo(() => (link.trim() ? readAssignmentLink(link) : null), [link]);
  const options = [
    ...found.map(
      ({ assignment, files }, at) => `${at + 1}. ${titleOf(assignment)} (${count(files, 'file')})`,
    ),
    EVERYTHING,
  ];
  // The first files choose what is marked. After that, only the instructor does.
  const [picked, pick] = useState<string | null>(null);
  const keys = [...found.map(({ assignment }) => textOf(assignment)), EVERYTHING];
  const chosen = Math.max(0, keys.indexOf(picked ?? ''));
  useLayoutEffect(() => pick(found.length > 0 ? keys[chosen]! : null), [found]);
  const set = linked && 'value' in linked ? linked.value : found[chosen]?.assignment;
  const [lenience, setLenience] = useState<{ of: string; anyTry: boolean }>();
  // With no assignment, nobody was told that only a first choice counts.
  const anyTry = lenience?.of === textOf(set) ? lenience.anyTry : !set || Boolean(set.anyTry);
  const [decisions, setDecisions] = useState<Decision[]>([]);
  const job = useMemo(
    () =>
      linked && 'problem' in linked
        ? linked
        : jobOf(listClass(students, set, decisions), set, anyTry, catalogue),
    [students, linked, set, anyTry, decisions],
  );
  const hasChoices =
    'value' in job && job.value.pieces.some((piece) => isFirstTryOnly(piece, BLANK));

  function startAgain(): void {
    clear();
    setDecisions([]);
  }
  const { module, failure } = useLoaded(() => import('./Results.tsx'), students.length);
  const problem = 'problem' in job ? job.problem : failure;

  return (
    <div id="marking" class="marking classwork" data-awake={isHydrated || undefined}>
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
            students.length + read.notes.length > 0 && (
              <Button onClick={startAgain}>Start again</Button>
            )
          )}
        </div>
        <small>
          Up to {number(FILE_LIMITS.files)} hand-ins of {LARGEST_PROGRESS_FILE / 1e6} MB each and{' '}
          {FILE_LIMITS.bytesInAll / 1e6} MB in all, in zips of up to {FILE_LIMITS.zipBytes / 1e6}{' '}
          MB. They are sent nowhere, and not kept.
        </small>
      </div>
      {students.length > 0 && (
        <div class="field-row marked-against">
          {!linked && (
            <Select
              label="Mark"
              options={options}
              value={options[chosen]!}
              onChange={(option) => pick(keys[options.indexOf(option)]!)}
            />
          )}
          <TextBox label="Or paste the link that you set" value={link} onChange={setLink} />
          {hasChoices && (
            <Toggle
              label="A question with choices earns its mark on any try"
              on={anyTry}
              onChange={(on) => setLenience({ of: textOf(set), anyTry: on })}
            />
          )}
        </div>
      )}
      {students.length > 0 && 'value' in job && module ? (
        <module.Results
          job={job.value}
          notes={job.value.notes}
          unread={read.notes}
          decisions={decisions}
          onDecisions={setDecisions}
        />
      ) : (
        <>
          {students.length > 0 && problem && (
            <p class="notice" role="alert">
              Nothing has been marked{linked ? ' against that link' : ''}: {problem}.
            </p>
          )}
          <div role="status">
            <Notes notes={read.notes} />
          </div>
        </>
      )}
    </div>
  );
}
