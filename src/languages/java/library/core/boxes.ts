// A Double, Float, Character, Short or Byte is a `Box` object, since a plain number means an
// Integer.
import { CASTS } from '../../arithmetic.ts';
import { classNamed, type JavaClass, type JavaObject } from './classes.ts';
import { doubleText, floatText, isNegative } from './decimals.ts';

const BOXES: Record<string, string | undefined> = {
  double: 'Double',
  float: 'Float',
  char: 'Character',
  short: 'Short',
  byte: 'Byte',
  big: 'BigInteger',
};

const bytes = new DataView(new ArrayBuffer(8));

export const toInt = CASTS.int;
export const toLong = (value: bigint): bigint => BigInt.asIntN(64, value);

/** QuickJS's own `BigInt.asUintN` can give a negative number. */
export const unsigned = (value: number | bigint, bits: number): bigint =>
  BigInt(value) & ((1n << BigInt(bits)) - 1n);

/** Returns the text of a primitive whose type is known. */
export function primitiveText(type: string, value: number | bigint | boolean): string {
  if (type === 'char') return String.fromCharCode(value as number);
  if (type === 'double') return doubleText(value as number);
  return type === 'float' ? floatText(value as number) : String(value);
}

export const longHash = (value: bigint): number => toInt(value ^ (value >> 32n));

/**
 * Compares as `Double.compare` does: −0.0 comes before 0.0, and NaN comes last. It also works for
 * integers.
 */
export function compareNumbers<Type extends number | bigint>(a: Type, b: Type): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (a === 0 && b === 0) return Number(isNegative(b)) - Number(isNegative(a));
  return Number(a !== a) - Number(b !== b);
}

export class Box implements JavaObject {
  $class: JavaClass;
  /** This is the primitive type's name, or `big` for a BigInteger. */
  readonly type: string;
  readonly value: number;

  constructor(type: string, value: number) {
    this.$class = classNamed(BOXES[type]!);
    this.type = type;
    this.value = value;
  }

  $toString(): string {
    return primitiveText(this.type, this.value);
  }

  $equals(other: unknown): boolean {
    return other instanceof Box && other.type === this.type && Object.is(other.value, this.value);
  }

  $hashCode(): number {
    const { type, value } = this;
    // JavaScript does not promise which of the many NaNs it stores.
    if (value !== value) return type === 'float' ? 0x7fc00000 : 0x7ff80000;
    if (type === 'float') bytes.setFloat32(0, value);
    else if (type === 'double') bytes.setFloat64(0, value);
    else return value;
    return bytes.getInt32(0) ^ (type === 'double' ? bytes.getInt32(4) : 0);
  }

  $compareTo(other: unknown): number {
    const { value } = other as Box;
    return /char|short|byte/.test(this.type)
      ? this.value - value
      : compareNumbers(this.value, value);
  }
}

/** As in the JDK, small whole values share their boxes, which `==` can tell. */
const shared: Record<string, Box[] | undefined> = { char: [], short: [], byte: [] };

/** Boxes a value of the given type. A value that needs no box is returned unchanged. */
export function box(type: string, value: unknown): unknown {
  if (typeof value !== 'number' || !BOXES[type]) return value;
  const boxes = shared[type];
  return boxes && value >= -128 && value < 128
    ? (boxes[value & 255] ??= new Box(type, value))
    : new Box(type, value);
}

export const unbox = (value: unknown): unknown => (value instanceof Box ? value.value : value);
