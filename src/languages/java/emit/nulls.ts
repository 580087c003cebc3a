// Writes the message that a JDK gives a NullPointerException when the code was compiled with `javac
// -g`.
import type { TypedExpression } from '../check/tree.ts';
import { erase, typeToString, type Method, type Type } from '../types/types.ts';
import { quote, type ScriptBuilder } from './script-builder.ts';
import { runtime } from './guest-names.ts';

export const isNeverNull = (value: TypedExpression): boolean =>
  /^(new|outer|newArray|array|concat|box)$/.test(value.kind) ||
  (value.kind === 'local' && value.local.name === 'this');

function typeName(whole: Type, output: ScriptBuilder): string {
  const type = erase(whole);
  if (type.kind === 'array') return `${typeName(type.item, output)}[]`;
  return type.kind === 'class'
    ? output.fullName(type.of).replace(/^java\.lang\.(Object|String)$/, '$1')
    : typeToString(type);
}

export function methodName(
  { owner, name, parameters }: Method,
  target: TypedExpression | null,
  output: ScriptBuilder,
): string {
  const holder = target && owner.supertypes.length > 0 ? target.type : owner.type;
  return `${typeName(holder, output)}.${name}(${parameters.map((type) => typeName(type, output)).join(', ')})`;
}

function describe(value: TypedExpression, output: ScriptBuilder): string {
  switch (value.kind) {
    case 'local':
      return value.local.name;
    case 'constant':
      return String(value.value);
    case 'field':
      return `${value.target ? describe(value.target, output) : typeName(value.field.owner.type, output)}.${value.field.name}`;
    case 'arrayAccess':
      return `${describe(value.array, output)}[${describe(value.index, output)}]`;
    case 'call':
      return methodName(value.method, value.target, output);
    default:
      return value.kind === 'cast' || value.kind === 'retype'
        ? describe(value.operand, output)
        : '...';
  }
}

/** Returns the message as a string literal. `action` is what could not be done. */
export function nullPointerMessage(
  action: string,
  value: TypedExpression,
  output: ScriptBuilder,
): string {
  const what = describe(value, output);
  const cause =
    what === '...' || what.includes('#')
      ? ''
      : ` because ${what.endsWith(')') ? 'the return value of ' : ''}"${what}" is null`;
  return quote(`Cannot ${action}${cause}`);
}

export const emitNullPointerThrow = (
  action: string,
  value: TypedExpression,
  output: ScriptBuilder,
): string => `${runtime('throwNullPointer')}(${nullPointerMessage(action, value, output)})`;

/** Names the type of an array as in "Cannot load from int array". */
export function arrayKind({ type }: TypedExpression): string {
  const name = type.kind === 'primitive' ? type.name : 'object';
  return `${/byte|boolean/.test(name) ? 'byte/boolean' : name} array`;
}
