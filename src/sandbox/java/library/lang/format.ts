// What `printf` and `String.format` write, in an English locale.
import { Box } from '../core/boxes.ts';
import { classOf } from '../core/classes.ts';
import { decimalOf, isNegative } from '../core/decimals.ts';
import { refuse } from '../core/host.ts';
import { text } from '../core/objects.ts';
import { fail } from '../core/throwing.ts';
import { settled } from './character.ts';

interface Specifier {
  source: string;
  /** Counted from 1. It is 0 for the next argument. */
  position: number;
  flags: string;
  /** These two are −1 if they are not given. */
  width: number;
  precision: number;
  /** In lower case. */
  conversion: string;
  isUpper: boolean;
}

/** In the order in which Java lists them. */
const FLAGS = '-^#+ 0,(<';

const inOrder = (flags: string): string =>
  FLAGS.replace(/./g, (flag) => (flags.includes(flag) ? flag : ''));

/** A specifier as Java's messages quote it. */
function canonical({ source, flags, position, conversion }: Specifier): string {
  const hasPosition = position > 0 && !flags.includes('<') && conversion !== '%';
  const rest = source.replace(/^%(\d+\$)?[-#+ 0,(<]*/, '');
  return `%${inOrder(flags)}${hasPosition ? `${position}$` : ''}${rest}`;
}

const bad = (name: string, message?: string): never => fail(`${name}Exception`, message);
const unknown = (letter: string): never =>
  bad('UnknownFormatConversion', `Conversion = '${letter}'`);

function forbid({ flags, conversion }: Specifier, forbidden: string): void {
  const found = inOrder(flags).replace(/./g, (flag) => (forbidden.includes(flag) ? flag : ''));
  if (found) bad('FormatFlagsConversionMismatch', `Conversion = ${conversion}, Flags = ${found}`);
}

function check(specifier: Specifier): void {
  const { flags, width, precision, conversion } = specifier;
  const has = (flag: string): boolean => flags.includes(flag);
  const badFlags = (): never =>
    bad('IllegalFormatFlags', `Flags = '${inOrder(flags + (specifier.isUpper ? '^' : ''))}'`);
  const needWidth = (needed: boolean): void => {
    if (needed && width < 0) bad('MissingFormatWidth', canonical(specifier));
  };
  const noPrecision = (): void => {
    if (precision >= 0) bad('IllegalFormatPrecision', String(precision));
  };
  if ('sb'.includes(conversion)) {
    if (conversion === 'b') forbid(specifier, '#');
    needWidth(has('-'));
    forbid(specifier, '+ 0,(');
  } else if ('c%n'.includes(conversion)) {
    noPrecision();
    if (conversion === 'n' && width >= 0) bad('IllegalFormatWidth', String(width));
    if (conversion === 'c') forbid(specifier, '#+ 0,(');
    else if (flags && (conversion === 'n' || flags !== '-')) badFlags();
    needWidth(has('-'));
  } else {
    needWidth(has('-') || has('0'));
    if ((has('+') && has(' ')) || (has('-') && has('0'))) badFlags();
    if ('dox'.includes(conversion)) noPrecision();
    if (conversion !== 'f') forbid(specifier, conversion === 'd' ? '#' : ',');
  }
}

function parse(template: string): (string | Specifier)[] {
  return template
    .split(/(%(?:\d+\$)?[-#+ 0,(<]*\d*(?:\.\d+)?[a-zA-Z%]|%[^]?)/)
    .map((source, at) => {
      if (at % 2 === 0) return source;
      const [, position, flags, width, precision, letter] =
        /^%(?:(\d+)\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?([a-zA-Z%])$/.exec(source) ??
        unknown(source[1] ?? '%');
      if (/[aght]|%0+\$|\d{7}/i.test(source)) refuse(`The format ${source}`);
      const twice = Array.from(flags!).find((flag, index) => flags!.indexOf(flag) < index);
      if (twice) bad('DuplicateFormatFlags', `Flags = '${twice}'`);
      if (!'bBcCdeEfnosSxX%'.includes(letter!)) unknown(letter!);
      const conversion = letter!.toLowerCase();
      const specifier = {
        source,
        position: Number(position ?? 0),
        flags: flags!,
        width: Number(width ?? -1),
        precision: Number(precision ?? -1),
        conversion,
        isUpper: conversion !== letter,
      };
      check(specifier);
      return specifier;
    });
}

/** The first `count` digits, as a whole number. Java rounds the digits that it would print, half up. */
function rounded(digits: string, count: number): string {
  const kept = BigInt(digits.padEnd(count, '0').slice(0, Math.max(count, 0)));
  return String(kept + ((digits[count] ?? '0') >= '5' ? 1n : 0n));
}

function fractionDigits(size: number, { conversion, precision, flags }: Specifier): string {
  const places = precision < 0 ? 6 : precision;
  const point = places > 0 || flags.includes('#') ? '.' : '';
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
  const { conversion, flags, width, precision } = specifier;
  if (conversion === 's') forbid(specifier, '#');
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
  if (conversion === 'd' && bits)
    return signed(String(value).replace('-', ''), value < 0, specifier);
  if ('ox'.includes(conversion) && bits) {
    for (const flag of '( +') forbid(specifier, flag);
    const prefix = flags.includes('#') ? (conversion === 'o' ? '0' : '0x') : '';
    const digits = BigInt.asUintN(bits, BigInt(value)).toString(conversion === 'o' ? 8 : 16);
    return prefix + digits.padStart(flags.includes('0') ? width - prefix.length : 0, '0');
  }
  if ('ef'.includes(conversion) && (type === 'Double' || type === 'Float')) {
    if (isNaN(value)) return 'NaN';
    const digits = isFinite(value) ? fractionDigits(Math.abs(value), specifier) : 'Infinity';
    return signed(digits, isNegative(value), specifier);
  }
  return bad('IllegalFormatConversion', name ? `${conversion} != ${name}` : undefined);
}

/** It writes piece by piece, since `printf` has printed all that comes before a wrong argument. */
export function format(
  template: string,
  args: unknown[] | null,
  write: (piece: string) => void,
): void {
  let [next, latest] = [0, -1];
  for (const part of parse(template)) {
    if (typeof part === 'string') {
      write(part);
      continue;
    }
    const { position, flags, width, conversion, isUpper } = part;
    let piece = conversion === 'n' ? '\n' : '%';
    if (!'n%'.includes(conversion)) {
      if (!flags.includes('<')) latest = position ? position - 1 : next++;

      if (latest < 0 || (args && latest >= args.length))
        bad('MissingFormatArgument', `Format specifier '${canonical(part)}'`);
      piece = convert(part, args && args[latest]);
    }
    if (isUpper) piece = settled(piece).toUpperCase();
    write(flags.includes('-') ? piece.padEnd(width) : piece.padStart(width));
  }
}
