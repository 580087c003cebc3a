import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import type { Size } from '#state/fields.ts';

/** The size of the numbers, in cells: larger where the cells are small. */
function typeSize({ rows, cols }: Size): number {
  return Math.round(Math.max(cols, rows * 1.4) * 2 + 15) / 100;
}

export function axisRoom(size: Size): number {
  return Math.round(typeSize(size) * 170) / 100;
}

interface Props extends Size {
  margin: number;
  rim: number;
  marked?: Cell | null | undefined;
}

/** Row numbers down the left side, and column numbers along the top. */
export function Axes({ rows, cols, margin, rim, marked }: Props): JSX.Element {
  const longest = Math.max(rows, cols);
  const every = longest > 50 ? 10 : longest > 16 ? 5 : 1;
  const offset = -margin - rim - axisRoom({ rows, cols }) / 2;

  function numbers(length: number, mark: number | undefined, across: boolean): JSX.Element[] {
    const crowded = (at: number): boolean => every > 1 && Math.abs(at - (mark ?? Infinity)) < 2;
    return Array.from({ length: length + 2 * margin }, (_, index) => index - margin)
      .filter((at) => at === mark || (at % every === 0 && !crowded(at)))
      .map((at) => (
        <text
          key={at}
          class={at === mark ? 'marked' : undefined}
          x={across ? at + 0.5 : offset}
          y={across ? offset : at + 0.5}
        >
          {at}
        </text>
      ));
  }

  return (
    <g class="axes" font-size={typeSize({ rows, cols })}>
      <g>{numbers(rows, marked?.row, false)}</g>
      <g>{numbers(cols, marked?.col, true)}</g>
    </g>
  );
}
