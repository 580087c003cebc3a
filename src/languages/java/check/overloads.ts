// Chooses among the methods of one name, and infers the type arguments of the one that is chosen.
import { refuse, unsupported, type Span } from '../refusal.ts';
import { boxed, isPassable } from '../types/conversions.ts';
import { hasUnknowns, solve, Unsolvable, withUnknowns } from '../types/inference.ts';
import type { Signature } from '../types/members.ts';
import { isSame, isSubtype } from '../types/subtyping.ts';
import {
  erase,
  isPrimitive,
  mentions,
  show,
  showMethod,
  substitute,
  type Substitution,
  type Type,
} from '../types/types.ts';
import type { Operand } from './context.ts';
import { assign, mismatch, operandOf } from './convert.ts';
import type { Value } from './tree.ts';

/** Java tries with no boxing, then with it, and only then gathers arguments into a varargs array. */
const PHASES = ['strict', 'loose', 'gathered'] as const;
type Phase = (typeof PHASES)[number];

/** The work of inference grows steeply with each generic call that is inside another. */
const MOST_NESTED = 14;

export interface Choice {
  signature: Signature;
  phase: Phase;
}

/** The type of each of `count` arguments, or null if it does not take so many. */
function parametersFor(
  { signature: { parameters, method }, phase }: Choice,
  count: number,
): Type[] | null {
  if (phase !== 'gathered') return parameters.length === count ? parameters : null;
  const last = parameters.at(-1);
  if (!method.node.varargs || last?.kind !== 'array' || count < parameters.length - 1) return null;
  return Array.from({ length: count }, (_, index) =>
    index < parameters.length - 1 ? parameters[index]! : last.item,
  );
}

/** Gives new unknowns that know what the arguments say of them, or null if the arguments do not fit. */
function attempt(choice: Choice, args: Operand[]): Substitution | null {
  const wanted = parametersFor(choice, args.length);
  const { variables, known } = choice.signature;
  const by = variables.length > 0 ? withUnknowns(variables, known) : new Map<Type, Type>();
  // The class's own variables are filled in already, and may stand for themselves.
  const own = new Map([...by].filter(([variable]) => variables.includes(variable as never)));
  return wanted?.every((type, index) =>
    args[index]!.fits(substitute(type, own), choice.phase !== 'strict'),
  )
    ? own
    : null;
}

function isAsSpecific(one: Choice, other: Choice, args: Operand[]): boolean {
  const count =
    one.phase === 'gathered'
      ? Math.max(args.length, one.signature.parameters.length, other.signature.parameters.length)
      : args.length;
  const by = withUnknowns(other.signature.variables, new Map());
  const theirs = parametersFor(other, count)!;
  return parametersFor(one, count)!.every((type, index) =>
    isSubtype(type, substitute(theirs[index]!, by)),
  );
}

const written = ({ method, parameters }: Signature): string =>
  showMethod({ ...method, parameters });

function refuseArguments(signatures: Signature[], args: Operand[], at: Span): never {
  const found = `(${args.map(({ value }) => (value ? show(value.type) : '…')).join(', ')})`;
  const [first, second] = signatures.filter(({ parameters }) => parameters.length === args.length);
  const { method } = signatures[0]!;
  if (first && !second && first.variables.length === 0 && !first.method.node.varargs) {
    const index = args.findIndex((arg, place) => !arg.fits(first.parameters[place]!, true));
    const { value } = args[index]!;
    const type = first.parameters[index]!;
    if (value) refuse(value.at, `${mismatch(value.type, type)}, as ${written(first)} needs`);
    assign(args[index]!, type);
  }
  if (signatures.length === 1)
    refuse(at, `${written(signatures[0]!)} cannot be applied to ${found}`);
  refuse(
    at,
    `No suitable ${method.name === 'new' ? `constructor found for ${method.owner.name}` : `method found for ${method.name}`}${found}`,
  );
}

export function applicable(signatures: Signature[], args: Operand[]): Choice[] {
  for (const phase of PHASES) {
    const found = signatures
      .map((signature) => ({ signature, phase }))
      .filter((choice) => attempt(choice, args));
    if (found.length > 0) return found;
  }
  return [];
}

export function choose(signatures: Signature[], args: Operand[], at: Span): Choice {
  const found = applicable(signatures, args);
  if (found.length === 0) refuseArguments(signatures, args, at);
  const [best, twin] = found.filter((one) =>
    found.every((other) => one === other || isAsSpecific(one, other, args)),
  );
  if (!best || twin)
    refuse(
      at,
      `The call is ambiguous: both ${written(found[0]!.signature)} and ${written(found[1]!.signature)} match`,
    );
  const { method } = best.signature;
  if (method.node.refused)
    unsupported(
      at,
      `${method.name === 'new' ? 'new ' : `${method.owner.name}.`}${showMethod(method)}`,
    );
  return best;
}

function resultFits(result: Type, target: Type): boolean {
  if (result.kind !== 'unknown' || !isPrimitive(target)) return isPassable(result, target);
  const isOpen = [...result.exact, ...result.lower].every(hasUnknowns);
  return isOpen ? isSame(result, boxed(target)) : isPassable(solve(result), target);
}

/** A call of the chosen method. `make` builds it, once its arguments and its type are settled. */
export function invocation(
  choice: Choice,
  args: Operand[],
  at: Span,
  make: (args: Value[], type: Type) => Value,
): Operand {
  const { result, variables, parameters } = choice.signature;
  const isGeneric = mentions(result, (leaf) => variables.includes(leaf as never));

  function solved<Result>(work: () => Result, otherwise: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof Unsolvable) return otherwise();
      throw error;
    }
  }

  function finish(target: Type | null): Value {
    let by = attempt(choice, args)!;
    // If the result cannot fit, whoever wanted it will say so.
    if (target && isGeneric && !resultFits(substitute(result, by), target))
      by = attempt(choice, args)!;
    const wanted = parametersFor(choice, args.length)!.map((type) => substitute(type, by));
    for (const [index, arg] of args.entries())
      if (hasUnknowns(wanted[index]!)) arg.refine?.(wanted[index]!);
    const values = args.map((arg, index) => assign(arg, solve(wanted[index]!)));
    if (choice.phase === 'gathered') {
      const type = erase(solve(substitute(parameters.at(-1)!, by)));
      values.push({ kind: 'array', items: values.splice(parameters.length - 1), type, at });
    }
    return make(values, solve(substitute(result, by)));
  }

  const settle = (target: Type | null): Value =>
    solved(
      () => finish(target),
      () =>
        refuse(
          at,
          `Incompatible types: no type arguments make ${written(choice.signature)} fit here`,
        ),
    );
  if (!isGeneric) return operandOf(settle(null));
  const depth = 1 + Math.max(0, ...args.map((arg) => arg.depth ?? 0));
  if (depth > MOST_NESTED) refuse(at, 'The code is nested too deeply');
  return {
    at,
    depth,
    fits: (target, loose) =>
      (loose || !isPrimitive(target)) &&
      solved(
        () => resultFits(substitute(result, attempt(choice, args)!), target),
        () => false,
      ),
    refine(target) {
      if (!args.some(({ refine }) => refine)) return;
      const by = attempt(choice, args)!;
      resultFits(substitute(result, by), target);
      for (const [index, type] of parametersFor(choice, args.length)!.entries())
        args[index]!.refine?.(substitute(type, by));
    },
    finish: settle,
  };
}
