// Finds the fields and methods of a type, with its type arguments filled in.
import { ancestorsOf, asSupertype, inherits, isSame } from './subtyping.ts';
import { libraryType } from './library.ts';
import {
  classType,
  erase,
  isInterface,
  isRaw,
  substitutionOf,
  substitute,
  type ClassType,
  type Field,
  type Method,
  type Substitution,
  type Type,
  type TypeVariable,
} from './types.ts';

/** A signature is a method as a member of one type, with that type's arguments filled in. */
export interface Signature {
  method: Method;
  /**
   * `variables` are still to be inferred, and `known` gives the other variables that their bounds
   * mention.
   */
  variables: TypeVariable[];
  known: Substitution;
  parameters: Type[];
  result: Type;
}

const typeIn = (holder: ClassType, type: Type): Type =>
  isRaw(holder)
    ? erase(type)
    : substitute(type, substitutionOf(holder.of.typeParameters, holder.args));

export function signatureIn(holder: ClassType, method: Method): Signature {
  const seen = method.isStatic ? method.owner.type : holder;
  return {
    method,
    variables: isRaw(seen) ? [] : method.typeParameters,
    known: substitutionOf(isRaw(seen) ? [] : seen.of.typeParameters, seen.args),
    parameters: method.parameters.map((type) => typeIn(seen, type)),
    result: typeIn(seen, method.result),
  };
}

export function fieldOf(type: Type, name: string): { field: Field; type: Type } | undefined {
  for (const holder of ancestorsOf(type)) {
    const field = holder.of.fields.find((other) => other.name === name);
    if (field) return { field, type: field.isStatic ? field.type : typeIn(holder, field.type) };
  }
  return undefined;
}

export const sameErasure = (a: Type[], b: Type[]): boolean =>
  a.length === b.length && a.every((type, index) => isSame(erase(type), erase(b[index]!)));

/** Says whether `own` overrides `other`, which is a method of a supertype. */
export function overrides(own: Method, other: Method): boolean {
  const holder = own.name === other.name && asSupertype(own.owner.type, other.owner);
  return (
    !!holder &&
    own !== other &&
    (sameErasure(own.parameters, signatureIn(holder, other).parameters) ||
      sameErasure(own.parameters, other.parameters))
  );
}

/**
 * Returns the methods with this name, or with no name all but the constructors. Overridden methods
 * are left out.
 */
export function methodsOf(type: Type, name?: string): Signature[] {
  const all = ancestorsOf(type).flatMap((holder, index) =>
    holder.of.methods
      .filter((method) => (name ? method.name === name : method.name !== 'new'))
      .filter((method) => index === 0 || !(method.isStatic && isInterface(method.owner)))
      .map((method) => signatureIn(holder, method)),
  );
  const isConcrete = ({ method }: Signature): boolean =>
    !method.isAbstract && !isInterface(method.owner);
  const hides = (a: Signature, b: Signature): boolean => {
    if (a.method.owner === b.method.owner || a.method.name !== b.method.name) return false;
    if (!sameErasure(a.parameters, b.parameters) && !overrides(a.method, b.method)) return false;
    if (inherits(b.method.owner, a.method.owner) && isInterface(b.method.owner) && isConcrete(a))
      return true;
    if (inherits(a.method.owner, b.method.owner))
      return !(isInterface(a.method.owner) && isConcrete(b));
    return !inherits(b.method.owner, a.method.owner) && all.indexOf(a) < all.indexOf(b);
  };
  return all.filter((one) => !all.some((other) => hides(other, one)));
}

/** Returns the one abstract method that a lambda of this type implements. */
export function functionalMethodOf(type: Type): Signature | undefined {
  if (type.kind !== 'class' || !isInterface(type.of)) return undefined;
  const args = type.args.map((arg) =>
    arg.kind === 'wildcard' ? (arg.upper ?? arg.lower ?? libraryType('Object')) : arg,
  );
  const open = methodsOf(classType(type.of, args)).filter(({ method }) => method.isAbstract);
  return open.length === 1 && isImplementable(type) ? open[0] : undefined;
}

/** The library calls back only into Object's methods, an exception's, and those that it marks as abstract. */
export function isImplementable(type: ClassType): boolean {
  const { of } = type;
  if (of.role !== 'library' || of.supertypes.length === 0) return true;
  if (!isInterface(of)) return inherits(of, libraryType('Throwable').of);
  const own = of.methods.filter(({ isStatic }) => !isStatic);
  return (
    own.some(({ isAbstract }) => isAbstract) ||
    (own.length === 0 && of.supertypes.every(isImplementable))
  );
}
