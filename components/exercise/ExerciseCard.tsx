import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '#languages/ids.ts';
import { linesName, nameFor } from '#state/progress/entries.ts';
import { isOwnCode } from '#state/progress/exercise-work.ts';
import { languagesPassed } from '#state/progress/standing.ts';
import { isWithheld } from '#state/progress/withheld.ts';
import { Loading } from '#components/code-player/Loading.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Inline } from '#components/controls/Inline.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { CodeView } from '#components/editor/CodeView.tsx';
import { DraftButtons } from '#components/editor/DraftButtons.tsx';
import { OtherLanguage } from '#components/editor/OtherLanguage.tsx';
import { CopyLink } from '#components/figure/CopyLink.tsx';
import { EmbedButton } from '#components/figure/EmbedButton.tsx';
import { inLanguages } from '#components/progress/in-languages.ts';
import { KeepingNotice } from '#components/progress/KeepingNotice.tsx';
import { useProgress } from '#components/progress/use-progress.ts';
import { usePrinting } from '#components/question/use-printing.ts';
import { Help } from './Help.tsx';
import { aboutLines } from './lines/about-lines.ts';
import { useLines } from './lines/use-lines.ts';
import type { TaskSource } from './load-task.ts';
import type { Job, Result } from './try-code.tsx';
import { useAttempts } from './use-attempts.ts';
import { useExerciseCode, type CardVersions, type Linked } from './use-exercise-code.ts';
import { WorkbenchLink } from './WorkbenchLink.tsx';
import '#components/controls/controls.css';
import '#components/figure/figure.css';
import '#components/question/question.css';
import './exercise.css';

const NO_MARKS = new Map<number, never>();

const outOfDate = ({ correct, told }: Result): string =>
  correct
    ? '**Out of date:** the code has changed since it passed. Press Check to try this version.'
    : `**Out of date:** this was before the code changed. ${told}`;

interface Props {
  id: string;
  title: string;
  versions: CardVersions;
  examples: number;
  /** It opens as shuffled lines, and putting them in order passes it. */
  isOrderRung?: boolean;
  /** The exercises that its solution solves, itself among them. */
  solves?: string[];
  /** Where the cases are, which load with the first run; and the workbench. */
  address: TaskSource;
  workbench: string;
  /** The task and its examples, and the solution. */
  children?: ComponentChildren;
  solution?: ComponentChildren;
}

