import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CodePlayer } from '#components/code-player/CodePlayer.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { QuestionCard } from '#components/question/QuestionCard.tsx';
import type { ResolvedQuestion } from '#components/question/trace-question.ts';
import { useAnswer } from '#components/question/use-answer.ts';
import type { RunOptions } from './state.ts';
import { usePreset } from './use-preset.ts';
import './workbench.css';

interface Props extends ResolvedQuestion {
  id: string;
  options: RunOptions;
  speed: number;
  still?: ComponentChildren;
  /** The prompt. */
  children?: ComponentChildren;
}

/** A run of an author's code that stops at a question. */
export default function RunQuestion({
  id,
  options,
  quiz,
  pauseStep,
  answerStep,
  ...props
}: Props): JSX.Element {
  const preset = options.presets[options.opening]!;
  const loaded = usePreset(preset);
  const [playhead, setPlayhead] = useState<Playhead>({ step: pauseStep, speed: props.speed });
  const move = (change: Partial<Playhead>): void => setPlayhead((old) => ({ ...old, ...change }));
  const answering = useAnswer(id, quiz, () => move({ step: answerStep }));

  return (
    <QuestionCard id={id} answering={answering} prompt={props.children} width="full">
      {loaded instanceof Error && (
        <p class="notice" role="status">
          The recording did not load: {loaded.message}.
        </p>
      )}
      {!loaded || loaded instanceof Error ? (
        props.still
      ) : (
        <CodePlayer
          {...loaded}
          language={loaded.replay.recording.language}
          code={preset.code}
          label="The code"
          panes={options.panes}
          playhead={playhead}
          onPlayhead={move}
          lastStep={answering.solved ? undefined : pauseStep}
        />
      )}
    </QuestionCard>
  );
}
