import type { Place, Value } from '../check/tree.ts';
import type { Of } from '../parse/syntax.ts';
import { boxed } from '../types/conversions.ts';
import { methodsOf } from '../types/members.ts';
import {
  BOOLEAN,
  INT,
  isInterface,
  isPrimitive,
  isReference,
  NULL,
  show,
  type Field,
  type Type,
} from '../types/types.ts';
import { Body } from './body.ts';
import { emitCall, emitLambda, emitNew } from './calls.ts';
import { indexUse } from './index-uses.ts';
import { arrayKind, isNeverNull, missing, whyNull } from './nulls.ts';
import { literal, needsLook, quote, zeroOf } from './output.ts';
import type { Box } from '../library/index.ts';
import { hooks, numericCast, propertyOf, runtime, type CastName } from './guest-names.ts';

/** An `Integer`, a `Long` and a `Boolean` are the same values as their primitives. */
const hasBox = (type: Type): boolean => !/^(int|long|boolean)$/.test(show(type));

export const notNull = (action: string, value: Value, body: Body): string =>
  isNeverNull(value)
    ? emitValue(value, body)
    : `(${emitValue(value, body)}??${body.fallible(runtime('missing'))}(${whyNull(action, value, body.output)}))`;

/** For a part at which javac begins a line of its table, as it does for a statement. */
export function emitAnew(value: Value, body: Body, emit = emitValue): string {
  body.line = value.at.line;
  return emit(value, body);
}

export function emitTest(value: Value, body: Body): string {
  const { output, info } = body;
  const code = emitValue(value, body);
  return info ? `${hooks('test')}(${output.site(output.siteOf(value.at))},${code})` : code;
}

function noteIndexes(value: Value, { info }: Body): void {
  const use = indexUse(value);
  if (
    info &&
    use[0] &&
    use.length > 1 &&
    !info.indexes.some((other) => other.join() === use.join())
  )
    info.indexes.push(use);
}

/** A class is started by the first use of a static field from outside it. */
const startFor = ({ owner }: Field, body: Body): string =>
  owner === body.owner && !isInterface(owner) ? '' : body.output.start(owner);

function emitField({ field, target }: Of<Value, 'field'>, body: Body): string {
  const { output } = body;
  if (!field.isStatic)
    return `${notNull(`read field "${field.name}"`, target!, body)}.${output.id(field)}`;
  const value =
    field.owner.role === 'library'
      ? output.member(field)
      : startFor(field, body) + output.id(field);
  return `(${target ? `${emitValue(target, body)},` : ''}${value})`;
}

/** Evaluates the parts of a place once. Gives the code that then reads it, and that which stores in it. */
function access(place: Place, body: Body): [read: string, store: (value: string) => string] {
  const { output } = body;
  if (place.kind === 'local')
    return [output.id(place.local), (value) => `(${output.id(place.local)}=${value})`];
  const holder = body.temporary();
  const key = body.temporary();
  if (place.kind === 'item') {
    noteIndexes(place, body);
    const array = emitValue(place.array, body);
    const index = emitValue(place.index, body);
    const why = (action: string): string =>
      whyNull(`${action} ${arrayKind(place)}`, place.array, output);
    return [
      `${body.fallible(runtime('item'))}(${holder},${key},${why('load from')})`,
      (value) =>
        `${body.fallible(runtime('store'))}(${holder}=${array},${key}=${index},${value},${why('store to')})`,
    ];
  }
  const { field, target } = place;
  const object = target ? emitValue(target, body) : '0';
  if (!target || field.isStatic)
    return [
      emitField({ ...place, target: null }, body),
      (value) =>
        `(${object},${holder}=${value},${startFor(field, body)}${output.setStatic(field, holder)})`,
    ];
  return [
    `(${holder}??${missing(`read field "${field.name}"`, target, output)}).${output.id(field)}`,
    (value) =>
      `${body.fallible(runtime('put'))}(${holder}=${object},${output.slot(field)},${value},${whyNull(`assign field "${field.name}"`, target, output)})`,
  ];
}

function emitAssign({ target, value, old, givesOld }: Of<Value, 'assign'>, body: Body): string {
  body.events++;
  const kept = givesOld ? body.temporary() : null;
  const [read, store] = access(target, body);
  if (old) body.olds.set(old, kept ? `(${kept}=${read})` : read);
  const code = store(emitValue(value, body));
  return kept ? `(${code},${kept})` : code;
}

function emitBinary({ operator, left, right, type }: Of<Value, 'binary'>, body: Body): string {
  const a = emitValue(left, body);
  const b = emitValue(right, body);
  if (operator === '==' || operator === '!=') {
    const isPlain =
      !isReference(left.type) ||
      [left, right].some(
        (side) =>
          side.type === NULL || (side.type.kind === 'class' && side.type.of.role !== 'library'),
      );
    return isPlain
      ? `(${a}${operator}=${b})`
      : `(${operator === '!=' ? '!' : ''}${runtime('same')}(${a},${b}))`;
  }
  if (type === BOOLEAN && !/^[&|^]$/.test(operator)) return `(${a}${operator}${b})`;
  // The commonest two are worth doing in place.
  if (type === INT && /^[+-]$/.test(operator)) return `(${a}${operator} ${b}|0)`;
  const apply = body.output.constant(
    `${runtime('operator')}(${quote(show(type))},${quote(operator)})`,
  );
  return `${/[/%]/.test(operator) ? body.fallible(apply) : apply}(${a},${b})`;
}

