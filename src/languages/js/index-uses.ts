import type { AnyNode } from 'acorn';
import { unwrapped } from './syntax.ts';

const BY_POSITION = ['charAt', 'charCodeAt', 'codePointAt', 'at'];

/** Returns a variable's name, or the field's name for an access such as `a.cells`. */
export function lastName(node: AnyNode): string | null {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'MemberExpression' && !node.computed && node.property.type === 'Identifier'
    ? node.property.name
    : null;
}

/** Returns the variable in an index such as `i`, `i++` or `i + 1`. */
function indexIn(expression: AnyNode): string | null {
  const node = unwrapped(expression);
  if (node.type === 'UpdateExpression') return indexIn(node.argument);
  if (
    node.type === 'BinaryExpression' &&
    /^[+-]$/.test(node.operator) &&
    node.right.type === 'Literal'
  )
    return indexIn(node.left);
  return node.type === 'Identifier' ? node.name : null;
}

/**
 * Returns ['sea', 'row', null] for `sea[row][0]`, and ['s', 'i'] for `s.charAt(i)`. A variable that
 * is not indexed gives only its name.
 */
export function indexUse(expression: AnyNode): (string | null)[] {
  const node = unwrapped(expression);
  if (node.type === 'MemberExpression' && node.computed)
    return [...indexUse(node.object), indexIn(node.property)];
  if (
    node.type === 'CallExpression' &&
    node.callee.type === 'MemberExpression' &&
    node.arguments[0]
  ) {
    if (BY_POSITION.includes(lastName(node.callee) ?? ''))
      return [...indexUse(node.callee.object), indexIn(node.arguments[0])];
  }
  return [lastName(node)];
}
