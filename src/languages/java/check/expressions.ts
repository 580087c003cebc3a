import { resolveType } from '../declare/resolve.ts';
import type { Expression, Of } from '../parse/syntax.ts';
import { refuse, type Span } from '../refusal.ts';
import { isCastable, numeric, unboxed } from '../types/conversions.ts';
import { libraryType } from '../types/library.ts';
import { asSupertype, isSame, isSubtype } from '../types/subtyping.ts';
import {
  BOOLEAN,
  INT,
  isPrimitive,
  NULL,
  PRIMITIVES,
  show,
  VOID,
  type Type,
} from '../types/types.ts';
import { checkCall, checkNew } from './calls.ts';
import { addLocals, newLocal, type Context, type Operand } from './context.ts';
import {
  assign,
  cast,
  checkAs,
  checkValue,
  constant,
  constantIn,
  convert,
  mismatch,
  operandOf,
  trusted,
  unify,
} from './convert.ts';
import { checkLambda, checkReference } from './lambdas.ts';
import { checkField, findVariable, selfValue } from './names.ts';
import { binary, boundWhen, unary } from './operators.ts';
import type { Place, Value } from './tree.ts';

/** The context in which a condition is known to have come out that way. */
export const knowing = (outcome: boolean, test: Value | null, context: Context): Context =>
  addLocals({ ...context }, boundWhen(outcome, test));

const variable = (node: Of<Expression, 'name'>, context: Context, asPlace = false): Value =>
  findVariable(node.name, node, context, asPlace) ??
  refuse(node, `Cannot find symbol: variable ${node.name}`);

function checkPlace(node: Expression, context: Context): Place {
  if (node.kind === 'brackets') return checkPlace(node.inner, context);
  const value =
    node.kind === 'name'
      ? variable(node, context, true)
      : node.kind === 'field'
        ? checkField(node, context, true)
        : checkValue(node, context);
  if (value.kind === 'length') refuse(node, 'An array’s length cannot be changed');
  if (!/^(name|field|index)$/.test(node.kind))
    refuse(node, 'Only a variable can be given a value, and this is not one');
  return value as Place;
}

/** `x += y` and `x++`, which cast the result back to the type of `x`. */
function update(target: Place, operator: string, by: Value, at: Span, givesOld: boolean): Value {
  const { type } = target;
  const old: Value = { kind: 'old', type, at: target.at };
  const result = binary(operator, old, by, at);
  const isStep = by.at === at;
  const value = isStep ? convert(convert(result, unboxed(type)!), type) : cast(result, type, at);
  return { kind: 'assign', target, value, old, givesOld, type, at };
}

/** Whether the program can tell, as it runs, that something has this type. */
function isKnownAtRunTime(type: Type): boolean {
  if (type.kind === 'array') return isKnownAtRunTime(type.item);
  return type.kind === 'class'
    ? type.args.every((arg) => arg.kind === 'wildcard' && !arg.upper && !arg.lower)
    : type.kind !== 'variable';
}

function arrayItems(node: Of<Expression, 'items'>, type: Type | null, context: Context): Value {
  if (type?.kind !== 'array')
    refuse(
      node,
      type
        ? `{ … } makes an array, and ${show(type)} is needed here`
        : '{ … } needs the type of its array',
    );
  if (!isKnownAtRunTime(type)) refuse(node, 'Generic array creation is not allowed');
  return {
    kind: 'array',
    items: node.items.map((item) => checkAs(item, type.item, context)),
    type,
    at: node,
  };
}

function checkInstanceof(node: Of<Expression, 'instanceof'>, context: Context): Value {
  const operand = checkValue(node.operand, context);
  const tested = resolveType(node.type, context.types);
  if (isPrimitive(operand.type) || isPrimitive(tested))
    refuse(node, 'instanceof needs an object and a class, and not a primitive');
  if (!isCastable(operand.type, tested)) refuse(operand.at, mismatch(operand.type, tested));
  const seen =
    operand.type.kind === 'class' && operand.type.args.length > 0
      ? asSupertype(tested, operand.type.of)
      : undefined;
  const follows = isSubtype(operand.type, tested) || (seen && isSame(seen, operand.type));
  if (!isKnownAtRunTime(tested) && !follows)
    refuse(node, `${show(operand.type)} cannot be safely cast to ${show(tested)}`);
  const local = node.name === null ? null : newLocal(context, node.name, tested, node);
  return { kind: 'instanceof', operand, tested, local, type: BOOLEAN, at: node };
}

