// Decides which types may be boxed, passed, assigned and cast.
import { libraryType } from './library.ts';
import { ancestorsOf, asSupertype, inherits, isSame, isSubtype } from './subtyping.ts';
import {
  erase,
  INT,
  isInterface,
  isNamed,
  isPrimitive,
  isReference,
  mentions,
  NULL,
  PRIMITIVES,
  VOID,
  type ClassSymbol,
  type ClassType,
  type Primitive,
  type PrimitiveName,
  type Type,
} from './types.ts';

const BOXES: Record<PrimitiveName, string> = {
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
  boolean: 'Boolean',
};

export const boxed = (type: Type): Type =>
  isPrimitive(type) ? libraryType(BOXES[type.name]) : type;

/** Returns the type itself if it is primitive, or the primitive type that it boxes. */
export function unboxed(type: Type): Primitive | undefined {
  if (isPrimitive(type)) return type;
  if (type.kind === 'variable') return unboxed(type.bounds[0]!);
  return Object.values(PRIMITIVES).find(({ name }) => isNamed(type, BOXES[name]));
}

export function numeric(type: Type): Primitive | undefined {
  const primitive = unboxed(type);
  return primitive?.name === 'boolean' ? undefined : primitive;
}

export const isIntegral = ({ name }: Primitive): boolean => !/float|double|boolean/.test(name);

/** Returns the type in which arithmetic on these types is done. */
export const promoted = (...types: Primitive[]): Primitive =>
  [PRIMITIVES.double, PRIMITIVES.float, PRIMITIVES.long].find((wide) => types.includes(wide)) ??
  INT;

/** Says whether a value of one type can be passed as an argument of another. */
export function isCompatible(from: Type, to: Type, allowBoxing = true): boolean {
  if (from === VOID || to === VOID) return false;
  if (isPrimitive(from) === isPrimitive(to)) return isSubtype(from, to, true);
  const other = isPrimitive(from) ? boxed(from) : unboxed(from);
  return allowBoxing && other !== undefined && isSubtype(other, to);
}

const isFinal = ({ node }: ClassSymbol): boolean =>
  node.modifiers.includes('final') || /record|enum/.test(node.form);

/** Says whether the type arguments show that one object cannot have both types. */
function areDistinct(low: ClassType, high: ClassType): boolean {
  const isOpen = (type: Type): boolean =>
    type.kind === 'wildcard' || mentions(type, ({ kind }) => kind === 'variable');
  return (asSupertype(low, high.of)?.args ?? []).some((arg, index) => {
    const other = high.args[index];
    return other !== undefined && !isOpen(arg) && !isOpen(other) && !isSame(arg, other);
  });
}

export function isCastable(from: Type, to: Type): boolean {
  if (from === VOID || isCompatible(from, to)) return from !== VOID;
  if (isPrimitive(from))
    return isPrimitive(to) && numeric(from) !== undefined && numeric(to) !== undefined;
  if (isPrimitive(to))
    return from !== NULL && isCastable(from, boxed(to)) && isSubtype(boxed(to), erase(from));
  if (to === NULL) return true;
  if (from.kind === 'variable') return from.bounds.every((bound) => isCastable(bound, to));
  if (to.kind === 'variable') return isCastable(from, erase(to));
  if (from.kind === 'array' && to.kind === 'array')
    return isReference(from.item) && isReference(to.item) && isCastable(from.item, to.item);
  if (from.kind !== 'class' || to.kind !== 'class') return isNamed(from, 'Object');
  if (inherits(from.of, to.of)) return !areDistinct(from, to);
  if (inherits(to.of, from.of)) return !areDistinct(to, from);
  return (isInterface(from.of) && !isFinal(to.of)) || (isInterface(to.of) && !isFinal(from.of));
}

export const isThrowable = (type: Type): boolean => isSubtype(type, libraryType('Throwable'));

export const isChecked = (type: Type): boolean =>
  type !== NULL &&
  !ancestorsOf(type).some((above) => isNamed(above, 'RuntimeException') || isNamed(above, 'Error'));
