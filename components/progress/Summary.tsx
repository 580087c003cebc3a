import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES } from '#sandbox/languages.ts';
import { download, readTextFile } from '#state/files.ts';
import {
  exportProgress,
  importProgress,
  LARGEST_PROGRESS_FILE,
  type Imported,
} from '#state/progress/progress-file.ts';
import { standingsIn, type CourseStage, type Standing } from '#state/progress/standing.ts';
import { Button } from '#components/controls/Button.tsx';
import { FileButton } from '#components/controls/FileButton.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count } from '#components/controls/words.ts';
import { ExerciseCode } from './ExerciseCode.tsx';
import { inLanguages } from './in-languages.ts';
import { useProgress } from './use-progress.ts';
import './summary.css';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

function tally(work: Standing[], kind: Standing['kind']): string {
  const ofKind = work.filter((item) => item.kind === kind);
  return `${ofKind.filter(({ done }) => done).length} of ${ofKind.length}`;
}

function describeImport(file: string, { entries, unsaved, setAside }: Imported): string {
  const some = (amount: number): string => count(amount, 'entry', 'entries');
  return [
    unsaved > 0
      ? `Read ${some(entries)} from ${file}, but ${some(unsaved)} could not be stored. Keep the file.`
      : `Imported ${some(entries)} from ${file}, and kept all that was here. Where two drafts differ, the exercise shows the later, and has the other under “Earlier drafts”.`,
    setAside > 0 ? `Left out: ${some(setAside)} that the file marks as unreadable.` : '',
  ].join(' ');
}

export default function Summary({ course }: { course: CourseStage[] }): JSX.Element {
  const progress = useProgress();
  const [told, tell] = useState('');
  const [withCode, setWithCode] = useState(false);
  const rows = course.map((stage) => ({ stage, work: standingsIn(stage, progress) }));
  const all = rows.flatMap(({ work }) => work);
  const shown = all.filter((work) => work.shown).length;
  const setAside = Object.keys(progress?.setAside() ?? {}).length;

  async function take(file: File): Promise<void> {
    try {
      const text = await readTextFile(file, LARGEST_PROGRESS_FILE);
      tell(describeImport(file.name, importProgress(progress!, text)));
    } catch (error) {
      tell(`${file.name} was not imported: ${(error as Error).message}. Nothing has changed.`);
    }
  }

  return (
    <div class="summary" data-awake={progress ? true : undefined}>
      <div class="page-tools">
        <Button
          icon="save"
          onClick={() => download(exportProgress(progress!), 'swisland-progress.json')}
        >
          Export to a file
        </Button>
        <FileButton onFile={(file) => void take(file)}>Import a file</FileButton>
        <Button onClick={() => print()}>Print</Button>
        <Toggle label="Include my code" on={withCode} onChange={setWithCode} />
      </div>
      <div role="status">
        {told && <p class="notice">{told}</p>}
        {progress && (progress.isBlocked() || progress.isUnsaved()) && (
          <p class="notice">
            This browser’s storage is blocked or full, so your progress will not be kept once you
            leave a page.
          </p>
        )}
        {setAside > 0 && (
          <p class="notice">
            {count(setAside, 'saved entry is', 'saved entries are')} damaged, or from a newer
            edition. Nothing will be written over that data, and an export includes it.
          </p>
        )}
      </div>
      <label class="control name-field">
        Name <input type="text" autocomplete="name" />
      </label>
      <p>
        <b>{tally(all, 'exercise')}</b> exercises passed, and <b>{tally(all, 'question')}</b>{' '}
        questions answered{shown > 0 && ` (${shown} by showing the answer)`}
        {progress && `, on ${DATE.format()}`}.
      </p>
      <table class="ruled">
        <thead>
          <tr>
            <th scope="col">Stage</th>
            <th scope="col">Questions</th>
            <th scope="col">Exercises</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ stage, work }) => (
            <tr>
              <th scope="row">
                <a href={stage.address}>
                  {stage.number}. {stage.title}
                </a>
              </th>
              <td>{tally(work, 'question')}</td>
              <td>
                {work
                  .filter(({ kind }) => kind === 'exercise')
                  .map(({ id, title, done, passedIn = [], at }) => (
                    <div class="summary-item" data-done={done}>
                      <a href={`${stage.address}#${id}`}>{title}</a>{' '}
                      <span>
                        {done
                          ? `✓ passed ${inLanguages(passedIn)}, ${DATE.format(at)}`
                          : at > 0
                            ? 'begun'
                            : ''}
                      </span>
                    </div>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {withCode &&
        progress &&
        all
          .filter(({ kind }) => kind === 'exercise')
          .flatMap(({ id, title }) =>
            LANGUAGES.map((language) => <ExerciseCode {...{ id, title, language, progress }} />),
          )}
    </div>
  );
}
