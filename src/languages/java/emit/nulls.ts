// What a JDK says of a NullPointerException, when the code was compiled with its variables' names.
import type { Value } from '../check/tree.ts';
import { erase, show, type Method, type Type } from '../types/types.ts';
import { quote, type Output } from './output.ts';
import { runtime } from './guest-names.ts';

export const isNeverNull = (value: Value): boolean =>
  /^(new|outer|sized|array|join|box)$/.test(value.kind) ||
  (value.kind === 'local' && value.local.name === 'this');

function typeName(whole: Type, output: Output): string {
  const type = erase(whole);
  if (type.kind === 'array') return `${typeName(type.item, output)}[]`;
  return type.kind === 'class'
    ? output.fullName(type.of).replace(/^java\.lang\.(Object|String)$/, '$1')
    : show(type);
}

export function methodName(
  { owner, name, parameters }: Method,
  target: Value | null,
  output: Output,
): string {
  const holder = target && owner.supertypes.length > 0 ? target.type : owner.type;
  return `${typeName(holder, output)}.${name}(${parameters.map((type) => typeName(type, output)).join(', ')})`;
}

function describe(value: Value, output: Output): string {
  switch (value.kind) {
    case 'local':
      return value.local.name;
    case 'constant':
      return String(value.value);
    case 'field':
      return `${value.target ? describe(value.target, output) : typeName(value.field.owner.type, output)}.${value.field.name}`;
    case 'item':
      return `${describe(value.array, output)}[${describe(value.index, output)}]`;
    case 'call':
      return methodName(value.method, value.target, output);
    default:
      return value.kind === 'cast' || value.kind === 'same'
        ? describe(value.operand, output)
        : '...';
  }
}

/** A string for the guest. `action` is what could not be done. */
export function whyNull(action: string, value: Value, output: Output): string {
  const what = describe(value, output);
  const cause =
    what === '...' || what.includes('#')
      ? ''
      : ` because ${what.endsWith(')') ? 'the return value of ' : ''}"${what}" is null`;
  return quote(`Cannot ${action}${cause}`);
}

export const missing = (action: string, value: Value, output: Output): string =>
  `${runtime('missing')}(${whyNull(action, value, output)})`;

/** As in "Cannot load from int array". */
export function arrayKind({ type }: Value): string {
  const name = type.kind === 'primitive' ? type.name : 'object';
  return `${/byte|boolean/.test(name) ? 'byte/boolean' : name} array`;
}
