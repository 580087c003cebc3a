// Each of the reader's methods is a generator, which takes `this` first. To call one is to yield it
// to the guest's loop, so deep recursion needs none of the browser's own stack.
import type { Local, Value } from '../check/tree.ts';
import { isCalledBack } from '../declare/validate.ts';
import type { Of } from '../parse/syntax.ts';
import { isThrowable } from '../types/conversions.ts';
import { isImplementable } from '../types/members.ts';
import { erase, type Method } from '../types/types.ts';
import type { Body } from './body.ts';
import { isNeverNull, methodName, missing } from './nulls.ts';
import { quote } from './output.ts';
import type { LambdaHolder } from '../guest/runtime.ts';
import type { Constant } from '../library/core/objects.ts';
import {
  FRAME,
  hooks,
  inheritedMethod,
  objectLiteral,
  runtime,
  type CodeFor,
} from './guest-names.ts';

export type Emit = (value: Value, body: Body) => string;

/** `make` is given the arguments. `check` runs after the last of them, just before the call. */
function traced(
  value: Of<Value, 'call' | 'new'>,
  args: string[],
  check: string,
  body: Body,
  make: (args: string[]) => string,
): string {
  const { output, info } = body;
  body.events++;
  if (value.kind === 'call') body.line = value.at.line;
  const callee = value.kind === 'new' ? value.method.owner.name : value.method.name;
  const site = info && output.site({ ...output.siteOf(value.at), callee });
  const before = [site === null ? '' : `${hooks('calling')}(${FRAME},${site})`, check]
    .filter(Boolean)
    .join();
  const kept = before && args.length > 0 ? body.temporary() : null;
  const bare = kept
    ? make([...args.slice(0, -1), `(${kept}=${args.at(-1)!},${before},${kept})`])
    : `(${before || '0'},${make(args)})`;
  if (site === null) return bare;
  // An exception is blamed on the line of the method's name, which may not be the call's first.
  output.tables.lines[site] = value.at.line;
  const call = value.kind === 'new' && isThrowable(value.type) ? `${hooks('made')}(${bare})` : bare;
  body.sites.set(value, output.outline.sites[site]!);
  return body.through('called', site, call, value);
}

export function emitCall(value: Of<Value, 'call'>, body: Body, emit: Emit): string {
  const { method, target, isExact } = value;
  const { output } = body;
  const self = body.temporary();
  const receiver = target && `${self}=${emit(target, body)}`;
  const args = value.args.map((arg) => emit(arg, body));
  const check =
    target && !isNeverNull(target)
      ? `${self}??${missing(`invoke "${methodName(method, target, output)}"`, target, output)}`
      : '';
  if (method.owner.role === 'library') {
    const all = receiver ? [receiver, ...args] : args;
    const holder = target && erase(target.type);
    const mayBeOwn =
      holder?.kind === 'class' && !isExact && isCalledBack(method) && isImplementable(holder);
    if (mayBeOwn)
      return traced(
        value,
        all,
        check,
        body,
        (parts) =>
          `(yield ${runtime('dispatch')}(${quote(method.name)},${output.member(method)},${parts.join()}))`,
      );
    const callee = (isExact ? inheritedMethod(method.name) : undefined) ?? output.member(method);
    return traced(value, all, check, body, (parts) => `${callee}(${parts.join()})`);
  }
  const name = output.id(method);
  if (!receiver) return traced(value, args, '', body, (all) => `(yield ${name}(${all.join()}))`);
  if (isExact || method.isPrivate)
    return traced(
      value,
      [receiver, ...args],
      check,
      body,
      (all) => `(yield ${name}(${all.join()}))`,
    );
  // If the receiver is null, the check throws before anything is called.
  return traced(
    value,
    [self, ...args],
    check,
    body,
    (all) => `(yield ((${receiver})??0).${name}(${all.join()}))`,
  );
}

/** Runs a constructor on an object that is made already. */
export function construct(method: Method, self: string, args: string[], { output }: Body): string {
  if (method.owner.role !== 'library')
    return `(yield ${output.id(method)}(${[self, ...args].join()}))`;
  return method.owner.supertypes.length === 0
    ? self
    : `Object.assign(${self},${output.member(method)}(${args.join()}))`;
}

/** What is captured never changes again, so its value is taken as it stands. */
function capturing(
  locals: Set<Local>,
  code: string,
  { output }: Body,
  values = new Map<Local, string>(),
): string {
  const names = [...locals].map((local) => output.id(local));
  const taken = [...locals].map((local) => values.get(local) ?? output.id(local));
  return `((${names.join()})=>${code})(${taken.join()})`;
}

export function emitNew(value: Of<Value, 'new'>, body: Body, emit: Emit): string {
  const { output, emitter } = body;
  const { method, outer, body: anonymous } = value;
  const { owner } = method;
  const belongs =
    outer &&
    (isNeverNull(outer)
      ? emit(outer, body)
      : `(${emit(outer, body)}??${missing('make an inner object', outer, output)})`);
  const args = value.args.map((arg) => emit(arg, body));
  if (owner.role === 'library' && !anonymous)
    return traced(value, args, '', body, (all) => `${output.member(method)}(${all.join()})`);

  const ordinal = owner.node.constants.findIndex(({ from }) => from === value.at.from);
  const hidden =
    ordinal >= 0
      ? `,${objectLiteral({ $name: quote(owner.node.constants[ordinal]!.name), $ordinal: String(ordinal) } satisfies CodeFor<Constant>)}`
      : belongs
        ? `,{outer:${belongs}}`
        : '';
  const prototype = anonymous
    ? capturing(
        anonymous.holder!.captured,
        `{${emitter.members(anonymous)}return ${emitter.prototype(anonymous.symbol)}}`,
        body,
      )
    : output.id(owner.node);
  const object = `(${output.start(owner)}${runtime('make')}(${prototype}${hidden}))`;
  return traced(value, [object, ...args], '', body, ([self, ...rest]) => {
    const made = construct(method, self!, rest, body);
    const kept = body.temporary();
    return anonymous ? `(yield (${kept}=${made}).start(${kept}))` : made;
  });
}

export function emitLambda(
  { routine, bound, type, method }: Of<Value, 'lambda'>,
  body: Body,
  emit: Emit,
): string {
  const { output, emitter } = body;
  const values = new Map(
    bound
      ? [
          [
            bound.local,
            `${emit(bound.value, body)}??${missing('refer to a method', bound.value, output)}`,
          ],
        ]
      : [],
  );
  const code = capturing(routine.captured, emitter.routine(routine, body.owner), body, values);
  return type.kind === 'class' && type.of.role !== 'library'
    ? `${runtime('make')}(${output.id(type.of.node)},${objectLiteral({ lambda: code } satisfies CodeFor<LambdaHolder>)})`
    : `${runtime('lambda')}(${output.classOf(type)},${quote(method.name)},${code})`;
}
