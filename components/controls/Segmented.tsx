import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  label: string;
  /** Leave the label to screen readers, where the options speak for themselves. */
  bare?: boolean;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Segmented<const Value>(props: Props<Value>): JSX.Element {
  const { label, bare, options, value, onChange } = props;
  const name = useId();
  return (
    <div class="control" role="radiogroup" aria-label={label}>
      {!bare && <span aria-hidden="true">{label}</span>}
      <div class="segmented">
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
