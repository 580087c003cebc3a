import type { JSX } from 'preact';
import { cellsWhere, sum, type Matrix } from '#engine/regions/matrix.ts';
import { Board } from '#components/board/Board.tsx';
import { Labels, Shapes } from '#components/board/layers.tsx';
import './matrix.css';

/** A Boolean matrix under its name, written with 1 for true and 0 for false. */
export function MatrixBoard({
  name,
  matrix,
  axes = false,
}: {
  name: string;
  matrix: Matrix;
  axes?: boolean;
}): JSX.Element {
  const ones = cellsWhere(matrix);
  return (
    <div class="matrix">
      <Board
        rows={matrix.length}
        cols={matrix[0]!.length}
        axes={axes}
        label={`The matrix ${name}, whose sum is ${sum(matrix)}`}
      >
        <Shapes cells={ones} shape="tile" class="one" />
        <Labels on="sea" size={0.55} labels={cellsWhere(matrix, false).map((cell) => [cell, 0])} />
        <Labels size={0.55} labels={ones.map((cell) => [cell, 1])} />
      </Board>
      <code aria-hidden="true">{name}</code>
    </div>
  );
}
