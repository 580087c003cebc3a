import { CASTS } from '../../arithmetic.ts';
import { toInt, toLong } from '../core/boxes.ts';
import { forEachOf, javaLang, type Members, type Method } from '../core/tables.ts';
import { fail } from '../core/throwing.ts';
import { sharedRandom } from '../util/random.ts';
import { longMax, longMin } from './numbers.ts';
import { cbrt, cos, exp, hypot, log, log10, pow, sin, tan } from './rounded.ts';

type Integral = number | bigint;

function floorMod(a: bigint, b: bigint): bigint {
  return b === 0n ? fail('ArithmeticException', '/ by zero') : ((a % b) + b) % b;
}

/** Each result is computed with no limit on its size, and then narrowed to its type. */
function integralMembers(type: string): Members {
  const fit = type === 'int' ? toInt : toLong;
  const exact = (value: bigint): Integral =>
    BigInt(fit(value)) === value
      ? fit(value)
      : fail('ArithmeticException', `${type === 'int' ? 'integer' : type} overflow`);
  const binary = (name: string, work: (a: bigint, b: bigint) => Integral): Members => ({
    [`static ${type} ${name}(${type},${type})`]: (a: Integral, b: Integral) =>
      work(BigInt(a), BigInt(b)),
  });
  return {
    ...binary('addExact', (a, b) => exact(a + b)),
    ...binary('subtractExact', (a, b) => exact(a - b)),
    ...binary('multiplyExact', (a, b) => exact(a * b)),
    ...binary('floorMod', (a, b) => fit(floorMod(a, b))),
    ...binary('floorDiv', (a, b) => fit((a - floorMod(a, b)) / b)),
    ...(type === 'int' && { 'static int toIntExact(long)': exact }),
  };
}

/** Halves go to the even neighbour. */
function rint(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 ? rounded - 1 : rounded;
}

const whole = forEachOf('int long', integralMembers);

javaLang('final class Math', {
  'static double PI': Math.PI,
  'static double E': Math.E,
  ...whole,
  'static long multiplyExact(long,int)': whole['static long multiplyExact(long,long)']!,
  'static long floorDiv(long,int)': whole['static long floorDiv(long,long)']!,
  'static int floorMod(long,int)': whole['static int floorMod(int,int)']!,
  ...forEachOf('int float double', (type) => ({
    [`static ${type} max(${type},${type})`]: Math.max,
    [`static ${type} min(${type},${type})`]: Math.min,
  })),
  'static long max(long,long)': longMax,
  'static long min(long,long)': longMin,
  'static int abs(int)': (value: number) => Math.abs(value) | 0,
  'static long abs(long)': (value: bigint) => toLong(value < 0n ? -value : value),
  ...forEachOf('float double', (type) => ({
    [`static ${type} abs(${type})`]: Math.abs,
    [`static ${type} signum(${type})`]: Math.sign,
  })),
  'static int round(float)': (value: number) => toInt(Math.round(value)),
  'static long round(double)': (value: number) => CASTS.long(Math.round(value)),
  'static double rint(double)': rint,
  ...forEachOf('floor ceil sqrt asin acos atan', (name) => ({
    [`static double ${name}(double)`]: Reflect.get(Math, name) as Method,
  })),
  ...forEachOf('cbrt exp log log10 sin cos tan', (name) => ({
    [`static double ${name}(double)`]: { cbrt, exp, log, log10, sin, cos, tan }[name as 'log'],
  })),
  'static double pow(double,double)': pow,
  'static double hypot(double,double)': hypot,
  'static double atan2(double,double)': Math.atan2,
  'static double toRadians(double)': (degrees: number) => degrees * (Math.PI / 180),
  'static double toDegrees(double)': (radians: number) => radians * (180 / Math.PI),
  'static double random()': () => sharedRandom().nextDouble(),
});
