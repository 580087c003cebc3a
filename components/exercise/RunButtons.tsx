import type { ComponentChildren, JSX } from 'preact';
import { Button } from '#components/controls/Button.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import type { Job } from './try-code.tsx';

interface Props {
  examples: number;
  /** The index of the example that Run uses. */
  example: number;
  onExample: (example: number) => void;
  onJob: (job: Job) => void;
  /** More buttons for the same row. */
  children: ComponentChildren;
}

export function RunButtons({ examples, example, onExample, onJob, children }: Props): JSX.Element {
  return (
    <div class="exercise-buttons">
      <Button icon="play" shortcut="Control+Enter" onClick={() => onJob('run')}>
        Run
      </Button>
      {examples > 1 && (
        <Segmented
          label="on example"
          options={Array.from({ length: examples }, (_, at) => [at, String(at + 1)] as const)}
          value={example}
          onChange={onExample}
        />
      )}
      <Button look="primary" icon="tick" onClick={() => onJob('check')}>
        Check
      </Button>
      {children}
    </div>
  );
}
