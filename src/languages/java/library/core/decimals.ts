// Converts a double or a float to and from text.

/**
 * A decimal holds the digits of a finite, non-negative number, and the power of ten of its first
 * digit.
 */
export type Decimal = [digits: string, exponent: number];

function split(exponential: string): Decimal {
  const [mantissa, exponent] = exponential.split('e');
  return [mantissa!.replace('.', ''), Number(exponent)];
}

const significant = (text: string): string => text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');

/** Rounding to a double first can land exactly between two floats, where the text itself was not. */
export function nearestFloat(text: string): number {
  const double = Number(text);
  const float = Math.fround(double);
  const other = 2 * double - float;
  if (float === double || !isFinite(float) || Math.fround(other) !== other) return float;
  const given = significant(text);
  const middle = significant(double.toExponential(100));
  return given !== middle && given > middle === Math.abs(other) > Math.abs(float) ? other : float;
}

/**
 * Returns the fewest digits that `read` turns back into `size`, with at least `places` after the
 * first.
 */
function shortest(size: number, places: number, read: (text: string) => number): Decimal {
  const exact = significant(size.toExponential(40));
  for (; ; places++) {
    const [digits, exponent] = split(size.toExponential(places));
    const nearest = BigInt(digits);
    // Halfway between two decimals, JavaScript takes the larger and Java the even one.
    const isTie = exact === `${nearest - 1n}5` && nearest % 2n === 1n;
    // At a power of two there is more room above than below, so the next one up may fit instead.
    for (const tried of [isTie ? nearest - 1n : nearest, nearest, nearest + 1n].map(String))
      if (read(`${tried}e${exponent - places}`) === size)
        return [tried.replace(/^(..+?)0*$/, '$1'), exponent + tried.length - digits.length];
  }
}

/** Returns the fewest digits that distinguish this double from any other, but at least two. */
export function decimalOf(size: number): Decimal {
  const decimal = split(size.toExponential());
  const { length } = decimal[0];
  if (length > 15) return shortest(size, length - 2, Number);
  return length > 1 ? decimal : split(size.toExponential(1));
}

export const isNegative = (value: number): boolean => value < 0 || 1 / value < 0;

function written(value: number, decimal: (size: number) => Decimal): string {
  if (!isFinite(value)) return String(value);
  const sign = isNegative(value) ? '-' : '';
  const size = Math.abs(value);
  if (size < 1e7 && size % 1 === 0) return `${sign}${size}.0`;
  const [digits, exponent] = decimal(size);
  if (exponent >= -3 && exponent < 7) {
    const all = '000'.slice(0, Math.max(0, -exponent)) + digits.replace(/0$/, '');
    const point = Math.max(exponent, 0) + 1;
    return `${sign}${all.slice(0, point)}.${all.slice(point)}`;
  }
  return `${sign}${digits[0]!}.${digits.slice(1)}E${exponent}`;
}

export const doubleText = (value: number): string => written(value, decimalOf);
export const floatText = (value: number): string =>
  written(value, (size) => shortest(size, 1, nearestFloat));
