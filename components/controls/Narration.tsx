import type { JSX } from 'preact';
import { Inline } from './Inline.tsx';

interface Props {
  text: string;
  /** True while the text changes too fast to be read aloud. */
  muted?: boolean;
}

/** One sentence on what the figure shows now. Its height is fixed, so the figure never jumps. */
export function Narration({ text, muted = false }: Props): JSX.Element {
  return (
    <div class="narration" role="status" aria-live={muted ? 'off' : 'polite'}>
      <div>
        <Inline text={text} />
      </div>
    </div>
  );
}
