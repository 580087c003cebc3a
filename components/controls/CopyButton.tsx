import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Checked } from '#state/fields.ts';
import { Button } from './Button.tsx';

const CONFIRM_MS = 2000;

interface Props {
  /** What is copied, as in "link". */
  what: string;
  /** The text, or why there is none to copy. */
  text: () => Checked<string>;
}

export function CopyButton({ what, text }: Props): JSX.Element {
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const made = text();
    setCopied(false);
    setProblem('problem' in made ? made.problem : null);
    if ('problem' in made) return;
    try {
      await navigator.clipboard.writeText(made.value);
      setCopied(true);
    } catch {
      // There is no clipboard over plain http, and a browser may refuse it anywhere.
      setUncopied(made.value);
    }
  }

  return (
    <span class="copy-button" onFocusOut={() => setProblem(null)}>
      <Button
        look="quiet"
        icon={copied ? 'tick' : what === 'link' ? 'link' : 'copy'}
        onClick={() => void copy()}
      >
        Copy {what}
      </Button>
      <span class={copied || problem ? 'bubble' : 'visually-hidden'} role="status">
        {copied ? `The ${what} is copied` : problem}
      </span>
      {uncopied !== null && (
        <label class="bubble">
          The browser would not copy it. Copy it from here:
          <input
            readOnly
            value={uncopied}
            ref={(input) => {
              input?.focus();
              input?.select();
            }}
            onBlur={() => setUncopied(null)}
          />
        </label>
      )}
    </span>
  );
}
