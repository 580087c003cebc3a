import type { JSX } from 'preact';
import type { Replay } from '#recording/replay.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';

/** The latest lines. Earlier ones are a few steps back. */
const MOST_LINES = 200;

export function ConsolePane({
  replay,
  step,
  seek,
}: {
  replay: Replay;
  step: number;
  seek: (step: number) => void;
}): JSX.Element {
  const printed = replay.outputAt(step);
  return (
    <Pane name="log" title="Console" aside={count(printed.length, 'line')}>
      <div
        class="scroller console-lines"
        tabIndex={0}
        role="group"
        aria-label="What has been printed"
      >
        <div>
          {printed.slice(-MOST_LINES).map((line) => (
            <samp data-now={line.step === step} onClick={() => seek(line.step)}>
              {line.text}
            </samp>
          ))}
        </div>
      </div>
    </Pane>
  );
}
