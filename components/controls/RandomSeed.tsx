import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LARGEST_SEED } from '#state/fields.ts';
import { Button } from './Button.tsx';
import { WholeField } from './WholeField.tsx';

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
  return (
    <div class="control random-seed">
      <label for={id}>Random seed</label>
      <WholeField
        id={id}
        value={value}
        min={-LARGEST_SEED}
        max={LARGEST_SEED}
        complaint="Type a whole number of at most 15 digits."
        onChange={onChange}
      />
      <Button icon="dice" onClick={() => onChange(rollSeed())}>
        Re-roll
      </Button>
    </div>
  );
}
