import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ASSIGNMENT_ID, nameOf, titleOf, type Assignment } from '#classwork/assignment.ts';
import type { Part } from '#classwork/pieces.ts';
import { stateOf } from '#classwork/work.ts';
import { Random } from '#engine/random/random.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '#sandbox/languages.ts';
import { isFramed } from '#state/host.ts';
import { setLanguage } from '#state/language.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { Segmented } from '#components/controls/Segmented.tsx';
import { useLanguage } from '#components/controls/use-language.ts';
import { EmbedButton } from '#components/figure/EmbedButton.tsx';
import { keepingNotice } from '#components/progress/use-progress.ts';
import { Authored } from './Authored.tsx';
import { FrameNote } from './FrameNote.tsx';
import { HandInForm } from './HandInForm.tsx';
import { PieceRow } from './PieceRow.tsx';

interface Props {
  assignment: Assignment;
  parts: Part[];
  link: string;
  progress: ProgressStore;
}

const DRILL_SEEDS = 1_000_000;

export function AssignmentView({ assignment, parts, link, progress }: Props): JSX.Element {
  const pieces = useMemo(() => parts.flatMap((part) => part.pieces), [parts]);
  const name = useMemo(() => `assignment:${nameOf(assignment)}` as const, [assignment]);
  const title = titleOf(assignment);
  const kept = progress.read(name);
  // A computer that is cleared while this is open has a new student, who gets new drills.
  const fresh = useMemo(() => crypto.getRandomValues(new Uint32Array(1))[0]!, [kept === null]);
  const seed = kept?.seed ?? fresh;

  function keep(): void {
    const hides = assignment.hideSolutions
      ? pieces.filter((piece) => piece.kind === 'exercise' && !piece.own).map(({ id }) => id)
      : [];
    const stored = progress.read(name);
    if (!stored || stored.putAway)
      progress.write(name, { at: Date.now(), title, link, hides, seed });
  }
  useLayoutEffect(() => {
    keep();
    document.title = `${title} · Assignment`;
    if (assignment.language !== 'any') setLanguage(assignment.language);
  }, []);

  const chosen = useLanguage() ?? 'js';
  const language = assignment.language === 'any' ? chosen : assignment.language;
  const entries = progress.entries();
  const states = pieces.map((piece) => stateOf(piece, entries, assignment));
  const done = states.filter((state) => state === 'done').length;
  const stream = new Random(seed);
  const seeds = pieces.map(() => stream.nextInt(DRILL_SEEDS));
  const notice = isFramed() && progress.isBlocked() ? null : keepingNotice(progress, name);

  return (
    <>
      <header>
        <span class="eyebrow">Assignment</span>
        <h1>{title}</h1>
        <Authored text={assignment.note} />
        <div class="page-tools">
          <label class="control how-far">
            <progress value={done} max={pieces.length} />
            <b role="status">
              {done} of {pieces.length} done
            </b>
          </label>
          {assignment.language !== 'any' ? (
            <span class="control">In {LANGUAGE_NAMES[language]}</span>
          ) : (
            pieces.some((piece) => !('own' in piece)) && (
              <Segmented
                label="Work in"
                options={LANGUAGES.map((one) => [one, LANGUAGE_NAMES[one]])}
                value={language}
                onChange={(one) => setLanguage(one)}
              />
            )
          )}
          <EmbedButton
            id={ASSIGNMENT_ID}
            what="assignment"
            title={title}
            link={() => ({ value: link })}
          />
        </div>
        {notice && <p class="notice">{notice} Hand in before you go.</p>}
      </header>
      <div onFocusIn={keep}>
        {parts.map(({ stage, pieces: own }) => (
          <div class="part" data-whole-stage={stage ? true : undefined}>
            {stage && (
              <h2>
                Read{' '}
                <a href={`${stage.address}?language=${language}`} target="_blank">
                  stage {stage.number}, {stage.title}
                </a>
                {isFramed() ? ', and then do its work here' : ', and do its work there or here'}
              </h2>
            )}
            {own.map((piece) => {
              const at = pieces.indexOf(piece);
              return (
                <PieceRow
                  {...{ piece, language, progress }}
                  number={at + 1}
                  state={states[at]!}
                  seed={seeds[at]!}
                  startsOpen={pieces.length === 1}
                />
              );
            })}
          </div>
        ))}
      </div>
      <footer>
        <h2>Hand in</h2>
        {isFramed() && <FrameNote {...{ pieces, assignment }} />}
        <HandInForm {...{ assignment, pieces, entries, seed }} />
      </footer>
    </>
  );
}
