// QuickJS's errors do not name the value that caused them. These hooks add its source text.
import type { AnyNode } from 'acorn';
import type { NodeContext, Rewriter } from './rewriter.ts';
import { isOptional } from './syntax.ts';
import { hooks } from './guest-names.ts';

const LONGEST_QUOTE = 60;

/** Returns a node's source as a string literal on one line. */
export function quoted({ start, end }: AnyNode, { source }: Rewriter): string {
  const text = source.slice(start, end).replace(/\s+/g, ' ');
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function hookErrors(
  node: AnyNode,
  rewriter: Rewriter,
  { owner, parents }: NodeContext,
): void {
  if (node.type === 'MemberExpression') {
    const { object } = node;
    if (isOptional(node) || /^(Super|ThisExpression)$/.test(object.type)) return;
    const value =
      object.type === 'Identifier' ? object.name : rewriter.saveInTemporary(object, owner);
    const names = [quoted(object, rewriter), quoted(node, rewriter)].join();
    rewriter.wrap(object, '(', `??${hooks('throwNullAccess')}(${value},${names}))`);
  } else if (node.type === 'ForOfStatement') {
    rewriter.wrapInHook(node.right, 'iterable', quoted(node.right, rewriter));
  } else if (node.type === 'SpreadElement' && parents.at(-1)!.type !== 'ObjectExpression') {
    rewriter.wrapInHook(node.argument, 'iterable', quoted(node.argument, rewriter));
  }
}
