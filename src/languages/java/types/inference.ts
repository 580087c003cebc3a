// Works out type arguments that were not written, from the bounds that subtyping has gathered.
import { libraryType } from './library.ts';
import { ancestorsOf, inherits, isSame, isSubtype } from './subtyping.ts';
import {
  arrayOf,
  classType,
  isRaw,
  isReference,
  mapType,
  mentions,
  pairing,
  show,
  substitute,
  type Substitution,
  type Type,
  type TypeVariable,
  type Unknown,
} from './types.ts';

export const hasUnknowns = (type: Type): boolean =>
  mentions(type, ({ kind }) => kind === 'unknown');

/** Adds to `known` a new unknown for each variable. */
export function withUnknowns(variables: TypeVariable[], known: Substitution): Substitution {
  if (variables.length === 0) return known;
  const unknowns = variables.map(({ name }): Unknown => ({
    kind: 'unknown',
    name,
    exact: [],
    lower: [],
    upper: [],
  }));
  const all = new Map([...known, ...pairing(variables, unknowns)]);
  for (const [index, { bounds }] of variables.entries())
    unknowns[index]!.upper = bounds.map((bound) => substitute(bound, all));
  return all;
}

function intersection(types: Type[]): Type {
  const needed = types.filter(
    (type, index) =>
      !types.some(
        (other, at) =>
          at !== index &&
          isSubtype(other, type, true) &&
          (at < index || !isSubtype(type, other, true)),
      ),
  );
  if (needed.length <= 1) return needed[0] ?? libraryType('Object');
  return {
    kind: 'variable',
    role: 'intersection',
    name: needed.map(show).join(' & '),
    bounds: needed,
  };
}

/** The nearest type that all of these are. */
export function commonType(types: Type[], depth = 0): Type {
  const widest = types.find((type) => types.every((other) => isSubtype(other, type)));
  if (widest) return widest;
  const items = types.flatMap((type) =>
    type.kind === 'array' && isReference(type.item) ? type.item : [],
  );
  if (items.length === types.length) return arrayOf(commonType(items, depth));
  const [first = [], ...others] = types.filter(({ kind }) => kind !== 'null').map(ancestorsOf);
  const shared = first.filter(({ of }) =>
    others.every((list) => list.some((other) => other.of === of)),
  );
  const nearest = shared.filter(
    ({ of }) => !shared.some((other) => other.of !== of && inherits(other.of, of)),
  );
  return intersection(
    nearest.map((one) => {
      const all = [one, ...others.map((list) => list.find(({ of }) => of === one.of)!)];
      if (all.some(isRaw)) return classType(one.of);
      const args = one.args.map((arg, index): Type => {
        const column = all.map((type) => type.args[index]!);
        if (column.every((other) => isSame(other, arg))) return arg;
        return { kind: 'wildcard', upper: depth > 0 ? undefined : commonType(column, depth + 1) };
      });
      return classType(one.of, args);
    }),
  );
}

/** Thrown if no type meets an unknown's bounds. */
export class Unsolvable extends Error {}

function solveUnknown(unknown: Unknown, pending: Unknown[]): Type {
  if (unknown.solution) return unknown.solution;
  const inner = [...pending, unknown];
  const isReady = (type: Type): boolean =>
    !mentions(type, (leaf) => leaf.kind === 'unknown' && !leaf.solution && inner.includes(leaf));
  // Another unknown has passed its own bounds on already.
  const usable = (bounds: Type[]): Type[] =>
    bounds.filter((type) => type.kind !== 'unknown' && isReady(type));
  const proper = unknown.exact.find((type) => !hasUnknowns(type));
  const [exact] = proper ? [proper] : usable(unknown.exact);
  const lower = exact ? [] : usable(unknown.lower).map((type) => solve(type, inner));
  const solution = exact
    ? solve(exact, inner)
    : lower.length > 0
      ? commonType(lower)
      : intersection(usable(unknown.upper).map((type) => solve(type, inner)));
  unknown.solution = solution;
  // With nothing else to go on, `T extends Comparable<T>` is taken to be met.
  if (!isSame(unknown, solution) && (exact || lower.length > 0)) throw new Unsolvable();
  return solution;
}

/** The type, with each unknown in it decided for good. */
export const solve = (type: Type, pending: Unknown[] = []): Type =>
  mapType(type, (leaf) => (leaf.kind === 'unknown' ? solveUnknown(leaf, pending) : leaf));

/** The type for a `var`, which cannot name what a wildcard stands for. */
export function nameable(type: Type): Type {
  const isCapture = (part: Type): part is TypeVariable =>
    part.kind === 'variable' && part.role === 'capture';
  if (isCapture(type)) return type.bounds[0]!;
  if (type.kind !== 'class') return type;
  return classType(
    type.of,
    type.args.map((arg) =>
      isCapture(arg)
        ? { kind: 'wildcard', upper: arg.lower ? undefined : arg.bounds[0], lower: arg.lower }
        : arg,
    ),
  );
}
