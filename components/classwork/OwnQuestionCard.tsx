import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnQuestion } from '#classwork/assignment.ts';
import { LANGUAGE_NAMES } from '#languages/registry.ts';
import { recordWith } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import { CodePlayer } from '#components/code-player/CodePlayer.tsx';
import { useRun } from '#components/code-player/use-run.ts';
import { asCode } from '#components/code-player/values.ts';
import { Button } from '#components/controls/Button.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { choiceQuiz } from '#components/question/judge.ts';
import { QuestionCard } from '#components/question/QuestionCard.tsx';
import { useAnswer } from '#components/question/use-answer.ts';
import { Authored } from './Authored.tsx';

/** An instructor's run, which stops at a question. As any code from a link does, it waits for Run. */
export function OwnQuestionCard({ id, own }: { id: string; own: OwnQuestion }): JSX.Element {
  const { language, code, call, right } = own;
  const { running, start } = useRun();
  const [replay, setReplay] = useState<Replay | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [playhead, setPlayhead] = useState<Playhead>({ step: own.pauseStep, speed: 5 });
  const move = (change: Partial<Playhead>): void => setPlayhead((old) => ({ ...old, ...change }));
  const choices = own.choices.map((text, index) => ({
    text: asCode(text),
    why:
      index === right
        ? 'The run can now go on.'
        : 'Step back through the run, and look at the stack.',
  }));
  const quiz = { ...choiceQuiz(choices, right), fromLink: true as const };
  const answering = useAnswer(id, quiz, () => move({ step: own.answerStep }));

  async function run(): Promise<void> {
    setProblem(null);
    try {
      const recording = await start((runner) => recordWith(runner, { language, code, call }));
      if (recording && recording.ending.kind !== 'stopped') setReplay(new Replay(recording));
    } catch (error) {
      setProblem(`The code could not be run: ${(error as Error).message}.`);
    }
  }

  return (
    <QuestionCard
      id={id}
      answering={answering}
      prompt={<Authored text={own.prompt} />}
      width="full"
    >
      <CodePlayer
        {...{ replay, running, language, code, playhead }}
        label="The code"
        onPlayhead={move}
        lastStep={answering.solved ? undefined : Math.min(own.pauseStep, replay?.lastStep ?? 0)}
        message={
          problem ??
          (replay
            ? null
            : 'This code came from a link. Press **Run**, and it stops at the question.')
        }
        toolbar={() => (
          <div class="settings">
            {!replay && (
              <Button look="primary" icon="play" onClick={() => void run()}>
                Run
              </Button>
            )}
            <span>
              {call && <code>{call}</code>} in {LANGUAGE_NAMES[language]}
            </span>
          </div>
        )}
      />
    </QuestionCard>
  );
}
