import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#components/controls/Button.tsx';
import type { Width } from '#components/figure/Figure.tsx';
import { Icon } from '#components/controls/Icon.tsx';
import { Inline } from '#components/controls/Inline.tsx';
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
  const { quiz, verdicts, solved, guess } = answering;
  const verdict = verdicts.at(-1);

  const stuck = quiz.kind !== 'choice' && !solved && verdicts.length >= MISSES_BEFORE_HELP;

  return (
    <section
      id={id}
      class={`figure question ${width}`}
      data-question={quiz.kind}
      data-solved={solved}
      data-awake={answering.awake || undefined}
    >
      <div class="figure-body">
        <div class="question-prompt" id={`${id}--prompt`}>
          <span class="eyebrow">{solved ? 'Answered' : 'Predict'}</span>
          {prompt}
        </div>
        {children}
        <div class="question-answer" role="group" aria-labelledby={`${id}--prompt`}>
          {quiz.kind === 'choice' && <Choices answering={answering} />}
          {quiz.kind === 'number' && <NumberForm onNumber={guess} />}
          <div class="verdict" role="status" data-correct={verdict?.correct}>
            {verdict && <Inline text={verdict.text} />}
            {!verdict &&
              quiz.kind === 'cell' &&
              'Click a cell, or move to it with the arrow keys and press Enter.'}
          </div>
          {answering.notice && (
            <p class="notice" role="status">
              {answering.notice}
            </p>
          )}
          <div class="answer-room">Answer, and why:</div>
          <div class="answer-key">
            <Inline text={keyOf(quiz)} />
          </div>
          {stuck && <Button onClick={() => guess(quiz.right[0]!.answer)}>Show the answer</Button>}
        </div>
      </div>
    </section>
  );
}

function Choices({ answering: { quiz, verdicts, guess } }: { answering: Answering }): JSX.Element {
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
            onClick={() => guess(index)}
          >
            <span class="choice-mark" aria-hidden="true" data-letter={LETTERS[index]}>
              {verdict ? <Icon name={verdict.correct ? 'tick' : 'cross'} /> : LETTERS[index]}
            </span>
            <span>
              <Inline text={text} />
            </span>
          </button>
        );
      })}
    </div>
  );
}

function NumberForm({ onNumber }: { onNumber: (value: number) => void }): JSX.Element {
  const [complaint, setComplaint] = useState(false);
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector('input')!;
    // A comma before three digits separates thousands, as it does in the text.
    const typed = field.value
      .trim()
      .replace('−', '-')
      .replace(/,(?=\d{3}\b)/g, '');
    const isNumber = /^-?\d+(\.\d+)?$/.test(typed);
    setComplaint(!isNumber);
    if (isNumber) onNumber(Number(typed));
  }
  return (
    <form class="number-form" onSubmit={onSubmit}>
      <label class="control">
        Your answer
        <input type="text" inputMode="numeric" autocomplete="off" aria-invalid={complaint} />
      </label>
      <button class="button primary">Check</button>
      <span role="alert">{complaint && 'Type a number in digits, such as 12.'}</span>
    </form>
  );
}
