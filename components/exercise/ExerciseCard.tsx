import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { LIMITS } from '#grader/limits.ts';
import { loaded } from '#state/edition.ts';
import { field } from '#state/fields.ts';
import { Button } from '#components/controls/Button.tsx';
import { CopyLink } from '#components/figure/CopyLink.tsx';
import { useFigure } from '#components/figure/use-figure.ts';
import { Inline } from '#components/controls/Inline.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { number } from '#components/controls/words.ts';
import { keepingNotice, useProgress } from '#components/progress/use-progress.ts';
import { usePrinting } from '#components/question/use-printing.ts';
import { CodeEditor } from '#components/editor/CodeEditor.tsx';
import { DraftButtons } from '#components/editor/DraftButtons.tsx';
import { useDraft } from '#components/editor/use-draft.ts';
import '#components/controls/controls.css';
import '#components/figure/figure.css';
import '#components/question/question.css';
import './exercise.css';

const LINKED = v.object({
  code: field<string | null>(
    `text of at most ${LIMITS.codeCharacters} characters`,
    (input) => typeof input === 'string' && input.length <= LIMITS.codeCharacters,
  ),
});

interface Props {
  id: string;
  title: string;
  hints: string[];
  recursive: boolean;
  starter: string;
  /** How many examples there are. */
  examples: number;
  /** Where the cases are, which load with the first run. */
  address: string;
  /** The task and its examples; the starter, highlighted; and the solution. */
  children?: ComponentChildren;
  listing?: ComponentChildren;
  solution?: ComponentChildren;
}

export default function ExerciseCard(props: Props): JSX.Element {
  const { id, title, hints, starter, address, recursive } = props;
  const progress = useProgress();
  const link = useFigure(id, { code: null }, LINKED);
  const draft = useDraft(`draft:${id}`, starter, { code: link.state.code, close: link.reset });
  const printing = usePrinting();
  const passed = !printing && Boolean(progress?.read(`pass:${id}`));
  const [example, setExample] = useState(0);
  const [hintsShown, setHintsShown] = useState(0);
  const [solutionShown, setSolutionShown] = useState(false);
  const [busy, setBusy] = useState(false);
  const [result, setResult] = useState<{
    told: string;
    correct?: boolean | undefined;
    view?: JSX.Element | null;
  }>();

  async function attempt(job: 'run' | 'check'): Promise<void> {
    const { code } = draft;
    if (busy) return;
    if (code.length > LIMITS.codeCharacters) {
      setResult({
        told: `The code has ${number(code.length)} characters, and the limit is ${number(LIMITS.codeCharacters)}.`,
        correct: false,
      });
      return;
    }
    setBusy(true);
    try {
      const { tryCode } = await loaded(import('./try-code.tsx'));
      const tried = await tryCode({ address, code, job, example, recursive });
      setResult(tried);
      if (job === 'check' && tried.correct && !passed)
        progress?.write(`pass:${id}`, { at: Date.now() });
    } catch (error) {
      setResult({
        told: `**Your code has not been run:** ${(error as Error).message}.`,
      });
    }
    setBusy(false);
  }

  const notice =
    link.notice ??
    (draft.linked
      ? 'This code came from a link, and has not been run. Your own draft is safe.'
      : null) ??
    keepingNotice(progress, `draft:${id}`, `pass:${id}`);

  return (
    <section
      id={id}
      class="figure full question exercise"
      data-exercise={id}
      data-solved={passed}
      data-awake={progress ? true : undefined}
      aria-label={`Exercise: ${title}`}
    >
      <div class="figure-body" aria-busy={busy}>
        <div class="exercise-desk">
          <div class="exercise-brief">
            <span class="eyebrow">{passed ? 'Exercise · passed' : 'Exercise'}</span>
            <b class="exercise-title">{title}</b>
            {props.children}
          </div>
          <div class="exercise-work">
            {notice && (
              <p class="notice" role="status">
                {notice}
              </p>
            )}
            {printing && (
              <div class="editor">
                <div class="editor-still">{props.listing}</div>
              </div>
            )}
            <div hidden={printing}>
              <CodeEditor
                code={draft.code}
                label={`Your code for “${title}”`}
                still={
                  <>
                    <div hidden={draft.code !== starter}>{props.listing}</div>
                    {draft.code !== starter && (
                      <pre class="astro-code">
                        <code>
                          {draft.code
                            .trimEnd()
                            .split('\n')
                            .map((line) => (
                              <span class="line">{line}</span>
                            ))}
                        </code>
                      </pre>
                    )}
                  </>
                }
                onEdit={draft.edit}
                onRun={() => void attempt('run')}
              />
            </div>
            <div class="exercise-buttons">
              <Button
                icon="play"
                shortcut="Control+Enter"
                disabled={busy}
                onClick={() => void attempt('run')}
              >
                Run
              </Button>
              {props.examples > 1 && (
                <Segmented
                  label="on example"
                  options={Array.from(
                    { length: props.examples },
                    (_, index) => [index, String(index + 1)] as const,
                  )}
                  value={example}
                  onChange={setExample}
                />
              )}
              <Button
                look="primary"
                icon="tick"
                disabled={busy}
                onClick={() => void attempt('check')}
              >
                Check
              </Button>
            </div>
            <div class="figure-tools">
              <Button
                look="quiet"
                disabled={hintsShown === hints.length}
                onClick={() => setHintsShown(hintsShown + 1)}
              >
                {hintsShown === 0 ? 'Hint' : 'Another hint'}
              </Button>
              <Button
                look={passed && !solutionShown ? 'plain' : 'quiet'}
                onClick={() => setSolutionShown(!solutionShown)}
              >
                {solutionShown
                  ? 'Hide the solution'
                  : passed
                    ? 'Compare with our solution'
                    : 'Show the solution'}
              </Button>
              <DraftButtons draft={draft} />
              <CopyLink id={id} state={() => ({ code: draft.code })} schema={LINKED} />
            </div>
            <ol class="hints" aria-live="polite">
              {hints.slice(0, hintsShown).map((hint) => (
                <li>
                  <Inline text={hint} />
                </li>
              ))}
            </ol>
            <div class="solution" data-shown={solutionShown}>
              <span class="label">One solution</span>
              {props.solution}
            </div>
          </div>
        </div>
        <div
          class="verdict"
          role="status"
          data-correct={busy ? undefined : result?.correct}
          data-told={Boolean(result) || busy}
        >
          {busy ? 'Running…' : result && <Inline text={result.told} />}
        </div>
        {result?.view}
      </div>
    </section>
  );
}
