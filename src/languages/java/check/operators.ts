import { OPERATORS } from '../arithmetic.ts';
import { doubleText, floatText } from '../library/core/decimals.ts';
import type { Constant } from '../parse/syntax.ts';
import { refuse, type Span } from '../refusal.ts';
import { isCastable, isWhole, numeric, promoted, unboxed } from '../types/conversions.ts';
import { libraryType } from '../types/library.ts';
import {
  BOOLEAN,
  INT,
  isNamed,
  isPrimitive,
  PRIMITIVES,
  show,
  type Primitive,
  type Type,
} from '../types/types.ts';
import { constant, constantIn, convert, trusted } from './convert.ts';
import type { Local, Value } from './tree.ts';

const COMPARISONS: Record<string, ((a: Constant, b: Constant) => boolean) | undefined> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

/** Both sides have one type by now. Constants are worked out at once. */
function apply(operator: string, left: Value, right: Value, at: Span): Value {
  const compare = COMPARISONS[operator];
  const type = compare ? BOOLEAN : left.type;
  const a = constantIn(left);
  const b = constantIn(right);
  if (
    a === undefined ||
    b === undefined ||
    (/[/%]/.test(operator) && isWhole(type as Primitive) && !b)
  )
    return { kind: 'binary', operator, left, right, type, at };
  const table = OPERATORS[(type as Primitive).name as 'int'];
  const fold = compare ?? table[operator.replace(/&&|\|\|/, operator[0]!)]!;
  return constant(fold(a as number, b as number), type, at);
}

/** The text of a constant. */
function textOf(value: Value): string | undefined {
  const held = constantIn(value);
  if (held === undefined) return undefined;
  if (value.type === PRIMITIVES.double) return doubleText(held as number);
  if (value.type === PRIMITIVES.float) return floatText(held as number);
  return value.type === PRIMITIVES.char ? String.fromCharCode(held as number) : String(held);
}

function join(left: Value, right: Value, at: Span): Value {
  const type = libraryType('String');
  const a = textOf(left);
  const b = textOf(right);
  if (a !== undefined && b !== undefined) return constant(a + b, type, at);
  return {
    kind: 'join',
    parts: [...(left.kind === 'join' ? left.parts : [left]), right],
    type,
    at,
  };
}

/** The type that both sides are converted to, if there is one. */
function commonPrimitive(operator: string, left: Type, right: Type): Primitive | undefined {
  if (unboxed(left) === BOOLEAN && unboxed(right) === BOOLEAN)
    return /^([&|^]+|[=!]=)$/.test(operator) ? BOOLEAN : undefined;
  const a = numeric(left);
  const b = numeric(right);
  if (!a || !b || operator === '&&' || operator === '||') return undefined;
  const isShift = /<<|>>/.test(operator);
  if ((isShift || /[&|^]/.test(operator)) && !(isWhole(a) && isWhole(b))) return undefined;
  return isShift ? promoted(a) : promoted(a, b);
}

export function binary(operator: string, left: Value, right: Value, at: Span): Value {
  const a = left.type;
  const b = right.type;
  if (operator === '+' && (isNamed(a, 'String') || isNamed(b, 'String')))
    return join(
      ...([left, right].map((part) => (isNamed(part.type, 'String') ? trusted(part) : part)) as [
        Value,
        Value,
      ]),
      at,
    );
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && !isPrimitive(a) && !isPrimitive(b)) {
    if (!isCastable(a, b) && !isCastable(b, a))
      refuse(at, `Incomparable types: ${show(a)} and ${show(b)}`);
    return apply(operator, left, right, at);
  }
  const type =
    commonPrimitive(operator, a, b) ??
    refuse(at, `Bad operand types for ${operator}: ${show(a)} and ${show(b)}`);
  return apply(operator, convert(left, type), convert(right, type), at);
}

export function unary(operator: string, value: Value, at: Span): Value {
  const held = operator === '!' ? unboxed(value.type) : numeric(value.type);
  if (!held || (operator === '!' && held !== BOOLEAN) || (operator === '~' && !isWhole(held)))
    refuse(at, `Bad operand type for ${operator}: ${show(value.type)}`);
  const type = held === BOOLEAN ? held : promoted(held);
  const operand = convert(value, type);
  if (operator === '+' || isWhole(type))
    return binary(
      operator === '~' ? '^' : '*',
      operand,
      constant(operator === '+' ? 1 : -1, INT, at),
      at,
    );
  const known = constantIn(operand);
  if (known === undefined) return { kind: 'unary', operator, operand, type, at };
  return constant(operator === '!' ? !known : -(known as number), type, at);
}

/** The variables that patterns have given values to, if a condition comes out that way. */
export function boundWhen(outcome: boolean, test: Value | null): Local[] {
  if (test?.kind === 'instanceof') return outcome && test.local ? [test.local] : [];
  if (test?.kind === 'unary') return boundWhen(!outcome, test.operand);
  if (test?.kind !== 'binary' || test.operator !== (outcome ? '&&' : '||')) return [];
  return [...boundWhen(outcome, test.left), ...boundWhen(outcome, test.right)];
}
