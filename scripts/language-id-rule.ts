// An ESLint rule: only a language's own folder, and the registry, may name its id.
import type { Rule } from 'eslint';
import { isLanguage } from '../src/languages/registry.ts';

export const noLanguageId: Rule.RuleModule = {
  meta: {
    messages: {
      named:
        'Only src/languages/{{id}}/ may name "{{id}}". Ask the language’s definition, or use BOOK_LANGUAGE.',
    },
  },
  create(context) {
    const folder = /src[\\/]languages[\\/](\w+)[\\/]/.exec(context.filename)?.[1];
    function check(node: Rule.Node, id: unknown): void {
      if (isLanguage(id) && id !== folder)
        context.report({ node, messageId: 'named', data: { id } });
    }
    return {
      Literal: (node) => check(node, node.value),
      TemplateLiteral: (node) =>
        check(node, node.quasis.length === 1 && node.quasis[0]!.value.cooked),
      // A key, as in `{ java: … }` and `versions.js`.
      'MemberExpression[computed=false] > Identifier.property, :matches(Property, TSPropertySignature)[computed=false] > Identifier.key':
        (node: Rule.Node & { name: string }) => check(node, node.name),
    };
  },
};
