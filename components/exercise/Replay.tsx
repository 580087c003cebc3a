import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { written } from '#grader/judges.ts';
import type { Case, Ending, Step, Task } from '#grader/protocol.ts';
import { Player } from '#components/player/Player.tsx';
import type { PaneName } from '#components/player/program.ts';
import { finished, recordWhole } from '#components/player/use-trace.ts';
import type { Playhead } from '#components/player/use-transport.ts';
import { callText } from './call-text.ts';
import { CasePicture } from './CasePicture.tsx';
import { highlightLines } from '#components/editor/highlight.ts';
import { LEARNER, LEARNER_SOURCE, lineLabel, oceanAfter } from './learner-program.tsx';

const LONGEST_ANSWER = 160;

interface Props {
  task: Task;
  code: string;
  wanted: Case;
  steps: Step[];
  ending: Ending;
}

function Listing({ code }: { code: string }): JSX.Element {
  return (
    <div data-source={LEARNER_SOURCE}>
      <pre class="astro-code numbered">
        <code>
          {highlightLines(code.trimEnd()).map((tokens, index) => (
            <span
              class="line"
              data-labels={lineLabel(index + 1)}
              style={{ '--indent': /^ */.exec(tokens[0]?.[0] ?? '')![0].length }}
            >
              <i aria-hidden="true">{index + 1}</i>
              {tokens.map(([text, classes]) => (
                <span class={classes}>{text}</span>
              ))}
            </span>
          ))}
        </code>
      </pre>
    </div>
  );
}

function Comparison({
  task,
  wanted: { inputs, expected, expectedOcean },
  steps,
  ending,
}: Props): JSX.Element {
  const returned = ending.kind === 'returned' ? ending : null;
  const shorten = (text: string): string =>
    text.length > LONGEST_ANSWER ? `${text.slice(0, LONGEST_ANSWER)}…` : text;
  const inWords = task.result !== 'ocean';
  const isOneOfMany = ['island', 'sandbar'].includes(task.judge) && expected === true;
  return (
    <div class="comparison">
      <div>
        <span class="label">The case</span>
        <CasePicture inputs={inputs} />
        <code>{callText(task.call, inputs)}</code>
      </div>
      <div>
        <span class="label">{isOneOfMany ? 'Expected, for example' : 'Expected'}</span>
        <CasePicture inputs={inputs} value={expected} ocean={expectedOcean} />
        {inWords && <code>{shorten(written(expected))}</code>}
      </div>
      <div>
        <span class="label">Yours</span>
        <CasePicture
          inputs={inputs}
          value={returned?.value}
          ocean={inputs.ocean && oceanAfter(inputs.ocean, steps)}
        />
        {(inWords || !returned) && <code>{returned?.shown ?? 'no answer'}</code>}
      </div>
    </div>
  );
}

/** Expected beside actual, and the run in the same player as the book's own code. */
export function Replay(props: Props): JSX.Element {
  const { task, code, wanted, steps, ending } = props;
  const run = useMemo(
    () => ({ call: callText(task.call, wanted.inputs), inputs: wanted.inputs, steps, ending }),
    [],
  );
  const status = useMemo(() => finished(recordWhole(LEARNER, run)), []);
  const prints = steps.some(({ kind }) => kind === 'log');
  // What went wrong, and what was printed, are to be seen at the end.
  const [playhead, setPlayhead] = useState<Playhead>({
    step: ending.kind === 'returned' && !prints ? 0 : 'end',
    speed: 5,
  });
  const listing = useMemo(() => <Listing code={code} />, []);
  const panes: PaneName[] = [
    ...(wanted.inputs.ocean ? ['board' as const] : []),
    'code',
    'stack',
    'tree',
    ...(prints ? ['log' as const] : []),
  ];
  return (
    <>
      {task.judge !== 'secret' && <Comparison {...props} />}
      <Player
        {...{ status, playhead, panes }}
        program={LEARNER}
        settings={run}
        onPlayhead={(change) => setPlayhead((old) => ({ ...old, ...change }))}
        pace="lines"
        code={listing}
        input={() => ({})}
      />
    </>
  );
}
