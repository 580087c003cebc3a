// Java lets `pow`, `log` and their kin be out by one in the last place, and JDKs differ. The usual one
// nearly always gives the nearest double, and QuickJS often does not: its log(3) is one less, which
// changes (int) (log(243) / log(3)). So these are worked out in whole numbers, to 128 binary places.
import { refuse } from '../core/environment.ts';

const PLACES = 128n;
const ONE = 1n << PLACES;
const LN_2 = 0xb17217f7d1cf79abc9e3b39803f2f6afn;
/** This has twice as many binary places, since a multiple of it is subtracted from an angle. */
const HALF_PI = 0x1921fb54442d18469898cc51701b839a252049c1114cf98e804177d4c76273644n;

const fixed = (value: number): bigint => BigInt(Math.round(value * 2 ** 128));

/** Scales in two steps, since 2 to the whole power may be out of range when the result is not. */
function scaled(value: number, power: number): number {
  return value * 2 ** (power >> 1) * 2 ** (power - (power >> 1));
}

const nearest = (value: bigint, power = 0): number => scaled(Number(value) / 2 ** 128, power);

/**
 * Sums a series in which each term is the previous term times `factor`, divided by the result of
 * `divisor`.
 */
function series(first: bigint, factor: bigint, divisor: (term: number) => number): bigint {
  let sum = first;
  for (let term = first, at = 1; term > 0xffffn || term < -0xffffn; at++)
    sum += term = ((term * factor) >> PLACES) / BigInt(divisor(at));
  return sum;
}

/** Returns a number near 1, and the power of two to multiply it by. */
function exponential(value: bigint): [bigint, number] {
  const power = value / LN_2;
  return [series(ONE, value - power * LN_2, (term) => term), Number(power)];
}

/** Improves on JavaScript's logarithm by one step of Newton's method. */
function logarithm(value: number): bigint {
  const guess = fixed(Math.log(value));
  const [inverse, power] = exponential(-guess);
  return guess + ((fixed(scaled(value, power)) * inverse) >> PLACES) - ONE;
}

/** Zero, infinity and NaN are exact already. */
const isOrdinary = (result: number): boolean => result !== 0 && isFinite(result);

export function exp(value: number): number {
  const guess = Math.exp(value);
  return isOrdinary(guess) ? nearest(...exponential(fixed(value))) : guess;
}

export function log(value: number): number {
  const guess = Math.log(value);
  return isOrdinary(guess) ? nearest(logarithm(value)) : guess;
}

export function log10(value: number): number {
  const guess = Math.log10(value);
  return isOrdinary(guess) ? nearest((logarithm(value) << PLACES) / logarithm(10)) : guess;
}

export function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  const guess = base ** exponent;
  const areWhole = base % 1 === 0 && exponent % 1 === 0 && exponent > 0;
  if (!isOrdinary(guess) || Math.abs(guess) === 1 || (areWhole && Math.abs(guess) < 2 ** 53))
    return guess;
  if (areWhole) return Number(BigInt(base) ** BigInt(exponent));
  const product = (logarithm(Math.abs(base)) * fixed(exponent)) >> PLACES;
  return Math.sign(guess) * nearest(...exponential(product));
}

/** Returns the sine of an angle plus a number of right angles. */
function sine(angle: number, turns: bigint): bigint {
  if (Math.abs(angle) > 2 ** 64) refuse(`An angle of ${angle} radians`);
  const wide = fixed(angle) << PLACES;
  const quarters = wide / HALF_PI;
  const rest = (wide - quarters * HALF_PI) >> PLACES;
  const quadrant = Number((quarters + turns) & 3n);
  const [first, shift] = quadrant % 2 ? [ONE, -1] : [rest, 1];
  const sum = series(first, -(rest * rest) >> PLACES, (term) => 2 * term * (2 * term + shift));
  return quadrant < 2 ? sum : -sum;
}

const circular =
  (rough: (angle: number) => number, fine: (angle: number) => bigint) =>
  (angle: number): number =>
    isFinite(angle) && Math.abs(angle) > 2 ** -30 ? nearest(fine(angle)) : rough(angle);

export const sin = circular(Math.sin, (angle) => sine(angle, 0n));
export const cos = circular(Math.cos, (angle) => sine(angle, 1n));
export const tan = circular(Math.tan, (angle) => (sine(angle, 0n) << PLACES) / sine(angle, 1n));

// For these two, JDK 21 follows the steps of the fdlibm library, roundings and all.

const bytes = new DataView(new ArrayBuffer(8));

/** Keeps only a double's first 32 bits, which `change` may alter. */
function highPart(value: number, change = (bits: number) => bits): number {
  bytes.setFloat64(0, value);
  bytes.setInt32(0, change(bytes.getInt32(0)));
  bytes.setInt32(4, 0);
  return bytes.getFloat64(0);
}

export function hypot(x: number, y: number): number {
  const a = Math.max(Math.abs(x), Math.abs(y));
  const b = Math.min(Math.abs(x), Math.abs(y));
  if (!isOrdinary(a) || !(b > a / 2 ** 61)) return Math.hypot(x, y);
  const scale = a > 2 ** 500 ? 2 ** 600 : b < 2 ** -500 ? 2 ** -600 : 1;
  if (scale !== 1) return hypot(a / scale, b / scale) * scale;
  const gap = a - b;
  const top = highPart(a);
  const lower = highPart(b);
  return Math.sqrt(
    gap > b
      ? top * top + (b * b + (a - top) * (a + top))
      : 2 * top * lower + (gap * gap + (2 * top * (b - lower) + 2 * (a - top) * b)),
  );
}

export function cbrt(value: number): number {
  const size = Math.abs(value);
  if (!isOrdinary(size)) return value;
  if (size < 2 ** -1022) return cbrt(value * 2 ** 54) / 2 ** 18;
  let root = highPart(size, (bits) => Math.floor(bits / 3) + 715_094_163);
  const near = 19 / 35 + ((root * root) / size) * root;
  root *= 5 / 14 + 45 / 28 / (near + 99 / 70 - 864 / 1225 / near);
  root = highPart(root, (bits) => bits + 1);
  const other = size / (root * root);
  return Math.sign(value) * (root + root * ((other - root) / (2 * root + other)));
}
