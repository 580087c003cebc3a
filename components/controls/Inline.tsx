import type { JSX } from 'preact';

/** Text in which `backticks` mark code and **stars** mark stress. All else stays text. */
export function Inline({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith('`') ? <code>{part.slice(1, -1)}</code> : <b>{part.slice(2, -2)}</b>;
  });
  return <>{parts}</>;
}
