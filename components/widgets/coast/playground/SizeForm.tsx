import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { makeOcean, MAX_SIDE, WATER, type Ocean } from '#engine/grid/ocean.ts';
import { sizeOf } from '#state/fields.ts';
import { WholeField } from '#components/controls/WholeField.tsx';

const SIDES = [
  ['rows', 'Rows'],
  ['cols', 'Columns'],
] as const;

interface Props {
  ocean: Ocean;
  onOcean: (ocean: Ocean) => void;
}

export function SizeForm({ ocean, onOcean }: Props): JSX.Element {
  const [size, setSize] = useState(sizeOf(ocean));
  const resized = (): Ocean =>
    makeOcean(size.rows, size.cols).map((values, row) =>
      values.map((_, col) => ocean[row]?.[col] ?? WATER),
    );
  return (
    <form
      class="size-form"
      onSubmit={(event) => {
        event.preventDefault();
        const refused = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
        if (refused) refused.focus();
        else onOcean(resized());
      }}
    >
      {SIDES.map(([side, label]) => (
        <label class="control">
          <span>{label}</span>
          <WholeField
            insists
            label={label}
            value={size[side]}
            min={1}
            max={MAX_SIDE}
            onChange={(length) => setSize({ ...size, [side]: length })}
          />
        </label>
      ))}
      <button class="button primary">Resize</button>
    </form>
  );
}
