import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { withHelpers } from '#grader/languages.ts';
import type { Helper } from '#grader/task.ts';
import { LIMITS, tooLong } from '#sandbox/limits.ts';
import { loaded } from '#state/edition.ts';
import { field, oneOf, type Schema } from '#state/fields.ts';
import { writeLink } from '#state/link.ts';
import { useRun } from '#components/code-player/use-run.ts';
import { Button } from '#components/controls/Button.tsx';
import { Inline } from '#components/controls/Inline.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { CodeView, type Highlighted } from '#components/editor/CodeView.tsx';
import { DraftButtons } from '#components/editor/DraftButtons.tsx';
import { useDraft } from '#components/editor/use-draft.ts';
import { CopyLink } from '#components/figure/CopyLink.tsx';
import { useFigure } from '#components/figure/use-figure.ts';
import { keepingNotice, useProgress } from '#components/progress/use-progress.ts';
import { usePrinting } from '#components/question/use-printing.ts';
import { Help } from './Help.tsx';
import type { Result } from './try-code.tsx';
import '#components/controls/controls.css';
import '#components/figure/figure.css';
import '#components/question/question.css';
import './exercise.css';

type Linked = { code: string | null };

const LINKED: Schema<Linked> = v.object({
  language: v.optional(oneOf('js')),
  code: v.pipe(
    field<string | null>(
      `text of at most ${LIMITS.codeCharacters} characters`,
      (input) => typeof input === 'string' && input.length <= LIMITS.codeCharacters,
    ),
    v.transform((code) => code?.replace(/\r\n?/g, '\n') ?? null),
  ),
});

const NO_MARKS = new Map<number, never>();

const outOfDate = ({ correct, told }: Result): string =>
  correct
    ? '**Out of date:** the code has changed since it passed. Press Check to try this version.'
    : `**Out of date:** this was before the code changed. ${told}`;

interface Props {
  id: string;
  title: string;
  hints: string[];
  starter: Highlighted;
  helpers: Helper[];
  /** For each example, a call that stands alone. */
  calls: string[];
  /** Where the cases are, which load with the first run; and the workbench. */
  address: string;
  workbench: string;
  /** The task and its examples, and the solution. */
  children?: ComponentChildren;
  solution?: ComponentChildren;
}

