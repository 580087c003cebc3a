// Implements `printf` and `String.format`, in an English locale.
import { Box, unsigned } from '../core/boxes.ts';
import { classOf } from '../core/classes.ts';
import { decimalOf, isNegative } from '../core/decimals.ts';
import { refuse } from '../core/environment.ts';
import { text } from '../core/objects.ts';
import { fail } from '../core/throwing.ts';
import { checkStableCharacter } from './character.ts';

interface Specifier {
  source: string;
  /** Arguments are counted from 1, and 0 means the next argument. */
  position: number;
  flags: string;
  /** These two are −1 if they are not given. */
  width: number;
  precision: number;
  /** The conversion is in lower case. */
  conversion: string;
  isUpper: boolean;
}

const bad = (name: string, message?: string): never => fail(`${name}Exception`, message);
const unknown = (letter: string): never =>
  bad('UnknownFormatConversion', `Conversion = '${letter}'`);

/**
 * These are the flags that each conversion takes. Java has an exception for each misuse, and all
 * misuses are refused here.
 */
const ALLOWED_FLAGS =
  /^%((\d+\$)?(-?[1-9]\d*)?(\.\d+)?[bsc]|(\d+\$)?([-0]?[1-9]\d*)?[ox]|.*[df]|[^,]*e|[%n])$/i;
const REPEATED = /(.).*\1/;
const CLASHING = /[#<]|-.*0|0.*-|\+.* | .*\+/;

function parse(template: string): (string | Specifier)[] {
  return template
    .split(/(%(?:\d+\$)?[-#+ 0,(<]*\d*(?:\.\d+)?[a-zA-Z%]|%[^]?)/)
    .map((source, at) => {
      if (at % 2 === 0) return source;
      const [, position, flags, width, precision, letter] =
        /^%(?:(\d+)\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?([a-zA-Z%])$/.exec(source) ??
        unknown(source[1] ?? '%');
      // Java objects to a repeated flag before it looks at the letter.
      if (REPEATED.test(flags!)) refuse(`The format ${source}`);
      if (!/[a-hnostx%]/i.test(letter!) || /[DFNO]/.test(letter!)) unknown(letter!);
      const conversion = letter!.toLowerCase();
      const isLawful =
        ALLOWED_FLAGS.test(source) && !CLASHING.test(flags!) && (width ?? !/[-0]/.test(flags!));
      if (!isLawful || /%0+\$|\d{7}/.test(source)) refuse(`The format ${source}`);
      if (precision && 'cd'.includes(conversion))
        bad('IllegalFormatPrecision', String(Number(precision)));
      return {
        source,
        position: Number(position ?? 0),
        flags: flags!,
        width: Number(width ?? -1),
        precision: Number(precision ?? -1),
        conversion,
        isUpper: conversion !== letter,
      };
    });
}

/**
 * Returns the first `count` digits as an integer. Java rounds the digits that it would print, half
 * up.
 */
function rounded(digits: string, count: number): string {
  const kept = BigInt(digits.padEnd(count, '0').slice(0, Math.max(count, 0)));
  return String(kept + ((digits[count] ?? '0') >= '5' ? 1n : 0n));
}

function fractionDigits(size: number, { conversion, precision }: Specifier): string {
  const places = precision < 0 ? 6 : precision;
  const point = places > 0 ? '.' : '';
  const [digits, exponent] = decimalOf(size);
  const count = (conversion === 'f' ? exponent : 0) + 1 + places;
  const all = rounded(digits, count).padStart(places + 1, '0');
  const whole = all.length - places;
  if (conversion === 'f') return all.slice(0, whole) + point + all.slice(whole);
  const power = exponent + whole - 1;
  const ending = (power < 0 ? 'e-' : 'e+') + String(Math.abs(power)).padStart(2, '0');
  return all[0]! + point + all.slice(1, places + 1) + ending;
}

function signed(digits: string, negative: boolean, { flags, width }: Specifier): string {
  const brackets = negative && flags.includes('(');
  const before = negative ? (brackets ? '(' : '-') : (/[+ ]/.exec(flags)?.[0] ?? '');
  if (flags.includes(','))
    digits = digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(...)+$)/g, ','));
  if (brackets) digits += ')';
  const hasZeros = flags.includes('0') && digits[0] !== 'I';
  return before + (hasZeros ? digits.padStart(width - before.length, '0') : digits);
}

const BITS: Record<string, number | undefined> = { Byte: 8, Short: 16, Integer: 32, Long: 64 };

function convert(specifier: Specifier, argument: unknown): string {
  const { conversion, precision } = specifier;

  if (conversion === 's' || conversion === 'b' || argument === null) {
    const whole = text(conversion === 'b' ? argument !== null && argument !== false : argument);
    return precision < 0 ? whole : whole.slice(0, precision);
  }
  const { name, simpleName } = classOf(argument);
  const type = name.startsWith('java.') ? simpleName : '';
  const value = (argument instanceof Box ? argument.value : argument) as number;
  const bits = BITS[type];
  if (conversion === 'c' && (type === 'Character' || (bits && bits < 64)))
    return value < 0 || value > 0x10ffff ? refuse(`%c of ${value}`) : String.fromCodePoint(value);
  if (type === 'BigInteger' && 'ox'.includes(conversion)) refuse(`%${conversion} of a BigInteger`);
  if (conversion === 'd' && (bits || type === 'BigInteger'))
    return signed(String(value).replace('-', ''), value < 0, specifier);
  if ('ox'.includes(conversion) && bits)
    return signed(unsigned(value, bits).toString(conversion === 'o' ? 8 : 16), false, specifier);
  if ('ef'.includes(conversion) && (type === 'Double' || type === 'Float')) {
    if (isNaN(value)) return 'NaN';
    const digits = isFinite(value) ? fractionDigits(Math.abs(value), specifier) : 'Infinity';
    return signed(digits, isNegative(value), specifier);
  }
  return bad('IllegalFormatConversion', name ? `${conversion} != ${name}` : undefined);
}

/**
 * Writes the output piece by piece, since `printf` prints everything that comes before a wrong
 * argument.
 */
export function format(
  template: string,
  args: unknown[] | null,
  write: (piece: string) => void,
): void {
  let next = 0;
  for (const part of parse(template)) {
    if (typeof part === 'string') {
      write(part);
      continue;
    }
    const { source, position, flags, width, conversion, isUpper } = part;
    let piece = conversion === 'n' ? '\n' : '%';
    if (!'n%'.includes(conversion)) {
      const index = position ? position - 1 : next++;

      if (args && index >= args.length)
        bad(
          'MissingFormatArgument',
          flags.length + position > 1 && flags ? undefined : `Format specifier '${source}'`,
        );
      piece = convert(part, args && args[index]);
    }
    if (isUpper) piece = checkStableCharacter(piece).toUpperCase();
    write(flags.includes('-') ? piece.padEnd(width) : piece.padStart(width));
  }
}
