// An ESLint rule: `const [a, b] = [x, y]` is written as two declarations. A real swap may stay.
import type { Rule } from 'eslint';
import type { Node } from 'estree';

type Pair = [target: Node, value: Node];

/** Each target with its value, if both sides are lists that are written out in full. */
function pairsIn(targets: Node, values: Node | null | undefined): Pair[] | null {
  if (targets.type !== 'ArrayPattern' || values?.type !== 'ArrayExpression') return null;
  const isPlain = (part: Node | null): boolean =>
    part !== null && !['RestElement', 'SpreadElement', 'AssignmentPattern'].includes(part.type);
  const isWrittenOut =
    targets.elements.length === values.elements.length &&
    [...targets.elements, ...values.elements].every(isPlain);
  return isWrittenOut
    ? targets.elements.map((target, at) => [target!, values.elements[at]!])
    : null;
}

export const plainDeclarations: Rule.RuleModule = {
  meta: { fixable: 'code', messages: { packed: 'Write one declaration or assignment a line.' } },
  create(context) {
    const { sourceCode } = context;
    const wordsOf = (node: Node): string[] =>
      sourceCode.getTokens(node).flatMap(({ value }) => (/^[\w$#]/.test(value) ? [value] : []));
    const written = ([target, value]: Pair): string =>
      `${sourceCode.getText(target)} = ${sourceCode.getText(value)}`;

    /** Whether a later part reads what an earlier part changes. */
    const isSwap = (pairs: Pair[]): boolean =>
      pairs.some(([target], at) =>
        pairs.slice(at + 1).some((later) => {
          const read = later.flatMap(wordsOf);
          return wordsOf(target).every((word) => read.includes(word));
        }),
      );

    return {
      VariableDeclaration(node) {
        const [{ id, init }, second] = node.declarations as [(typeof node.declarations)[0], Node?];
        const pairs = pairsIn(id, init);
        if (!pairs) return;
        const parts = pairs.map(written);
        const keyword = `${node.parent.type === 'ExportNamedDeclaration' ? 'export ' : ''}${node.kind}`;
        const text =
          node.parent.type === 'ForStatement'
            ? parts.join(', ')
            : `${parts.join(`;\n${keyword} `)};`;
        const canFix = !second && !('typeAnnotation' in id && id.typeAnnotation);
        const fix: Rule.ReportFixer = (fixer) => fixer.replaceText(node, `${node.kind} ${text}`);
        context.report({ node, messageId: 'packed', fix: canFix ? fix : null });
      },
      AssignmentExpression(node) {
        const pairs = pairsIn(node.left, node.right);
        if (!pairs || isSwap(pairs)) return;
        const statement = node.parent;
        const lines = `${pairs.map(written).join(';\n')};`;
        const isInBlock = /^(BlockStatement|Program|SwitchCase)$/.test(
          statement.parent?.type ?? '',
        );
        const fix: Rule.ReportFixer = (fixer) =>
          fixer.replaceText(statement, isInBlock ? lines : `{\n${lines}\n}`);
        const canFix = statement.type === 'ExpressionStatement';
        context.report({ node, messageId: 'packed', fix: canFix ? fix : null });
      },
    };
  },
};
