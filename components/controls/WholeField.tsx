import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { number } from './words.ts';

interface Props {
  id?: string;
  label?: string;
  value: number;
  min: number;
  max: number;
  /** What to say about any other text, if the range itself would be hard to read. */
  complaint?: string;
  /** Leaves other text in place when the focus goes, for a form that must not be sent with it. */
  insists?: boolean;
  onChange: (value: number) => void;
}

/** A typed whole number. Other text gets a complaint, and the value from before the typing stays in force. */
export function WholeField({
  id,
  label,
  value,
  min,
  max,
  complaint,
  insists = false,
  onChange,
}: Props): JSX.Element {
  const [refused, setRefused] = useState<{ text: string; over: number } | null>(null);
  const draft = refused?.over === value ? refused.text : null;
  const typing = useRef<{ text: string; before: number } | null>(null);

  function type(text: string): void {
    const typed = /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
    const sound = typed >= min && typed <= max;
    // On the way to 150 come 1 and 15. If 150 is refused, neither was meant.
    const last = typing.current;
    const goesOn = last && (text.startsWith(last.text) || last.text.startsWith(text));
    const before = goesOn ? last.before : value;
    typing.current = { text, before };
    setRefused(sound ? null : { text, over: before });
    if (sound || before !== value) onChange(sound ? typed : before);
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
        onBlur={() => {
          typing.current = null;
          if (!insists) setRefused(null);
        }}
      />
      {draft !== null && (
        <span class="complaint" role="alert">
          {complaint ?? `Type a whole number from ${number(min)} to ${number(max)}.`}
        </span>
      )}
    </>
  );
}