/** One of several results: those of a `?:` or of a switch. `make` is given them once they have one type. */
export function oneOf(
  results: Operand[],
  at: Span,
  make: (values: Value[], type: Type) => Value,
): Operand {
  return {
    at,
    depth: Math.max(...results.map(({ depth = 0 }) => depth)),
    fits: (target, loose) => results.every((result) => result.fits(target, loose)),
    finish(target) {
      if (target)
        return make(
          results.map((result) => assign(result, target)),
          target,
        );
      const values = results.map((result) => result.finish(null));
      for (const value of values) if (value.type === VOID) refuse(value.at, mismatch(VOID, VOID));
      const type = unify(values);
      return make(
        values.map((value) => convert(value, type)),
        type,
      );
    },
  };
}

function checkChoice(node: Of<Expression, 'choice'>, context: Context): Operand {
  const test = checkAs(node.test, BOOLEAN, context);
  const results = [
    checkOperand(node.yes, knowing(true, test, context)),
    checkOperand(node.no, knowing(false, test, context)),
  ];
  const operand = oneOf(results, node, ([yes, no], type) => {
    return [test, yes!, no!].every((part) => constantIn(part) !== undefined)
      ? { ...(constantIn(test) ? yes! : no!), at: node }
      : { kind: 'choice', test, yes: yes!, no: no!, type, at: node };
  });
  const isPlain = results.every(
    ({ value }) => value && (unboxed(value.type) ?? value.type === NULL),
  );
  return isPlain ? operandOf(operand.finish(null)) : operand;
}

/** The kinds of expression that have one type wherever they stand. */
function checkPlain(node: Expression, context: Context): Value {
  const at: Span = node;
  switch (node.kind) {
    case 'literal':
      return constant(
        node.value,
        node.type === 'String' ? libraryType('String') : PRIMITIVES[node.type],
        at,
      );
    case 'null':
      return constant(null, NULL, at);
    case 'this':
      return selfValue(at, context, node.of);
    case 'name':
      return variable(node, context);
    case 'field':
      return checkField(node, context);
    case 'index': {
      const array = trusted(checkValue(node.array, context));
      const type = array.type.kind === 'variable' ? array.type.bounds[0]! : array.type;
      if (type.kind !== 'array')
        refuse(at, `An array is needed before [ ], but this is ${show(type)}`);
      return { kind: 'item', array, index: checkAs(node.index, INT, context), type: type.item, at };
    }
    case 'newArray': {
      const type = resolveType(node.type, context.types);
      if (node.items) return { ...checkAs(node.items, type, context), at };
      if (!isKnownAtRunTime(type)) refuse(at, 'Generic array creation is not allowed');
      return {
        kind: 'sized',
        sizes: node.sizes.map((size) => checkAs(size, INT, context)),
        type,
        at,
      };
    }
    case 'unary':
      return unary(node.operator, checkValue(node.operand, context), at);
    case 'binary': {
      const { operator } = node;
      const left = checkValue(node.left, context);
      const after =
        operator === '&&' || operator === '||'
          ? knowing(operator === '&&', left, context)
          : context;
      return binary(operator, left, checkValue(node.right, after), at);
    }
    case 'update': {
      const target = checkPlace(node.target, context);
      if (!numeric(target.type))
        refuse(at, `Bad operand type for ${node.operator.repeat(2)}: ${show(target.type)}`);
      return update(target, node.operator, constant(1, INT, at), at, !node.prefix);
    }
    case 'assign': {
      const target = checkPlace(node.target, context);
      if (node.operator)
        return update(target, node.operator, checkValue(node.value, context), at, false);
      return {
        kind: 'assign',
        target,
        value: checkAs(node.value, target.type, context),
        old: null,
        givesOld: false,
        type: target.type,
        at,
      };
    }
    case 'cast': {
      const type = resolveType(node.type, context.types);
      const isFunction = node.operand.kind === 'lambda' || node.operand.kind === 'reference';
      return cast(
        isFunction ? checkAs(node.operand, type, context) : checkValue(node.operand, context),
        type,
        at,
      );
    }
    case 'instanceof':
      return checkInstanceof(node, context);
    default:
      refuse(at, "'.' expected after super");
  }
}

export function checkOperand(node: Expression, context: Context): Operand {
  switch (node.kind) {
    case 'brackets':
      return checkOperand(node.inner, context);
    case 'call':
      return checkCall(node, context);
    case 'new':
      return checkNew(node, context);
    case 'lambda':
      return checkLambda(node, context);
    case 'reference':
      return checkReference(node, context);
    case 'choice':
      return checkChoice(node, context);
    case 'switch':
      return context.checker.switchValue(node, context);
    case 'items':
      return { at: node, fits: () => false, finish: (type) => arrayItems(node, type, context) };
    default:
      return operandOf(checkPlain(node, context));
  }
}
