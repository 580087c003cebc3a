import type { JSX } from 'preact';
import type { Trials } from '#worker/protocol.ts';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import { number } from '#components/controls/words.ts';
import type { Experiment } from './use-experiment.ts';
import './charts.css';

interface Props {
  experiment: Experiment;
  /** A sentence that sums up the results so far. */
  finding: string;
  /** How many runs the button asks for. */
  batch: number;
  onChange: (change: Partial<Trials>) => void;
}

/** An experiment's summary sentence, its button to start or cancel, and its progress bar. */
export function ExperimentBar({
  experiment: { tally, running, error },
  finding,
  batch,
  onChange,
}: Props): JSX.Element {
  const again = tally.runs > 0 || error !== null;
  const start = (): void => onChange({ runs: batch, ...(again && { randomSeed: rollSeed() }) });
  return (
    <>
      <Narration text={error ?? finding} muted={running} />
      <div class="experiment" aria-busy={running}>
        <Button
          shortcut="PageDown"
          look={running ? 'plain' : 'primary'}
          icon={running ? 'cross' : 'play'}
          onClick={running ? () => onChange({ runs: tally.runs }) : start}
        >
          {running ? 'Cancel' : again ? 'Run afresh' : `Run ${number(batch)}`}
        </Button>
        <progress aria-label="Runs done" value={tally.runs} max={batch} />
        <span aria-hidden="true">
          {number(tally.runs)} / {number(batch)}
        </span>
      </div>
    </>
  );
}
