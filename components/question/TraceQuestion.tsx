import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { toPair } from '#state/fields.ts';
import type { Width } from '#components/figure/Figure.tsx';
import type { PlayerDefinition, PlayerProps } from '#components/player/definition.ts';
import { Player } from '#components/player/Player.tsx';
import { finished, recordWhole } from '#components/player/use-trace.ts';
import type { Playhead } from '#components/player/use-transport.ts';
import { QuestionCard } from './QuestionCard.tsx';
import { resolveQuestion, type TraceQuestionPlan } from './trace-question.ts';
import { useAnswer } from './use-answer.ts';

type Props<Settings> = PlayerProps<Settings> & {
  plan: TraceQuestionPlan;
  definition: PlayerDefinition<Settings>;
  width: Width;
};

/** A run that stops at the question. The reader may rewind it, and a right answer lets it go on. */
export function TraceQuestion<Settings>(props: Props<Settings>): JSX.Element {
  const { id, plan, initial: settings, options, code, definition: program } = props;
  const trace = useMemo(() => recordWhole(program, settings), []);
  const { quiz, pauseStep, answerStep } = useMemo(() => resolveQuestion(plan, trace), []);
  const [playhead, setPlayhead] = useState<Playhead>({ step: pauseStep, speed: settings.speed });
  const move = (change: Partial<Playhead>): void => setPlayhead((old) => ({ ...old, ...change }));
  const answering = useAnswer(id, quiz, () => move({ step: answerStep }));

  return (
    <QuestionCard id={id} answering={answering} prompt={props.children} width={props.width}>
      <Player
        {...{ program, settings, playhead, code }}
        status={finished(trace)}
        of={program.name}
        onPlayhead={move}
        panes={options.panes}
        layout={options.layout}
        pace={options.pace}
        lastStep={answering.solved ? undefined : pauseStep}
        input={() =>
          quiz.kind === 'cell' ? { onPick: (cell) => answering.guess(toPair(cell)) } : {}
        }
      />
    </QuestionCard>
  );
}
