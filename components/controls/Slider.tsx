import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { WholeField } from './WholeField.tsx';
import { number } from './words.ts';

interface Props {
  label: string;
  /** Leave the label to screen readers, where a button beside it says enough. */
  bare?: boolean;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** Lets the value be typed too, where the range has more steps than the slider has pixels. */
  typed?: boolean;
  format?: (value: number) => string;
  onChange: (value: number) => void;
}

export function Slider(props: Props): JSX.Element {
  const { label, value, min, max, step = 1, format = number, onChange } = props;
  const id = useId();
  return (
    <div class="control slider">
      <label for={id} class={props.bare ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={format(value)}
        style={{ '--filled': (value - min) / (max - min || 1) }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      {props.typed ? (
        <WholeField label={`${label}, as a number`} {...{ value, min, max, onChange }} />
      ) : (
        <b aria-hidden="true" style={{ minWidth: `${format(max).length}ch` }}>
          {format(value)}
        </b>
      )}
    </div>
  );
}
