import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BLANK, hashOf, MOST, type OwnQuestion } from '#classwork/assignment.ts';
import type { Replay } from '#recording/replay.ts';
import { questionsAt } from '#components/code-player/quiz.ts';
import { asCode } from '#components/code-player/values.ts';
import { Inline } from '#components/controls/Inline.tsx';
import { MadeLink } from './MadeLink.tsx';
import { TextBox } from './TextBox.tsx';

const ROOM_FOR_QUESTION = 300;

/** Asks about the step at which the run stands. */
export function SetQuestion({ replay, step }: { replay: Replay; step: number }): JSX.Element {
  const questions = useMemo(() => questionsAt(replay, step), [replay, step]);
  const [picked, pick] = useState(0);
  const [title, setTitle] = useState('');
  const [words, setWords] = useState('');
  const question = questions[picked] ?? questions[0];
  if (!question)
    return (
      <p role="status">
        There is nothing to ask at step {step}. Pause inside a call that will return a value, or
        before another call begins.
      </p>
    );

  const { language, code, call } = replay.recording;
  const item: OwnQuestion = {
    kind: 'own-question',
    id: hashOf([language, code, call, question]),
    title: title.trim() || question.prompt.replaceAll('`', '').slice(0, MOST.title),
    ...question,
    prompt: `${words.trim()}\n${question.prompt}`.trim(),
    ...{ language, code, call },
  };
  return (
    <div>
      <fieldset>
        <legend>Students get this code, and its run as far as step {step}. Ask them:</legend>
        {questions.map((other, index) => (
          <label class="tick">
            <input
              type="radio"
              name="asked"
              checked={other === question}
              onChange={() => pick(index)}
            />
            <span>
              <Inline text={other.prompt} />{' '}
              <small>
                <Inline
                  text={`The answer is ${asCode(other.choices[other.right]!)}, among ${other.choices.length} choices.`}
                />
              </small>
            </span>
          </label>
        ))}
      </fieldset>
      <TextBox
        label="Title, if you want one"
        value={title}
        longest={MOST.title}
        onChange={setTitle}
      />
      <TextBox
        label="Any words to go before the question"
        rows={2}
        value={words}
        longest={MOST.prompt - ROOM_FOR_QUESTION}
        onChange={setWords}
      />
      <MadeLink assignment={{ ...BLANK, title: item.title, language, items: [item] }} />
    </div>
  );
}
