import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { check, randomSeed } from '../../src/state/fields.ts';
import { Button } from './Button.tsx';

/** The one place where chance enters the book. All that follows from the seed can be repeated. */
export function rollSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

interface Props {
  value: number;
  onChange: (seed: number) => void;
}

export function RandomSeed({ value, onChange }: Props): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  useEffect(() => setDraft(null), [value]);

  function type(text: string): void {
    const seed = check(randomSeed(), /^\s*-?\d+\s*$/.test(text) ? Number(text) : text);
    setDraft('value' in seed ? null : text);
    if ('value' in seed) onChange(seed.value);
  }

  return (
    <div class="control random-seed">
      <label for={id}>Random seed</label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={draft ?? value}
        aria-invalid={draft !== null}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setDraft(null)}
      />
      {draft !== null && (
        <span class="complaint" role="alert">
          Type a whole number of at most 15 digits.
        </span>
      )}
      <Button icon="dice" onClick={() => onChange(rollSeed())}>
        Re-roll
      </Button>
    </div>
  );
}
