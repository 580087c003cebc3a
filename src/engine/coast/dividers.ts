import { requireBetween } from '../arguments.ts';
import { between, distance, type Point, type Ring } from './geometry.ts';

export interface Walk {
  /** Where the dividers stood, starting at the ring's first point. */
  stops: Point[];
  /** The whole strides, and the straight line from the last stop back to the first. */
  length: number;
}

/** The last point of segment AB that is `ruler` from `centre`. A is nearer than that, and B is not. */
function exitPoint(centre: Point, ruler: number, a: Point, b: Point): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const fx = a[0] - centre[0];
  const fy = a[1] - centre[1];
  const square = dx * dx + dy * dy;
  const along = fx * dx + fy * dy;
  const root = Math.sqrt(along * along - square * (fx * fx + fy * fy - ruler * ruler));
  return between(a, b, (root - along) / square);
}

export function walkDividers(coast: Ring, ruler: number): Walk {
  requireBetween('ruler', ruler, 0.001, 100_000);
  const start = coast[0]!;
  const stops = [start];
  let foot = start;
  let behind = start;
  for (const ahead of [...coast, start]) {
    while (distance(foot, ahead) >= ruler) {
      foot = behind = exitPoint(foot, ruler, behind, ahead);
      stops.push(foot);
    }
    behind = ahead;
  }
  const length = (stops.length - 1) * ruler + distance(foot, start);
  return { stops, length };
}

export interface Measurement {
  ruler: number;
  length: number;
}

export interface Fit {
  slope: number;
  dimension: number;
  /** The length that the line gives for a ruler. */
  lengthAt: (ruler: number) => number;
}

/** The best straight line through log(length) against log(ruler). It needs two different rulers. */
export function fitDimension(measurements: Measurement[]): Fit {
  const mean = (values: number[]): number =>
    values.reduce((sum, value) => sum + value, 0) / values.length;
  const xs = measurements.map(({ ruler }) => Math.log(ruler));
  const ys = measurements.map(({ length }) => Math.log(length));
  const meanX = mean(xs);
  const meanY = mean(ys);
  const slope =
    mean(xs.map((x, index) => (x - meanX) * (ys[index]! - meanY))) /
    mean(xs.map((x) => (x - meanX) ** 2));
  return {
    slope,
    dimension: 1 - slope,
    lengthAt: (ruler) => Math.exp(meanY + slope * (Math.log(ruler) - meanX)),
  };
}

/** Rulers shrink by half in this many steps. */
export const STEPS_A_HALVING = 4;

/** Measures with every ruler from `longest` down to `longest` halved `halvings` times. */
export function measureCoast(coast: Ring, longest: number, halvings = 4): Measurement[] {
  return Array.from({ length: halvings * STEPS_A_HALVING + 1 }, (_, step) => {
    const ruler = longest / 2 ** (step / STEPS_A_HALVING);
    return { ruler, length: walkDividers(coast, ruler).length };
  });
}
