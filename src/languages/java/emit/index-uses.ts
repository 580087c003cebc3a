// Where the code indexes one variable by another, so that the player can draw a marker.
import type { Value } from '../check/tree.ts';
import { INT } from '../types/types.ts';

const BY_POSITION = /^(charAt|setCharAt|codePointAt|get|set)$/;

const bare = (value: Value): Value =>
  /^(same|convert|unbox|cast)$/.test(value.kind) && 'operand' in value
    ? bare(value.operand)
    : value;

const nameOf = (value: Value): string | null =>
  value.kind === 'local' ? value.local.name : value.kind === 'field' ? value.field.name : null;

/** The variable in `i`, `i++` or `i + 1`. */
function indexIn(whole: Value): string | null {
  const value = bare(whole);
  if (value.kind === 'assign' && value.old) return indexIn(value.target);
  const isNear =
    value.kind === 'binary' && /^[+-]$/.test(value.operator) && value.right.kind === 'constant';
  return isNear ? indexIn(value.left) : nameOf(value);
}

/** For `sea[row][0]`, ['sea', 'row', null]; for `list.get(i)`, ['list', 'i']; for what is not indexed, its name alone. */
export function indexUse(whole: Value): (string | null)[] {
  const value = bare(whole);
  if (value.kind === 'item') return [...indexUse(value.array), indexIn(value.index)];
  if (value.kind !== 'call' || !value.target) return [nameOf(value)];
  const { owner, name, parameters } = value.method;
  const isIndexing = owner.role === 'library' && BY_POSITION.test(name) && parameters[0] === INT;
  return isIndexing ? [...indexUse(value.target), indexIn(value.args[0]!)] : [null];
}
