import type { JSX } from 'preact';
import { calledOf, type Decision, type Student } from '#classwork/class-list.ts';
import { listed } from '#grader/words.ts';
import { Button } from '#components/controls/Button.tsx';

interface Props {
  ticked: Student[];
  decisions: Decision[];
  onDecisions: (decisions: Decision[]) => void;
}

/** Merges or drops the rows that are ticked, and lists what has been done so that it can be undone. */
export function RowTools({ ticked, decisions, onDecisions }: Props): JSX.Element {
  const decide = (kind: Decision['kind']): void =>
    onDecisions([...decisions, { kind, files: ticked.map(({ files }) => files[0]!) }]);
  return (
    <div class="row-tools">
      <div class="field-row">
        <Button disabled={ticked.length < 2} onClick={() => decide('merge')}>
          Merge the ticked rows
        </Button>
        <Button disabled={ticked.length === 0} onClick={() => decide('drop')}>
          Drop the ticked rows
        </Button>
        <small>Merge rows that are one student. The work in all their files then counts.</small>
      </div>
      {decisions.map((decision) => (
        <p>
          {decision.kind === 'merge' ? 'Merged' : 'Dropped'}{' '}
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
