import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsWhere, type Matrix } from '#engine/regions/matrix.ts';
import type { Enemy } from '#engine/xonix/enemy.ts';
import { Shapes } from '#components/board/layers.tsx';
import './xonix.css';

/** Territory is drawn in runs, with no gaps, so that a line reads as a wall. */
export function Territory({ matrix }: { matrix: Matrix }): JSX.Element {
  const runs = matrix.flatMap((values, row) =>
    Array.from(
      values.map(Number).join('').matchAll(/1+/g),
      ({ 0: run, index }) => `M${index} ${row}h${run.length}v1H${index}z`,
    ),
  );
  return <path class="territory" d={runs.join('')} />;
}

export function Trail({ matrix }: { matrix: Matrix }): JSX.Element {
  const cells = cellsWhere(matrix);
  return (
    <g>
      <Shapes cells={cells} shape="tile" class="trail" />
      <Shapes cells={cells} shape="dot" class="trail-dot" />
    </g>
  );
}

// A style, unlike an attribute, can glide from one cell to the next.
const placedAt = ({ row, col }: Cell): { transform: string } => ({
  transform: `translate(${col + 0.5}px, ${row + 0.5}px)`,
});

export function PlayerToken({ cell }: { cell: Cell }): JSX.Element {
  return (
    <g class="token player-token" style={placedAt(cell)}>
      <path d="M0-.56.56 0 0 .56-.56 0z" />
      <circle r={0.12} />
    </g>
  );
}

export function Enemies({ enemies }: { enemies: readonly Enemy[] }): JSX.Element {
  return (
    <g>
      {enemies.map((enemy) => (
        <g class="token enemy" style={placedAt(enemy)}>
          <circle r={0.43} />
          <path
            d="M-.17-.17.17.17M-.07.18H.18V-.07"
            transform={`scale(${enemy.across} ${enemy.down})`}
          />
        </g>
      ))}
    </g>
  );
}
