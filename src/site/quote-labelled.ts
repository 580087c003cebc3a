// Python and Java record nothing, so a comment such as `# :recurse :rest` labels their lines.
import type { SyntaxNode } from '@lezer/common';
import { parser as javaParser } from '@lezer/java';
import { parser as pythonParser } from '@lezer/python';
import { dedent, type Quoted } from './quoted.ts';

export const LABELS = / +(?:#|\/\/)((?: :\S+)+)$/;

/** The node that holds a declaration's name, or the name itself. Null for anything else. */
type NameOf = (node: SyntaxNode) => SyntaxNode | string | null | undefined;

/** Every function, class and constant. A method is `Class.method`, and an inner one `outer.inner`. */
export function quotePython(source: string): Quoted[] {
  return quoteAll(source, pythonParser.parse(source).topNode, (node) => {
    const isNamed =
      ['FunctionDefinition', 'ClassDefinition'].includes(node.name) ||
      (node.name === 'AssignStatement' && node.parent!.type.isTop);
    return isNamed ? node.getChild('VariableName') : null;
  });
}

/** Every class and member, as `Class.member`. */
export function quoteJava(source: string): Quoted[] {
  return quoteAll(source, javaParser.parse(source).topNode, (node) => {
    if (node.name === 'ConstructorDeclaration') return 'constructor';
    if (node.name === 'FieldDeclaration') return node.getChild('VariableDeclarator')?.firstChild;
    return /^(Class|Record|Method)Declaration$/.test(node.name)
      ? node.getChild('Definition')
      : null;
  });
}

function quoteAll(source: string, top: SyntaxNode, nameOf: NameOf): Quoted[] {
  const quoted: Quoted[] = [];
  function visit(node: SyntaxNode, prefix: string): void {
    const named = nameOf(node);
    const own = typeof named === 'string' ? named : named && source.slice(named.from, named.to);
    const whole = node.parent?.name === 'DecoratedStatement' ? node.parent : node;
    if (own) quoted.push({ name: prefix + own, ...unlabel(dedent(linesOf(whole, source))) });
    for (let child = node.firstChild; child; child = child.nextSibling)
      visit(child, own ? `${prefix}${own}.` : prefix);
  }
  visit(top, '');
  return quoted;
}

/** Whole lines, so that a comment at the end of the last one comes too. */
function linesOf({ from, to }: SyntaxNode, source: string): string {
  const start = source.lastIndexOf('\n', from) + 1;
  const end = source.slice(0, to).trimEnd().length;
  return source.slice(start, end) + /.*/.exec(source.slice(end))![0];
}

function unlabel(code: string): Omit<Quoted, 'name'> {
  const lines = code.split('\n');
  const labels = lines.flatMap((line, index) =>
    (LABELS.exec(line)?.[1]?.split(' :').slice(1) ?? []).map(
      (label) => [label, index + 1] as const,
    ),
  );
  return {
    code: lines.map((line) => line.replace(LABELS, '')).join('\n'),
    labels: Object.fromEntries(labels),
  };
}
