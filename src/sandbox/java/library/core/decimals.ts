// How a double and a float are written and read.

/** The digits of a number that is finite and not negative, and the power of ten of the first. */
export type Decimal = [digits: string, exponent: number];

function split(exponential: string): Decimal {
  const [mantissa, exponent] = exponential.split('e');
  return [mantissa!.replace('.', ''), Number(exponent)];
}

/** The fewest digits that tell it from any other double, but never fewer than two. */
export function decimalOf(size: number): Decimal {
  const shortest = split(size.toExponential());
  return shortest[0].length > 1 ? shortest : split(size.toExponential(1));
}

const significant = (text: string): string => text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');

/** Rounding to a double first can land exactly between two floats, where the text itself was not. */
export function nearestFloat(text: string): number {
  const double = Number(text);
  const float = Math.fround(double);
  const other = 2 * double - float;
  if (float === double || !isFinite(float) || Math.fround(other) !== other) return float;
  const [given, middle] = [significant(text), significant(double.toExponential(100))];
  return given !== middle && given > middle === Math.abs(other) > Math.abs(float) ? other : float;
}

function decimalOfFloat(size: number): Decimal {
  for (let places = 1; ; places++) {
    const [digits, exponent] = split(size.toExponential(places));
    const [nearest, scale] = [Number(digits), `e${exponent - places}`];
    // Halfway between two decimals, JavaScript takes the larger and Java the even one.
    const isTie = significant(size.toExponential(60)) === `${nearest - 1}5` && nearest % 2 === 1;
    // At a power of two there is more room above than below, so the next one up may fit instead.
    for (const tried of [isTie ? nearest - 1 : nearest, nearest, nearest + 1])
      if (nearestFloat(`${tried}${scale}`) === size)
        return split(Number(`${tried}${scale}`).toExponential(places));
  }
}

export const isNegative = (value: number): boolean => value < 0 || 1 / value < 0;

function written(value: number, decimal: (size: number) => Decimal): string {
  if (!isFinite(value)) return String(value);
  const [sign, size] = [isNegative(value) ? '-' : '', Math.abs(value)];
  if (size < 1e7 && size % 1 === 0) return `${sign}${size}.0`;
  const [digits, exponent] = decimal(size);
  if (exponent >= -3 && exponent < 7) return sign + String(Number(`0.${digits}e${exponent + 1}`));
  return `${sign}${digits[0]!}.${digits.slice(1)}E${exponent}`;
}

export const doubleText = (value: number): string => written(value, decimalOf);
export const floatText = (value: number): string => written(value, decimalOfFloat);
