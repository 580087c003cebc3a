import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shown } from '#grader/check.ts';
import type { Task } from '#grader/task.ts';
import { callText } from '#grader/words.ts';
import { CodePlayer, type CodePlayerProps } from '#components/code-player/CodePlayer.tsx';
import type { Playhead } from '#components/player/use-transport.ts';

export type EditorProps = Pick<
  CodePlayerProps,
  'code' | 'language' | 'label' | 'highlighted' | 'onEdit' | 'onRun' | 'undoKey'
>;

interface Props {
  task: Task;
  shown: Shown;
  editor: EditorProps;
}

/** The learner's run, which opens where it went wrong. */
export function ExercisePlayer({ task, shown, editor }: Props): JSX.Element {
  const { replay, wanted, advice } = shown;
  const [moved, setMoved] = useState<Playhead & { of: Shown | null }>({
    step: 0,
    speed: 5,
    of: null,
  });
  const step = moved.of === shown ? moved.step : (advice?.step ?? replay.openingStep());
  const playhead = { step, speed: moved.speed };
  return (
    <CodePlayer
      {...editor}
      {...{ replay, playhead }}
      upperShare={68}
      onPlayhead={(change) =>
        setMoved((old) => ({ ...(old.of === shown ? old : playhead), ...change, of: shown }))
      }
      toolbar={(quizButton) => (
        <div class="exercise-run">
          <span>
            The run of <code>{callText(task, task.call, wanted.inputs)}</code>
          </span>
          {quizButton}
        </div>
      )}
    />
  );
}
