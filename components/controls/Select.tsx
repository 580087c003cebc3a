import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  options: readonly string[];
  /** Null shows the placeholder. */
  value: string | null;
  placeholder?: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, value, placeholder, onChange }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="control">
      <label for={id}>{label}</label>
      <select id={id} value={value ?? ''} onChange={(event) => onChange(event.currentTarget.value)}>
        {value === null && (
          <option value="" disabled>
            {placeholder}
          </option>
        )}
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </div>
  );
}
