import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES } from '#sandbox/languages.ts';
import { download, readTextFile } from '#state/files.ts';
import { climb, type Ladder, type RungStanding } from '#state/progress/climbing.ts';
import {
  exportProgress,
  importProgress,
  LARGEST_PROGRESS_FILE,
  type Imported,
} from '#state/progress/progress-file.ts';
import { standingsIn, tally, type CourseStage } from '#state/progress/standing.ts';
import { Button } from '#components/controls/Button.tsx';
import { FileButton } from '#components/controls/FileButton.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count } from '#components/controls/words.ts';
import { ExerciseCode } from './ExerciseCode.tsx';
import { inLanguages } from './in-languages.ts';
import { useProgress } from './use-progress.ts';
import './summary.css';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

function ExerciseLine(props: Omit<RungStanding, 'kind'>): JSX.Element {
  const { title, address, done, arranged, passedIn = [], at } = props;
  const unfinished = arranged ? 'shuffled lines put in order' : at > 0 && 'begun';
  return (
    <div class="summary-item" data-done={done}>
      <a href={address}>{title}</a>{' '}
      <span>{done ? `✓ passed ${inLanguages(passedIn)}, ${DATE.format(at)}` : unfinished}</span>
    </div>
  );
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

interface Props {
  course: CourseStage[];
  ladders: Ladder[];
  /** The address of the practice page. */
  practice: string;
}

export default function Summary({ course, ladders, practice }: Props): JSX.Element {
  const progress = useProgress();
  const [told, tell] = useState('');
  const [withCode, setWithCode] = useState(false);
  const rows = course.map((stage) => ({ stage, work: standingsIn(stage, progress) }));
  // An exercise that a stage sets is listed with that stage.
  const climbs = ladders
    .map((ladder) => ({ ladder, rungs: climb(ladder, progress).filter(({ stage }) => !stage) }))
    .filter(({ rungs }) => rungs.length > 0);
  const practised = climbs.flatMap(({ rungs }) => rungs);
  const all = rows.flatMap(({ work }) => work);
  const exercises = [...all.filter(({ kind }) => kind === 'exercise'), ...practised];
  const questions = all.filter(({ kind }) => kind === 'question');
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
        <b>{tally(exercises)}</b> exercises passed, and <b>{tally(questions)}</b> questions answered
        {shown > 0 && ` (${shown} by showing the answer)`}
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
              <td>{tally(work.filter(({ kind }) => kind === 'question'))}</td>
              <td>
                {work
                  .filter(({ kind }) => kind === 'exercise')
                  .map((item) => (
                    <ExerciseLine {...item} address={`${stage.address}#${item.id}`} />
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <table class="ruled">
        <thead>
          <tr>
            <th scope="col">Practice</th>
            <th scope="col">Passed</th>
            <th scope="col">Worked on, beyond the stages</th>
          </tr>
        </thead>
        <tbody>
          {climbs.map(({ ladder, rungs }) => (
            <tr>
              <th scope="row">
                <a href={`${practice}#${ladder.id}`}>{ladder.title}</a>
              </th>
              <td>{tally(rungs)}</td>
              <td>{rungs.map((rung) => rung.at > 0 && <ExerciseLine {...rung} />)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {withCode &&
        progress &&
        exercises.flatMap(({ id, title }) =>
          LANGUAGES.map((language) => <ExerciseCode {...{ id, title, language, progress }} />),
        )}
    </div>
  );
}
