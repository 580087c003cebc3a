import type { JSX } from 'preact';
import type { Size } from '#state/fields.ts';

/** The lines between the cells from (from, from) up to (rows, cols). */
export function gridLines(from: number, rows: number, cols: number): string {
  let path = '';
  for (let row = from + 1; row < rows; row++) path += `M${from} ${row}H${cols}`;
  for (let col = from + 1; col < cols; col++) path += `M${col} ${from}V${rows}`;
  return path;
}

export function Sea({
  rows,
  cols,
  margin = 0,
  rim = 0,
}: Size & { margin?: number; rim?: number }): JSX.Element {
  return (
    <g>
      {margin > 0 && (
        <g class="beyond">
          <rect
            x={-margin}
            y={-margin}
            width={cols + 2 * margin}
            height={rows + 2 * margin}
            rx={0.16}
          />
          <path d={gridLines(-margin, rows + margin, cols + margin)} />
        </g>
      )}
      <rect
        class="sea"
        x={-rim}
        y={-rim}
        width={cols + 2 * rim}
        height={rows + 2 * rim}
        rx={Math.max(rows, cols) / 70}
      />
      <path class="sea-lines" d={gridLines(0, rows, cols)} />
    </g>
  );
}
