// Three mistakes in `advance`, kept for stage 12 to show.
import { CORNERS } from '../grid/directions.ts';
import { shift, union, without, type Matrix } from './matrix.ts';

export interface WaveBugs {
  /** Shifts the region itself, as it grows, and not a copy of it. */
  inPlace: boolean;
  diagonals: boolean;
  /** What slides off one edge comes back at the other. */
  wrap: boolean;
}

const EDGES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

function roll(matrix: Matrix, down: number, across: number): Matrix {
  return matrix.map((values, row) =>
    values.map((_, col) =>
      matrix.at((row - down) % matrix.length)!.at((col - across) % values.length)!,
    ),
  );
}

export function advanceWith({
  inPlace,
  diagonals,
  wrap,
}: WaveBugs): (previous: Matrix, blocked: Matrix) => Matrix {
  return (previous, blocked) => {
    let region = previous;
    for (const [down, across] of diagonals ? [...EDGES, ...CORNERS] : EDGES) {
      region = union(region, (wrap ? roll : shift)(inPlace ? region : previous, down, across));
    }
    return without(region, blocked);
  };
}
