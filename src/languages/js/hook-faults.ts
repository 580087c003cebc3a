// QuickJS's errors say what went wrong, and not to what. These hooks name the thing at fault.
import type { AnyNode } from 'acorn';
import type { Place, Rewrite } from './rewrite.ts';
import { isOptional } from './syntax.ts';
import { hooks } from './guest-names.ts';

const LONGEST_QUOTE = 60;

/** A node's source, as a string literal on one line. */
export function quoted({ start, end }: AnyNode, { source }: Rewrite): string {
  const text = source.slice(start, end).replace(/\s+/g, ' ');
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function hookFaults(node: AnyNode, rewrite: Rewrite, { owner, parents }: Place): void {
  if (node.type === 'MemberExpression') {
    const { object } = node;
    if (isOptional(node) || /^(Super|ThisExpression)$/.test(object.type)) return;
    const value = object.type === 'Identifier' ? object.name : rewrite.keep(object, owner);
    const names = [quoted(object, rewrite), quoted(node, rewrite)].join();
    rewrite.wrap(object, '(', `??${hooks('missing')}(${value},${names}))`);
  } else if (node.type === 'ForOfStatement') {
    rewrite.through(node.right, 'iterable', quoted(node.right, rewrite));
  } else if (node.type === 'SpreadElement' && parents.at(-1)!.type !== 'ObjectExpression') {
    rewrite.through(node.argument, 'iterable', quoted(node.argument, rewrite));
  }
}