export default function ExerciseCard(props: Props): JSX.Element {
  const { id, title, starter, address, calls } = props;
  const progress = useProgress();
  const link = useFigure(id, { code: null }, LINKED);
  const draft = useDraft(`draft:${id}`, starter.code, { code: link.state.code, close: link.reset });
  const printing = usePrinting();
  const pass = printing ? null : progress?.read(`pass:${id}`);
  const [example, setExample] = useState(0);
  const { running, start } = useRun();
  /** The latest result, and the code that it is about. */
  const [result, setResult] = useState<Result & { code: string }>();
  const [work, wasEditing] = [useRef<HTMLDivElement>(null), useRef(false)];
  // Keystrokes can come faster than drawings.
  const typed = useRef(draft.code);
  typed.current = draft.code;

  async function tried(code: string, job: 'run' | 'check'): Promise<Result | null> {
    const refusal = tooLong(code);
    if (refusal) return { told: refusal, correct: false };
    try {
      return await start(async (runner) => {
        const { tryCode } = await loaded(import('./try-code.tsx'));
        return tryCode(runner, { address, code, job, example });
      });
    } catch (error) {
      return { told: `**Your code has not been run:** ${(error as Error).message}.` };
    }
  }

  async function attempt(job: 'run' | 'check'): Promise<void> {
    const code = typed.current;
    const outcome = await tried(code, job);
    if (!outcome) return;
    wasEditing.current = work.current!.contains(document.activeElement);
    setResult((old) => ({ player: old?.player, ...outcome, code }));
    const earlier = progress?.read(`pass:${id}`);
    if (outcome.correct && earlier?.code !== code)
      progress?.write(`pass:${id}`, { ...earlier, at: Date.now(), code });
  }

  // The first run puts the player in the editor's place, which must not drop the focus. It goes to
  // the player, for the arrow keys, unless the reader has gone on typing.
  useLayoutEffect(() => {
    const part = result?.code === draft.code ? '.player' : '.code-view > pre';
    if (wasEditing.current)
      work.current!.querySelector<HTMLElement>(part)!.focus({ preventScroll: true });
  }, [Boolean(result?.player)]);

  const editor = {
    language: 'js' as const,
    code: draft.code,
    label: `Your code for “${title}”`,
    highlighted: starter,
    onEdit: (code: string) => draft.edit((typed.current = code)),
    onRun: () => void attempt('run'),
  };
  const isStale = result !== undefined && result.code !== draft.code;
  const current = running || isStale ? undefined : result;
  const passedOtherCode = pass?.code !== undefined && pass.code !== draft.code;
  const inWorkbench = writeLink('workbench', {
    language: 'js',
    code: withHelpers('js', draft.code, props.helpers),
    call: calls[example],
  });
  const notice =
    link.notice ??
    (draft.linked && result?.code !== draft.code
      ? 'This code came from a link, and has not been run. Your own draft is safe.'
      : null) ??
    keepingNotice(progress, `draft:${id}`, `pass:${id}`);

  return (
    <section
      id={id}
      class="figure full question exercise"
      data-exercise={id}
      data-solved={Boolean(pass)}
      data-awake={progress ? true : undefined}
      aria-label={`Exercise: ${title}`}
    >
      <div class="figure-body" aria-busy={Boolean(running)}>
        <div class="exercise-brief">
          <div class="exercise-heading">
            <span class="eyebrow">
              {pass ? `Exercise · passed${passedOtherCode ? ' with other code' : ''}` : 'Exercise'}
            </span>
            <b class="exercise-title">{title}</b>
          </div>
          {props.children}
        </div>
        <div class="exercise-buttons">
          <Button icon="play" shortcut="Control+Enter" onClick={() => void attempt('run')}>
            Run
          </Button>
          {calls.length > 1 && (
            <Segmented
              label="on example"
              options={calls.map((_, index) => [index, String(index + 1)] as const)}
              value={example}
              onChange={setExample}
            />
          )}
          <Button look="primary" icon="tick" onClick={() => void attempt('check')}>
            Check
          </Button>
          {running && <Button onClick={running.stop}>Stop</Button>}
          {current?.straightened && (
            <Button onClick={() => draft.edit(current.straightened!)}>Straighten the quotes</Button>
          )}
        </div>
        {notice && (
          <p class="notice" aria-live="polite">
            {notice}
          </p>
        )}
        <div class="exercise-outcome" hidden={printing} data-stale={isStale && !running}>
          <div
            class="verdict"
            role="status"
            data-correct={current?.correct}
            data-told={Boolean(result ?? running)}
          >
            {running
              ? 'Running…'
              : result && <Inline text={isStale ? outOfDate(result) : result.told} />}
          </div>
          {!running && result?.comparison}
        </div>
        {printing && (
          <div class="code-box">
            <CodeView
              language="js"
              code={starter.code}
              highlighted={starter}
              label={title}
              marks={NO_MARKS}
            />
          </div>
        )}
        <div class="exercise-work" ref={work} hidden={printing}>
          {result?.player?.(editor) ?? (
            <div class="code-box">
              <CodeView {...editor} marks={NO_MARKS} />
            </div>
          )}
        </div>
        <Help hints={props.hints} passed={Boolean(pass)} solution={props.solution}>
          <DraftButtons draft={draft} />
          {passedOtherCode && (
            <Button look="quiet" onClick={() => draft.replace(pass.code!)}>
              Open the code that passed
            </Button>
          )}
          <CopyLink id={id} state={(): Linked => ({ code: draft.code })} schema={LINKED} />
          <a class="button quiet" href={props.workbench + inWorkbench}>
            Open in the workbench
          </a>
        </Help>
      </div>
    </section>
  );
}
