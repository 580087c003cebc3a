import type { JSX } from 'preact';
import { calledOf, type Decision, type Student } from '#classwork/class-list.ts';
import { listed } from '#grader/words.ts';
import { Button } from '#components/controls/Button.tsx';

const DONE = { merge: 'Merged', split: 'Split', drop: 'Dropped' };

interface Props {
  ticked: Student[];
  decisions: Decision[];
  onDecisions: (decisions: Decision[]) => void;
}

/** Merges, splits or drops the rows that are ticked, and lists what has been done so that it can be undone. */
export function RowTools({ ticked, decisions, onDecisions }: Props): JSX.Element {
  const decide = (kind: Decision['kind']): void =>
    onDecisions([...decisions, { kind, files: ticked.map(({ files }) => files[0]!) }]);
  return (
    <div class="row-tools">
      <div class="field-row">
        <Button disabled={ticked.length < 2} onClick={() => decide('merge')}>
          Merge the ticked rows
        </Button>
        <Button
          disabled={!ticked.some(({ files }) => files.length > 1)}
          onClick={() => decide('split')}
        >
          Split the ticked rows
        </Button>
        <Button disabled={ticked.length === 0} onClick={() => decide('drop')}>
          Drop the ticked rows
        </Button>
        <small>
          Merge rows that are one student. The work in all their files then counts. Split gives each
          file a row.
        </small>
      </div>
      {decisions.map((decision) => (
        <p>
          {DONE[decision.kind]}{' '}
          {listed(decision.files.map((file) => `${calledOf(file)} (${file.file})`))}.{' '}
          <Button
            look="quiet"
            icon="undo"
            onClick={() => onDecisions(decisions.filter((other) => other !== decision))}
          >
            Undo
          </Button>
        </p>
      ))}
    </div>
  );
}
