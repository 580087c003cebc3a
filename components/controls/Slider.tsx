import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { number } from './words.ts';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
  onChange: (value: number) => void;
}

export function Slider(props: Props): JSX.Element {
  const { label, value, min, max, step = 1, format = number, onChange } = props;
  const id = useId();
  return (
    <div class="control slider">
      <label for={id}>{label}</label>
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
      <b aria-hidden="true" style={{ minWidth: `${format(max).length}ch` }}>
        {format(value)}
      </b>
    </div>
  );
}
