import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { number } from './words.ts';

interface Props {
  id?: string;
  label?: string;
  value: number;
  min: number;
  max: number;
  /** What to say about any other text, if the range itself would be hard to read. */
  complaint?: string;
  onChange: (value: number) => void;
}

/** A typed whole number. Other text gets a complaint, and the last good value stays in force. */
export function WholeField({
  id,
  label,
  value,
  min,
  max,
  complaint,
  onChange,
}: Props): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  useEffect(() => setDraft(null), [value]);

  function type(text: string): void {
    const typed = /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
    const sound = typed >= min && typed <= max;
    setDraft(sound ? null : text);
    if (sound) onChange(typed);
  }

  return (
    <>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={draft ?? value}
        aria-label={label}
        aria-invalid={draft !== null}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setDraft(null)}
      />
      {draft !== null && (
        <span class="complaint" role="alert">
          {complaint ?? `Type a whole number from ${number(min)} to ${number(max)}.`}
        </span>
      )}
    </>
  );
}
