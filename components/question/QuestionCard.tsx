import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#components/controls/Button.tsx';
import type { Width } from '#components/figure/Figure.tsx';
import { EmbedButton } from '#components/figure/EmbedButton.tsx';
import { Icon } from '#components/controls/Icon.tsx';
import { Inline } from '#components/controls/Inline.tsx';
import { Worded } from '#components/controls/Worded.tsx';
import { KeepingNotice } from '#components/progress/KeepingNotice.tsx';
import { keyOf, LETTERS } from './judge.ts';
import type { Answering } from './use-answer.ts';
import '#components/controls/controls.css';
import '#components/figure/figure.css';
import './question.css';

/** After this many misses, a question with no choices offers its answer. */
const MISSES_BEFORE_HELP = 2;

interface Props {
  id: string;
  answering: Answering;
  prompt: ComponentChildren;
  width?: Width;
  /** A board or a player. */
  children?: ComponentChildren;
}

export function QuestionCard({
  id,
  answering,
  prompt,
  width = 'text',
  children,
}: Props): JSX.Element {
  const { quiz, verdicts, solved, shown, guess } = answering;
  const verdict = verdicts.at(-1);

  // Once it is solved, a click on another choice asks what is wrong with that one.
  const [askedAbout, askAbout] = useState<number>();
  const whyNot = solved && quiz.wrong.find(({ answer }) => answer === askedAbout)?.why;
  const stuck = quiz.kind !== 'choice' && !solved && verdicts.length >= MISSES_BEFORE_HELP;

  return (
    <section
      id={id}
      class={`figure question ${width}`}
      data-question={quiz.kind}
      data-right={JSON.stringify(quiz.right.map(({ answer }) => answer))}
      data-solved={solved}
      data-awake={answering.hydrated || undefined}
    >
      <div class="figure-body">
        <div class="question-prompt" id={`${id}--prompt`}>
          <span class="eyebrow">{shown ? 'Answer shown' : solved ? 'Answered' : 'Predict'}</span>
          {prompt}
        </div>
        {children}
        <div class="question-answer" role="group" aria-labelledby={`${id}--prompt`}>
          {answering.isFirstTryOnly && (
            <small class="first-try screen-only">
              This is set work. Only your first choice earns the mark.
            </small>
          )}
          {quiz.kind === 'choice' && (
            <Choices
              answering={answering}
              onChoice={(index) => {
                askAbout(solved ? index : undefined);
                guess(index);
              }}
            />
          )}
          {quiz.kind === 'number' && (
            <NumberForm answer={solved ? String(verdict!.guess) : undefined} onNumber={guess} />
          )}
          <div class="verdict" role="status" data-correct={verdict?.correct}>
            {verdict && <Worded text={verdict.text} />}
            {whyNot && (
              <p>
                <Worded text={`**Why not ${LETTERS[askedAbout!]}?** ${whyNot}`} />
              </p>
            )}
            {!verdict &&
              quiz.kind === 'cell' &&
              'Click a cell, or move to it with the arrow keys and press Enter.'}
          </div>
          <KeepingNotice names={[answering.name]} />
          <div class="answer-room">Answer, and why:</div>
          <div class="answer-key">
            <Worded text={keyOf(quiz)} />
          </div>
          {stuck && <Button onClick={answering.showAnswer}>Show the answer</Button>}
        </div>
        {/* Last, so that the keyboard goes from the question straight to its answers. */}
        {!quiz.fromLink && (
          <div class="figure-tools question-tools">
            <EmbedButton id={id} what="question" title="Question" />
          </div>
        )}
      </div>
    </section>
  );
}

function Choices({
  answering: { quiz, verdicts },
  onChoice,
}: {
  answering: Answering;
  onChoice: (index: number) => void;
}): JSX.Element {
  return (
    <div class="choices">
      {quiz.choices.map((text, index) => {
        const verdict = verdicts.findLast((earlier) => earlier.guess === index);
        return (
          <button
            type="button"
            class="choice"
            data-correct={verdict?.correct}
            aria-pressed={verdicts.at(-1)?.guess === index}
            onClick={() => onChoice(index)}
          >
            <span class="choice-mark" aria-hidden="true">
              {verdict ? <Icon name={verdict.correct ? 'tick' : 'cross'} /> : LETTERS[index]}
            </span>
            <span>{quiz.fromLink ? <Inline text={text} /> : <Worded text={text} />}</span>
          </button>
        );
      })}
    </div>
  );
}

/** Once there is an `answer`, the field holds that and nothing else. */
function NumberForm({
  answer,
  onNumber,
}: {
  answer: string | undefined;
  onNumber: (value: number) => void;
}): JSX.Element {
  const [unreadable, setUnreadable] = useState(false);
  const solved = answer !== undefined;
  const complaint = unreadable && !solved;
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector('input')!;
    // A comma before three digits separates thousands, as it does in the text.
    const typed = field.value
      .trim()
      .replace('−', '-')
      .replace(/,(?=\d{3}\b)/g, '');
    const isNumber = /^-?\d+(\.\d+)?$/.test(typed);
    setUnreadable(!isNumber);
    if (isNumber) onNumber(Number(typed));
  }
  return (
    <form class="number-form" onSubmit={onSubmit}>
      <label class="control">
        <span>{solved ? 'The answer' : 'Your answer'}</span>
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={complaint}
          readOnly={solved}
          value={answer}
        />
      </label>
      <button class="button primary" aria-disabled={solved}>
        Check
      </button>
      <span role="alert">{complaint && 'Type a number in digits, such as 12.'}</span>
    </form>
  );
}
