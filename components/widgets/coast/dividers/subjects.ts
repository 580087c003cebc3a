// The coasts that the dividers can walk, each placed on the same board.
import type { Point, Ring } from '#engine/coast/geometry.ts';
import { circle, snowflake } from '#engine/coast/shapes.ts';
import { SWFractalIsland } from '#engine/coast/sw-fractal-island.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { REAL_COASTS, type RealCoast } from '#state/real-coast.ts';
import { BOARD } from '../shared/texture.ts';

export const SUBJECTS = {
  island: 'Your island',
  circle: 'A circle',
  koch: 'Koch’s snowflake',
  ...(Object.fromEntries(
    Object.entries(REAL_COASTS).map(([key, { name }]) => [key, name]),
  ) as Record<RealCoast, string>),
};
export type SubjectName = keyof typeof SUBJECTS;

export const isReal = (name: SubjectName): name is RealCoast => name in REAL_COASTS;

export interface Subject {
  /** In the subject's own unit. Only the first ring is measured. */
  rings: Ring[];
  unit: 'km' | 'cells';
  longestRuler: number;
  toBoard: (point: Point) => Point;
}

/** A coast in kilometres, as large as the board will hold it. */
export function inKilometres(ring: Ring): Subject {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = ring.map((point) => point[axis]!);
    return [Math.min(...values), Math.max(...values)];
  }) as [[number, number], [number, number]];
  const scale = Math.min(BOARD.cols / (right - left), BOARD.rows / (bottom - top));
  const toBoard = ([x, y]: Point): Point => [
    BOARD.cols / 2 + (x - (left + right) / 2) * scale,
    BOARD.rows / 2 + (y - (top + bottom) / 2) * scale,
  ];
  return { rings: [ring], unit: 'km', longestRuler: 160, toBoard };
}

export function madeSubject(name: Exclude<SubjectName, RealCoast>, island: Cell[]): Subject {
  if (name === 'circle') return inKilometres(circle(400));
  if (name === 'koch') return inKilometres(snowflake(810, 5));
  const rings = new SWFractalIsland(island, {
    roughness: 0.55,
    hurst: 0.1,
    passes: 6,
    seed: 1,
  }).getRings();
  return { rings, unit: 'cells', longestRuler: 1, toBoard: (point) => point };
}
