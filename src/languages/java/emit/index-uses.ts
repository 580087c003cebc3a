// Finds where the code indexes one variable by another, so that the player can draw a marker.
import type { TypedExpression } from '../check/tree.ts';
import { INT } from '../types/types.ts';

const BY_POSITION = /^(charAt|setCharAt|codePointAt|get|set)$/;

const withoutConversions = (value: TypedExpression): TypedExpression =>
  /^(retype|convert|unbox|cast)$/.test(value.kind) && 'operand' in value
    ? withoutConversions(value.operand)
    : value;

const nameOf = (value: TypedExpression): string | null =>
  value.kind === 'local' ? value.local.name : value.kind === 'field' ? value.field.name : null;

/** Returns the variable in an index such as `i`, `i++` or `i + 1`. */
function indexIn(whole: TypedExpression): string | null {
  const value = withoutConversions(whole);
  if (value.kind === 'assign' && value.old) return indexIn(value.target);
  const hasConstantOffset =
    value.kind === 'binary' && /^[+-]$/.test(value.operator) && value.right.kind === 'constant';
  return hasConstantOffset ? indexIn(value.left) : nameOf(value);
}

/**
 * Returns ['sea', 'row', null] for `sea[row][0]`, and ['list', 'i'] for `list.get(i)`. A variable
 * that is not indexed gives only its name.
 */
export function indexUse(whole: TypedExpression): (string | null)[] {
  const value = withoutConversions(whole);
  if (value.kind === 'arrayAccess') return [...indexUse(value.array), indexIn(value.index)];
  if (value.kind !== 'call' || !value.target) return [nameOf(value)];
  const { owner, name, parameters } = value.method;
  const isIndexing = owner.role === 'library' && BY_POSITION.test(name) && parameters[0] === INT;
  return isIndexing ? [...indexUse(value.target), indexIn(value.args[0]!)] : [null];
}
