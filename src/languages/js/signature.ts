// Works out the name and the parameters with which a function's calls are shown.
import type { AnyNode } from 'acorn';
import type { FunctionInfo } from '#recording/recording.ts';
import { lastName } from './index-uses.ts';
import type { Scopes } from './scopes.ts';
import { isFunction, targetsOf, unwrapped, type FunctionNode } from './syntax.ts';

type Around = NonNullable<FunctionInfo['around']>;

export function nameOf(node: FunctionNode, parents: AnyNode[], scopes: Scopes): string | null {
  const at = parents.findLastIndex((above) => unwrapped(above) !== node);
  const parent = parents[at]!;
  const above = parents[at - 1];
  if (node.id) return node.id.name;
  if (parent.type === 'MethodDefinition' && parent.kind === 'constructor') {
    const owner = parents.findLast(({ type }) => /^Class(Decl|Expr)/.test(type));
    return `new ${(owner && 'id' in owner && owner.id && lastName(owner.id)) ?? 'class'}`;
  }
  if ('key' in parent)
    return parent.key.type === 'PrivateIdentifier'
      ? `#${parent.key.name}`
      : 'computed' in parent && parent.computed
        ? null
        : lastName(parent.key);
  if (parent.type === 'VariableDeclarator') return lastName(parent.id);
  if (parent.type === 'AssignmentExpression') return lastName(parent.left);
  // In `const fib = memoize((n) => … fib(n - 1) …)`, the author thinks of the arrow function as
  // `fib`.
  if (parent.type === 'CallExpression' && above?.type === 'VariableDeclarator') {
    const name = lastName(above.id);
    return name && scopes.uses(node, name) ? name : null;
  }
  const makerAt = parents.findLastIndex(isFunction);
  const isReturned = parent.type === 'ReturnStatement' || makerAt === at;
  const maker =
    isReturned && nameOf(parents[makerAt] as FunctionNode, parents.slice(0, makerAt), scopes);
  return maker ? `${maker}’s function` : null;
}

/** Returns the text before and after each name in a destructuring pattern. */
function aroundNames(pattern: AnyNode | null): Around {
  function enclosed(parts: Around, before: string, after = ''): Around {
    return parts.map(([left, right], index) => [
      (index === 0 ? before : '') + left,
      right + (index === parts.length - 1 ? after : ''),
    ]);
  }
  switch (pattern?.type) {
    case 'AssignmentPattern':
      return aroundNames(pattern.left);
    case 'RestElement':
      return enclosed(aroundNames(pattern.argument), '...');
    case 'ArrayPattern': {
      const { elements } = pattern;
      const parts = elements.flatMap((part, index) =>
        enclosed(aroundNames(part), elements[index - 1] === null ? '…, ' : ''),
      );
      return enclosed(parts, '[', ']');
    }
    case 'ObjectPattern': {
      const parts = pattern.properties.flatMap((part) =>
        part.type === 'Property'
          ? enclosed(aroundNames(part.value), `${(!part.computed && lastName(part.key)) || '…'}: `)
          : aroundNames(part),
      );
      return enclosed(parts, '{', '}');
    }
    default:
      return targetsOf(pattern).map(() => ['', '']);
  }
}

export function parametersOf(
  node: FunctionNode,
  scopes: Scopes,
): Pick<FunctionInfo, 'parameters' | 'around'> {
  if (scopes.usesArguments(node)) return { parameters: ['arguments'], around: [['...', '']] };
  const around = node.params.flatMap(aroundNames);
  return {
    parameters: node.params.flatMap(targetsOf).map((target) => lastName(target)!),
    around: around.flat().some(Boolean) ? around : undefined,
  };
}
