// Writes out the conversions that Java makes without being asked, and those that a cast asks for.
import { CASTS } from '../arithmetic.ts';
import type { Constant, Expression } from '../parse/syntax.ts';
import { refuse, type Span } from '../refusal.ts';
import { boxed, isCastable, isPassable, numeric, promoted, unboxed } from '../types/conversions.ts';
import { commonType } from '../types/inference.ts';
import { isSame, isSubtype } from '../types/subtyping.ts';
import {
  erase,
  INT,
  isNamed,
  isPrimitive,
  NULL,
  PRIMITIVES,
  show,
  VOID,
  type Primitive,
  type Type,
} from '../types/types.ts';
import { standalone, type Context, type Operand } from './context.ts';
import type { Value } from './tree.ts';

export const constant = (value: Constant | null, type: Type, at: Span): Value => ({
  kind: 'constant',
  value,
  type,
  at,
});

export const constantIn = (value: Value): Constant | undefined =>
  value.kind === 'constant' ? (value.value ?? undefined) : undefined;

export const operandOf = (value: Value): Operand => ({
  at: value.at,
  value,
  fits: (target, loose) => isPassable(value.type, target, loose),
  finish: () => value,
});

/** Generics are gone when the program runs, so javac checks what comes out of them where it is used. */
export function trusted(value: Value, as = value.type): Value {
  const isSure = !value.erased || isSubtype(value.erased, erase(as));
  return isSure ? value : { kind: 'cast', operand: value, type: as, at: value.at };
}

/** The conversion must be a lawful one. */
export function convert(value: Value, type: Type): Value {
  const { at, type: from } = value;
  if (!isPrimitive(type)) {
    if (!isPrimitive(from)) return trusted(value, type);
    return { kind: 'box', operand: convert(value, unboxed(type) ?? from), type, at };
  }
  if (!isPrimitive(from))
    return convert({ kind: 'unbox', operand: trusted(value), type: unboxed(from)!, at }, type);
  if (from === type || type.name === 'boolean') return value;
  if (value.kind === 'constant') return constant(CASTS[type.name](value.value as number), type, at);
  return { kind: 'convert', operand: value, type, at };
}

/** An `int` constant may be given to a smaller type that has room for it. */
function fitsSmaller(value: Value, type: Type): boolean {
  const small = type.kind === 'variable' ? undefined : numeric(type);
  if (
    value.kind !== 'constant' ||
    !small ||
    !isSubtype(value.type, INT) ||
    !isSubtype(small, INT) ||
    small === INT
  )
    return false;
  return CASTS[small.name as 'byte'](value.value as number) === value.value;
}

export function mismatch(from: Type, to: Type): string {
  if (from === VOID) return 'This method is void, so it gives no value to use';
  return isPrimitive(from) && isPrimitive(to) && isCastable(from, to)
    ? `Incompatible types: possible lossy conversion from ${from.name} to ${to.name}`
    : `Incompatible types: ${show(from)} cannot be converted to ${show(to)}`;
}

export function assign(operand: Operand, type: Type): Value {
  const value = operand.finish(type);
  if (!isPassable(value.type, type) && !fitsSmaller(value, type))
    refuse(value.at, mismatch(value.type, type));
  return convert(value, type);
}

export const checkAs = (node: Expression, type: Type, context: Context): Value =>
  assign(context.checker.operand(node, context), type);

/** Any expression but a call of a void method. */
export function checkValue(node: Expression, context: Context): Value {
  const value = standalone(node, context);
  return value.type === VOID ? refuse(node, mismatch(VOID, VOID)) : value;
}

export function cast(value: Value, type: Type, at: Span): Value {
  const from = value.type;
  if (!isCastable(from, type)) refuse(value.at, mismatch(from, type));
  if (isPrimitive(from) || isPassable(from, type)) {
    const converted = convert(value, type);
    const staysConstant =
      converted.kind === 'constant' &&
      (isPrimitive(type) || (isNamed(type, 'String') && from !== NULL));
    return staysConstant ? { ...converted, at } : { kind: 'same', operand: converted, type, at };
  }
  return convert({ kind: 'cast', operand: value, type: boxed(type), at }, type);
}

/** The type of a `?:` or a switch that has these results and stands by itself. */
export function unify(values: Value[]): Type {
  const types = values.map(({ type }) => type);
  if (types.every((type) => isSame(type, types[0]!))) return types[0]!;
  const held = types.map(unboxed);
  if (held.every((type) => type === PRIMITIVES.boolean)) return PRIMITIVES.boolean;
  if (!types.every(numeric)) return commonType(types.map(boxed));
  const small = [PRIMITIVES.byte, PRIMITIVES.char, PRIMITIVES.short].find(
    (type) =>
      held.includes(type) &&
      values.every((value, index) =>
        held[index] === INT ? fitsSmaller(value, type) : isSubtype(held[index]!, type),
      ),
  );
  return small ?? promoted(...(held as Primitive[]));
}
