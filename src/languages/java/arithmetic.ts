// Implements Java's operators on numbers, both for constant folding and at run time. A `long` is a
// bigint, and every other numeric type is a number.

type Operators<Value> = Record<string, (a: Value, b: Value) => Value>;

const { fround } = Math;
const wrap = (value: bigint): bigint => BigInt.asIntN(64, value);

/** Before an integer division, the caller must check that the divisor is not zero. */
export const OPERATORS = {
  int: {
    '+': (a, b) => (a + b) | 0,
    '-': (a, b) => (a - b) | 0,
    '*': Math.imul,
    '/': (a, b) => (a / b) | 0,
    '%': (a, b) => (a % b) | 0,
    '&': (a, b) => a & b,
    '|': (a, b) => a | b,
    '^': (a, b) => a ^ b,
    '<<': (a, b) => a << b,
    '>>': (a, b) => a >> b,
    '>>>': (a, b) => (a >>> b) | 0,
  } as Operators<number>,
  long: {
    '+': (a, b) => wrap(a + b),
    '-': (a, b) => wrap(a - b),
    '*': (a, b) => wrap(a * b),
    '/': (a, b) => wrap(a / b),
    '%': (a, b) => a % b,
    '&': (a, b) => a & b,
    '|': (a, b) => a | b,
    '^': (a, b) => a ^ b,
    '<<': (a, b) => wrap(a << (b & 63n)),
    '>>': (a, b) => a >> (b & 63n),
    '>>>': (a, b) => wrap((a < 0n ? a + 2n ** 64n : a) >> (b & 63n)),
  } as Operators<bigint>,
  float: {
    '+': (a, b) => fround(a + b),
    '-': (a, b) => fround(a - b),
    '*': (a, b) => fround(a * b),
    '/': (a, b) => fround(a / b),
    '%': (a, b) => a % b,
  } as Operators<number>,
  double: {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) => a % b,
  } as Operators<number>,
  boolean: {
    '&': (a, b) => a && b,
    '|': (a, b) => a || b,
    '^': (a, b) => a !== b,
  } as Operators<boolean>,
};

/** A floating-point value is truncated and clamped to the range. A `long` loses its upper bits. */
function toInt(value: number | bigint): number {
  if (typeof value === 'bigint') return Number(BigInt.asIntN(32, value));
  return Math.max(-(2 ** 31), Math.min(value, 2 ** 31 - 1)) | 0;
}

function toLong(value: number | bigint): bigint {
  if (typeof value === 'bigint') return BigInt.asIntN(64, value);
  if (value >= 2 ** 63) return 2n ** 63n - 1n;
  return BigInt(Math.trunc(Math.max(value, -(2 ** 63))) || 0);
}

/** A large whole number keeps one bit for all that a double would lose, so that it is rounded only once. */
function toFloat(value: number | bigint): number {
  if (typeof value === 'number') return fround(value);
  const lost = BigInt(Math.max(value.toString(2).length - 50, 0));
  const kept = value >> lost;
  return fround(Number((kept << lost === value ? kept : kept | 1n) << lost));
}

/** These functions cast from any numeric type to each numeric type. */
export const CASTS = {
  byte: (value: number | bigint): number => (toInt(value) << 24) >> 24,
  short: (value: number | bigint): number => (toInt(value) << 16) >> 16,
  char: (value: number | bigint): number => toInt(value) & 0xffff,
  int: toInt,
  long: toLong,
  float: toFloat,
  double: (value: number | bigint): number => Number(value),
};
