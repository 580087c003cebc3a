import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeLink } from '../../src/state/link.ts';
import { Button } from './Button.tsx';

const CONFIRM_MS = 2000;

export function CopyLink({ id, state }: { id: string; state: object }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string | null>(null);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const link = location.origin + location.pathname + writeLink(id, state);
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // There is no clipboard over plain http, and a browser may refuse it anywhere.
      setUncopied(link);
    }
  }

  return (
    <span class="copy-link">
      <Button look="quiet" icon={copied ? 'tick' : 'link'} onClick={() => void copy()}>
        Copy link
      </Button>
      <span class={copied ? 'bubble' : 'visually-hidden'} role="status">
        {copied && 'Link copied'}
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