function emitText(value: Value, body: Body): string {
  const { type } = value;
  const code = emitValue(value, body);
  if (isPrimitive(type))
    return needsLook(type)
      ? `${runtime('text')}(${runtime('box')}(${quote(type.name)},${code}))`
      : code;
  // A `toString` that the reader wrote may recurse deeply, so it is called as any other method is.
  const own = methodsOf(type, 'toString').find(
    ({ method }) => method.owner.role !== 'library' && method.parameters.length === 0,
  );
  if (!own) return `${runtime('text')}(${code})`;
  const kept = body.temporary();
  return `((${kept}=${code})&&(yield ${kept}.${body.output.id(own.method)}(${kept})))`;
}

/** Its statements run in a generator of their own, which returns what they yield. */
function emitSwitch({ step }: Of<Value, 'switch'>, body: Body): string {
  body.events++;
  const inner = new Body(body.emitter, body.routine, body.owner, body.info);
  const code = inner.statement(step);
  const whole = `(yield* function*(){${inner.declarations()}${code}}())`;
  if (!body.current) return whole;
  const kept = body.temporary();
  return `(${kept}=${whole},${body.hook('at', body.current.site, body.current.visible)},${kept})`;
}

export function emitValue(value: Value, body: Body): string {
  const { output } = body;
  const emit = (part: Value): string => emitValue(part, body);
  const { type } = value;
  switch (value.kind) {
    case 'constant':
      return literal(value.value);
    case 'local':
      output.reads.add(value.local);
      return output.id(value.local);
    case 'old':
      return body.olds.get(value)!;
    case 'outer':
      return `${emit(value.inner)}.outer`;
    case 'field':
      return emitField(value, body);
    case 'item': {
      noteIndexes(value, body);
      const array = emit(value.array);
      const index = emit(value.index);
      return `${body.fallible(runtime('item'))}(${array},${index},${whyNull(`load from ${arrayKind(value)}`, value.array, output)})`;
    }
    case 'length':
      return `${notNull('read the array length', value.array, body)}.length`;
    case 'clone':
      return `${runtime('clone')}(${notNull('clone the array', value.array, body)})`;
    case 'call':
      noteIndexes(value, body);
      return emitCall(value, body, emitValue);
    case 'new':
      return emitNew(value, body, emitValue);
    case 'sized': {
      const item = value.sizes.reduce((outer) => (outer as Of<Type, 'array'>).item, type);
      const sizes = value.sizes.map(emit).join();
      return `${body.fallible(runtime('newArray'))}(${output.classOf(type)},[${sizes}],${zeroOf(item)})`;
    }
    case 'array':
      return `${runtime('typedArray')}(${output.classOf(type)},[${value.items.map(emit).join()}])`;
    case 'unary':
      return `(${value.operator}${emit(value.operand)})`;
    case 'binary':
      return emitBinary(value, body);
    case 'join':
      return `(""+${value.parts.map((part) => emitText(part, body)).join('+')})`;
    case 'assign':
      return emitAssign(value, body);
    case 'choice':
      body.events++;
      return `(${emitAnew(value.test, body, emitTest)}?${emitAnew(value.yes, body)}:${emitAnew(value.no, body)})`;
    case 'same':
      return emit(value.operand);
    case 'convert':
      return `${numericCast(show(type) as CastName)}(${emit(value.operand)})`;
    case 'box': {
      const operand = emit(value.operand);
      // To javac it is a call, and so is unboxing.
      body.line = value.at.line;
      return hasBox(value.operand.type)
        ? `${runtime('box')}(${quote(show(value.operand.type))},${operand})`
        : operand;
    }
    case 'unbox': {
      body.line = value.at.line;
      const action = `invoke "java.lang.${show(boxed(type))}.${show(type)}Value()"`;
      const operand = notNull(action, value.operand, body);
      return hasBox(type) ? propertyOf<Box>(operand)('value') : operand;
    }
    case 'cast': {
      const operand = emit(value.operand);
      return `${body.fallible(runtime('cast'))}(${operand},${output.classOf(type)})`;
    }
    case 'after':
      return `(${emit(value.first)},${emit(value.operand)})`;
    case 'instanceof': {
      const kept = body.temporary();
      const test = `${runtime('isInstance')}(${kept}=${emit(value.operand)},${output.classOf(value.tested)})`;
      return value.local ? `(${test}&&(${output.id(value.local)}=${kept},true))` : test;
    }
    case 'lambda':
      return emitLambda(value, body, emitValue);
    case 'switch':
      return emitSwitch(value, body);
  }
}
