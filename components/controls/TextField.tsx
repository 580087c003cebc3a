import type { JSX } from 'preact';

/** No field of a figure needs more, and it keeps a link short. */
export const LONGEST_TEXT = 12;

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, value, onChange }: Props): JSX.Element {
  return (
    <label class="control text-field">
      {label}
      <input
        type="text"
        autocomplete="off"
        maxLength={LONGEST_TEXT}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
