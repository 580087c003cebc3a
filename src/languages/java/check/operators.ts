import { OPERATORS } from '../arithmetic.ts';
import { doubleText, floatText } from '../library/core/decimals.ts';
import type { Constant } from '../parse/syntax.ts';
import { refuse, type Span } from '../refusal.ts';
import { isCastable, isIntegral, numeric, promoted, unboxed } from '../types/conversions.ts';
import { libraryType } from '../types/library.ts';
import {
  BOOLEAN,
  INT,
  isNamed,
  isPrimitive,
  PRIMITIVES,
  typeToString,
  type Primitive,
  type Type,
} from '../types/types.ts';
import { constant, constantIn, convert, withErasureCast } from './convert.ts';
import type { Local, TypedExpression } from './tree.ts';

const COMPARISONS: Record<string, ((a: Constant, b: Constant) => boolean) | undefined> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

/**
 * Builds a binary operation whose operands already have one type, and folds it if both are
 * constants.
 */
function apply(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  at: Span,
): TypedExpression {
  const compare = COMPARISONS[operator];
  const type = compare ? BOOLEAN : left.type;
  const a = constantIn(left);
  const b = constantIn(right);
  if (
    a === undefined ||
    b === undefined ||
    (/[/%]/.test(operator) && isIntegral(type as Primitive) && !b)
  )
    return { kind: 'binary', operator, left, right, type, at };
  const table = OPERATORS[(type as Primitive).name as 'int'];
  const fold = compare ?? table[operator.replace(/&&|\|\|/, operator[0]!)]!;
  return constant(fold(a as number, b as number), type, at);
}

/** Returns the text of a constant, or undefined for any other expression. */
function textOf(value: TypedExpression): string | undefined {
  const held = constantIn(value);
  if (held === undefined) return undefined;
  if (value.type === PRIMITIVES.double) return doubleText(held as number);
  if (value.type === PRIMITIVES.float) return floatText(held as number);
  return value.type === PRIMITIVES.char ? String.fromCharCode(held as number) : String(held);
}

function concatenate(left: TypedExpression, right: TypedExpression, at: Span): TypedExpression {
  const type = libraryType('String');
  const a = textOf(left);
  const b = textOf(right);
  if (a !== undefined && b !== undefined) return constant(a + b, type, at);
  return {
    kind: 'concat',
    parts: [...(left.kind === 'concat' ? left.parts : [left]), right],
    type,
    at,
  };
}

/** Returns the type to which both operands are converted, if there is one. */
function commonPrimitive(operator: string, left: Type, right: Type): Primitive | undefined {
  if (unboxed(left) === BOOLEAN && unboxed(right) === BOOLEAN)
    return /^([&|^]+|[=!]=)$/.test(operator) ? BOOLEAN : undefined;
  const a = numeric(left);
  const b = numeric(right);
  if (!a || !b || operator === '&&' || operator === '||') return undefined;
  const isShift = /<<|>>/.test(operator);
  if ((isShift || /[&|^]/.test(operator)) && !(isIntegral(a) && isIntegral(b))) return undefined;
  return isShift ? promoted(a) : promoted(a, b);
}

export function binary(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  at: Span,
): TypedExpression {
  const a = left.type;
  const b = right.type;
  if (operator === '+' && (isNamed(a, 'String') || isNamed(b, 'String')))
    return concatenate(
      ...([left, right].map((part) =>
        isNamed(part.type, 'String') ? withErasureCast(part) : part,
      ) as [TypedExpression, TypedExpression]),
      at,
    );
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && !isPrimitive(a) && !isPrimitive(b)) {
    if (!isCastable(a, b) && !isCastable(b, a))
      refuse(at, `Incomparable types: ${typeToString(a)} and ${typeToString(b)}`);
    return apply(operator, left, right, at);
  }
  const type =
    commonPrimitive(operator, a, b) ??
    refuse(at, `Bad operand types for ${operator}: ${typeToString(a)} and ${typeToString(b)}`);
  return apply(operator, convert(left, type), convert(right, type), at);
}

export function unary(operator: string, value: TypedExpression, at: Span): TypedExpression {
  const held = operator === '!' ? unboxed(value.type) : numeric(value.type);
  if (!held || (operator === '!' && held !== BOOLEAN) || (operator === '~' && !isIntegral(held)))
    refuse(at, `Bad operand type for ${operator}: ${typeToString(value.type)}`);
  const type = held === BOOLEAN ? held : promoted(held);
  const operand = convert(value, type);
  if (operator === '+' || isIntegral(type))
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

/** Returns the pattern variables that are assigned when the condition has this outcome. */
export function patternVariablesWhen(outcome: boolean, test: TypedExpression | null): Local[] {
  if (test?.kind === 'instanceof') return outcome && test.local ? [test.local] : [];
  if (test?.kind === 'unary') return patternVariablesWhen(!outcome, test.operand);
  if (test?.kind !== 'binary' || test.operator !== (outcome ? '&&' : '||')) return [];
  return [
    ...patternVariablesWhen(outcome, test.left),
    ...patternVariablesWhen(outcome, test.right),
  ];
}
