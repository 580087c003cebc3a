import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOOK_LANGUAGE } from '#languages/registry.ts';
import { CodePlayer } from '#components/code-player/CodePlayer.tsx';
import { useLanguage } from '#components/controls/use-language.ts';
import type { Playhead } from '#components/player/use-transport.ts';
import { QuestionCard } from '#components/question/QuestionCard.tsx';
import { useAnswer } from '#components/question/use-answer.ts';
import { presetsIn } from './presets.ts';
import type { RunOptions, RunQuestionPlan } from './state.ts';
import { usePreset } from './use-preset.ts';
import './workbench.css';

interface Props extends RunQuestionPlan {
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
  answerSteps,
  ...props
}: Props): JSX.Element {
  const preset = presetsIn(options.presets, useLanguage() ?? BOOK_LANGUAGE)[options.opening]!;
  const { language, step: pauseStep } = preset;
  const loaded = usePreset(preset);
  const [moved, setMoved] = useState({ language, step: pauseStep, speed: props.speed });
  const placed = (old: typeof moved): typeof moved =>
    old.language === language ? old : { ...old, language, step: pauseStep };
  const playhead = placed(moved);
  const move = (change: Partial<Playhead>): void =>
    setMoved((old) => ({ ...placed(old), ...change }));
  const answering = useAnswer(id, quiz, () => move({ step: answerSteps[language]! }));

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
          language={language}
          code={preset.code}
          label="The code"
          panes={options.panes}
          views={options.views}
          playhead={playhead}
          onPlayhead={move}
          lastStep={answering.solved ? undefined : Number(pauseStep)}
        />
      )}
    </QuestionCard>
  );
}