export default function ExerciseCard(props: Props): JSX.Element {
  const { id, title, versions, address, isOrderRung = false, solves = [id] } = props;
  const progress = useProgress();
  const {
    language,
    fromLink,
    draft: typed,
    moveTo,
    schema,
    linkNotice,
  } = useExerciseCode(id, versions);
  const { starter, hints, lines = [] } = versions[language]!;
  const withheld = isWithheld(progress, solves);
  const shuffled = useLines({ id, language, lines, isOrderRung, isWithheld: withheld, typed });
  const making = !shuffled.isOpen ? 'typed' : isOrderRung ? 'ordered' : 'helped';
  const draft = shuffled.isOpen ? shuffled.draft : typed;
  const printing = usePrinting();
  const passedIn = printing ? [] : languagesPassed(progress, id);
  const pass = printing ? null : progress?.read(nameFor('pass', id, language));
  const linesPass = printing ? null : progress?.read(linesName('pass', id, language));
  const [example, setExample] = useState(0);
  const [unopened, setUnopened] = useState<string | null>(null);
  const work = useRef<HTMLDivElement>(null);
  const wasEditing = useRef(false);
  const {
    running,
    result: tried,
    tryOut,
  } = useAttempts(id, language, making, draft.place, () => {
    wasEditing.current = work.current!.contains(document.activeElement);
    setUnopened(null);
  });
  const result = shuffled.isOpen && tried ? aboutLines(tried, lines, isOrderRung) : tried;
  // Keystrokes can come faster than drawings.
  const latest = useRef(draft.code);
  latest.current = draft.code;
  const attempt = (job: Job): void =>
    void tryOut(job, { address, language, code: latest.current, example });

  // The first run puts the player in the editor's place, which must not drop the focus. It goes to
  // the player, for the arrow keys, unless the reader has gone on typing.
  useLayoutEffect(() => {
    const part = result?.code === draft.code ? '.player' : '.code-view > pre';
    if (result?.player && wasEditing.current)
      work.current!.querySelector<HTMLElement>(part)!.focus({ preventScroll: true });
  }, [Boolean(result?.player)]);

  const editor = {
    language,
    code: draft.code,
    label: `Your code for “${title}”`,
    highlighted: starter,
    onEdit: shuffled.isOpen ? undefined : (code: string) => draft.edit((latest.current = code)),
    onRun: () => attempt('run'),
    undoKey: nameFor('draft', id, language),
  };
  const isStale = result !== undefined && result.code !== draft.code;
  const current = running || isStale ? undefined : result;
  const passedWithLines =
    linesPass && pass?.code === linesPass.code && typed.code !== linesPass.code;
  const passedOtherCode = !passedWithLines && pass?.code !== undefined && pass.code !== typed.code;
  const standing = pass
    ? ` · passed${passedWithLines ? ' with shuffled lines' : passedOtherCode ? ' with other code' : ''}`
    : passedIn.length > 0
      ? ` · passed ${inLanguages(passedIn)}`
      : linesPass && ' · shuffled lines put in order';
  const aboutLink =
    result?.code !== draft.code
      ? `This ${fromLink ? LANGUAGE_NAMES[language] : 'code'} came from a link, and has not been run. Your own draft is safe.`
      : draft.place && !isOwnCode(draft.place, draft.code)
        ? 'This code came from a link, so its verdict is not added to your progress. Your own work is as you left it.'
        : null;
  const notice = linkNotice ?? unopened ?? shuffled.failure ?? (draft.linked && aboutLink);

  // Until the card is awake it has every starter, and CSS shows one.
  const editors = (progress ? [language] : (Object.keys(versions) as Language[])).map((own) => {
    const { starter, shownFor } = versions[own]!;
    const waiting = !progress && { language: own, code: starter.code, highlighted: starter };
    return (
      <div class="code-box" key={own} data-only={progress ? undefined : shownFor}>
        <CodeView {...editor} {...waiting} marks={NO_MARKS} />
      </div>
    );
  });

  return (
    <section
      id={id}
      class="figure full question exercise"
      data-exercise={id}
      data-solves={solves.join(' ')}
      data-solved={passedIn.length > 0}
      data-own-language={fromLink ? language : undefined}
      data-awake={progress ? true : undefined}
      aria-label={`Exercise: ${title}`}
    >
      <div class="figure-body" aria-busy={Boolean(running)}>
        <div class="exercise-brief">
          <div class="exercise-heading">
            <span class="eyebrow">{`Exercise${standing || ''}`}</span>
            <b class="exercise-title">{title}</b>
          </div>
          {props.children}
        </div>
        <div class="exercise-buttons">
          <Button icon="play" shortcut="Control+Enter" onClick={() => attempt('run')}>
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
          <Button look="primary" icon="tick" onClick={() => attempt('check')}>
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
        <KeepingNotice
          names={[
            nameFor('draft', id, language),
            nameFor('pass', id, language),
            linesName('draft', id, language),
          ]}
        />
        {fromLink && !typed.linked && (
          <p class="notice">
            This is your draft in {LANGUAGE_NAMES[language]}, the language of the link.{' '}
            <Button onClick={fromLink.leave}>Back to {LANGUAGE_NAMES[fromLink.usual]}</Button>
          </p>
        )}
        {!shuffled.isOpen && LANGUAGES.every((each) => versions[each]) && (
          <OtherLanguage
            code={draft.code}
            language={language}
            onSwitch={(other) => moveTo(other, work.current)}
          />
        )}
        <div class="exercise-outcome" hidden={printing} data-stale={isStale && !running}>
          <div
            class="verdict"
            role="status"
            data-correct={current?.correct}
            data-told={Boolean(result ?? running)}
          >
            {running ? (
              running.loading === null ? (
                'Running…'
              ) : (
                <Loading share={running.loading} />
              )
            ) : (
              result && <Inline text={isStale ? outOfDate(result) : result.told} />
            )}
          </div>
          {!running && result?.comparison}
        </div>
        {(printing || !progress) &&
          Object.values(versions).map((version) => (
            <pre class="paper-starter" data-only={version.shownFor}>
              {version.starter.code}
            </pre>
          ))}
        {shuffled.isOpen && (
          <div class="exercise-lines" hidden={printing}>
            {shuffled.View ? (
              <shuffled.View
                key={language}
                lines={lines}
                code={draft.code}
                onEdit={draft.edit}
                onRun={editor.onRun}
              />
            ) : (
              <p>The shuffled lines are on their way.</p>
            )}
          </div>
        )}
        <div class="exercise-work" ref={work} hidden={printing}>
          {result?.player?.(editor) ?? (!shuffled.isOpen && editors)}
        </div>
        <Help
          id={id}
          hints={hints}
          passed={Boolean(pass)}
          isWithheld={withheld}
          solution={props.solution}
          lines={
            shuffled.toggle && (
              <Button
                look={making === 'helped' && linesPass ? 'plain' : 'quiet'}
                onClick={shuffled.toggle}
              >
                {shuffled.isOpen ? 'Type it myself' : 'Shuffled lines'}
              </Button>
            )
          }
        >
          <DraftButtons draft={draft} />
          {passedOtherCode && !shuffled.isOpen && (
            <Button look="quiet" onClick={() => draft.replace(pass.code!)}>
              Open the code that passed
            </Button>
          )}
          {typeof address === 'string' && (
            <>
              <CopyLink
                id={id}
                state={(): Linked => ({ language, code: draft.code })}
                schema={schema}
                ownLanguage
              />
              <EmbedButton id={id} what="exercise" title={title} />
            </>
          )}
          <WorkbenchLink
            workbench={props.workbench}
            attempt={{ address, language, code: draft.code, example }}
            onFailure={(why) => setUnopened(`The workbench was not opened: ${why}.`)}
          />
        </Help>
      </div>
    </section>
  );
}
