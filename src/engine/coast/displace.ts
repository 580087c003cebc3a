import { requireBetween, requireWhole } from '../arguments.ts';
import type { Random } from '../random/random.ts';
import type { Recorded } from '../trace/events.ts';
import type { Tracer } from '../trace/tracer.ts';
import { between, type Point } from './geometry.ts';

export const ROUGHNESS = { min: 0.1, max: 0.8, usual: 0.45 };
export const PASSES = { min: 0, max: 6, usual: 3 };
export const HURST = { min: 0, max: 1, usual: 0.2 };

export interface Texture {
  roughness: number;
  hurst: number;
  passes: number;
}

export function requireTexture({ roughness, hurst, passes }: Texture): void {
  requireBetween('roughness', roughness, ROUGHNESS.min, ROUGHNESS.max);
  requireBetween('hurst', hurst, HURST.min, HURST.max);
  requireWhole('passes', passes, PASSES.min, PASSES.max);
}

/** The midpoint of AB, moved sideways by `bump` times the length of AB. */
export function displaceMidpoint(a: Point, b: Point, bump: number): Point {
  const [x, y] = between(a, b);
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return [x + bump * dy, y - bump * dx];
}

/** The largest bump that a pass may make, as a share of its edge. */
export function largestBump({ roughness, hurst }: Omit<Texture, 'passes'>, pass: number): number {
  return roughness * 2 ** (-hurst * pass);
}

export function randomBump(texture: Texture, pass: number, random: Random): number {
  const u = 2 * random.nextDouble() - 1;
  return u * largestBump(texture, pass);
}

export type SubdivideEvent =
  | Recorded<'call', 'subdivide', { a: Point; b: Point; pass: number }>
  | Recorded<'line', 'first' | 'second'>
  | Recorded<'return', 'straight' | 'join', string>
  | Recorded<'note', 'displace', Point>;

/** A rough line from `from` up to, but not including, `to`. Nothing stops it crossing itself. */
export function roughenEdge(
  from: Point,
  to: Point,
  texture: Texture,
  random: Random,
  trace?: Tracer<SubdivideEvent>,
): Point[] {
  const { passes } = texture;

  function subdivide(a: Point, b: Point, pass: number): Point[] {
    trace?.call('subdivide', { a, b, pass });
    if (pass === passes) {
      trace?.return('straight', '1 point');
      return [a];
    }
    const bump = randomBump(texture, pass, random);
    const middle = displaceMidpoint(a, b, bump);
    trace?.note('displace', middle);
    trace?.line('first');
    const first = subdivide(a, middle, pass + 1);
    trace?.line('second');
    const second = subdivide(middle, b, pass + 1);
    trace?.return('join', `${first.length + second.length} points`);
    return [...first, ...second];
  }

  return subdivide(from, to, 0);
}
