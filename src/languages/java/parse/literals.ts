import { refuse, unsupported } from '../refusal.ts';
import type { ParseNode } from './source.ts';
import type { Constant, LiteralType } from './syntax.ts';

interface Literal {
  type: LiteralType;
  value: Constant;
}

const ESCAPES: Record<string, string | undefined> = {
  b: '\b',
  t: '\t',
  n: '\n',
  f: '\f',
  r: '\r',
  s: ' ',
  '"': '"',
  "'": "'",
  '\\': '\\',
  '\n': '',
};

function unescape(text: string, node: ParseNode): string {
  return text.replace(
    /\\(u+[\da-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|[^])/g,
    (whole, code: string) => {
      if (/^[0-7]/.test(code)) return String.fromCharCode(parseInt(code, 8));
      if (code.length === 1)
        return ESCAPES[code] ?? refuse(node, `Illegal escape character: ${whole}`);
      const character = String.fromCharCode(parseInt(code.slice(-4), 16));
      // javac reads these before anything else, so that they end the literal or begin an escape.
      if (/[\n\r\\]/.test(character) || character === node.text[0])
        unsupported(node, `The escape ${whole}`);
      return character;
    },
  );
}

function textBlock(node: ParseNode): string {
  const lines = node.text
    .slice(0, -3)
    .split(/\r\n?|\n/)
    .slice(1);
  const margin = Math.min(
    ...lines
      .filter((line, index) => line.trim() !== '' || index === lines.length - 1)
      .map((line) => /^[ \t\f]*/.exec(line)![0].length),
  );
  return unescape(
    lines.map((line) => line.slice(margin).replace(/[ \t\f]+$/, '')).join('\n'),
    node,
  );
}

/** The smallest `int` and `long` can be written only after a minus sign. */
function integerLiteral(node: ParseNode, negated: boolean): Literal {
  const digits = node.text.replace(/_|l$/gi, '');
  const bits = /l$/i.test(node.text) ? 64 : 32;
  const tooLarge = (): never => refuse(node, `Integer number too large: ${node.text}`);
  if (/^0\d*[89]/.test(digits)) tooLarge();
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  const most =
    digits[0] === '0' ? 2n ** BigInt(bits) - 1n : 2n ** BigInt(bits - 1) - (negated ? 0n : 1n);
  if (value > most) tooLarge();
  const signed = BigInt.asIntN(bits, value);
  return bits === 64 ? { type: 'long', value: signed } : { type: 'int', value: Number(signed) };
}

/** Rounding to a double and then to a float is wrong if the double falls halfway between two floats. */
function toFloat(digits: string): number {
  const double = Number(digits);
  const below = Math.fround(double * (1 - 2 ** -52));
  const above = Math.fround(double * (1 + 2 ** -52));
  if (below === above || (below + above) / 2 !== double) return Math.fround(double);
  const [, whole, floatingLiteral = '', exponent = '0'] = /^(\d*)\.?(\d*)(?:e(.*))?$/i.exec(
    digits,
  )!;
  const power = Number(exponent) - floatingLiteral.length;
  const written = BigInt(whole! + floatingLiteral) * 10n ** BigInt(Math.max(power, 0)) * 2n ** 150n;
  const halfway = BigInt(double * 2 ** 150) * 10n ** BigInt(Math.max(-power, 0));
  return written === halfway ? Math.fround(double) : written < halfway ? below : above;
}

function floatingLiteral(node: ParseNode): Literal {
  if (/^0x/i.test(node.text)) unsupported(node, 'A hexadecimal fraction');
  const digits = node.text.replace(/_|[fd]$/gi, '');
  const type = /f$/i.test(node.text) ? 'float' : 'double';
  const value = type === 'float' ? toFloat(digits) : Number(digits);
  if (value === Infinity) refuse(node, 'Floating-point number too large');
  if (value === 0 && /^[^e]*[1-9]/i.test(digits)) refuse(node, 'Floating-point number too small');
  return { type, value };
}

/** Returns null if the node is not a literal. */
export function literalOf(node: ParseNode, negated = false): Literal | null {
  switch (node.name) {
    case 'IntegerLiteral':
      return integerLiteral(node, negated);
    case 'FloatingPointLiteral':
      return floatingLiteral(node);
    case 'BooleanLiteral':
      return { type: 'boolean', value: node.text === 'true' };
    case 'StringLiteral':
      return { type: 'String', value: unescape(node.text.slice(1, -1), node) };
    case 'TextBlock':
      return { type: 'String', value: textBlock(node) };
    case 'CharacterLiteral': {
      const text = unescape(node.text.slice(1, -1), node);
      if (text.length !== 1) refuse(node, 'A character literal holds exactly one character');
      return { type: 'char', value: text.charCodeAt(0) };
    }
    default:
      return null;
  }
}
