import ts from 'typescript';
import { dedent, type Quoted } from '#languages/quoted.ts';

/** The name of the Tracer wherever the engine records. */
const TRACER = 'trace';

/** These describe what has just happened, so they light the line above. */
const LOOKS_BACK = ['call', 'note'];

type Span = [start: number, end: number];

/**
 * Every declaration in a file. A method is `Class.method`, and an inner function `outer.inner`.
 * Hidden from each: recording calls, the `trace` parameter and argument, `export`, and `!`.
 */
export function quoteTypeScript(source: string): Quoted[] {
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true);
  const quoted: Quoted[] = [];
  function visit(node: ts.Node, prefix: string): void {
    const own = nameOf(node);
    if (own !== null) quoted.push({ name: prefix + own, ...quote(node, source) });
    ts.forEachChild(node, (child) => visit(child, own === null ? prefix : `${prefix}${own}.`));
  }
  visit(file, '');
  return quoted;
}

function nameOf(node: ts.Node): string | null {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isVariableStatement(node) && ts.isSourceFile(node.parent)) {
    return node.declarationList.declarations[0]!.name.getText();
  }
  const isNamed =
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isMethodDeclaration(node) ||
    ts.isPropertyDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isInterfaceDeclaration(node);
  return isNamed ? (node.name?.getText() ?? null) : null;
}

function quote(root: ts.Node, source: string): Omit<Quoted, 'name'> {
  const lineStart = (at: number): number => source.lastIndexOf('\n', at - 1) + 1;
  const hidden: Span[] = [];
  const recordings: { at: number; method: string; label: string }[] = [];

  function visit(node: ts.Node): void {
    const recording = recordingIn(node);
    if (recording) {
      const at = lineStart(node.getStart());
      hidden.push([at, source.indexOf('\n', node.end) + 1]);
      recordings.push({ at, ...recording });
      return;
    }
    if (ts.isNonNullExpression(node)) hidden.push([node.end - 1, node.end]);
    if (node.kind === ts.SyntaxKind.ExportKeyword) hidden.push([node.getStart(), node.end + 1]);
    const tracer = trailingTracer(node);
    if (tracer) hidden.push(tracer);
    ts.forEachChild(node, visit);
  }
  visit(root);
  hidden.sort(([a], [b]) => a - b);

  const start = lineStart(root.getStart());
  function shownUpTo(end: number): string {
    let shown = '';
    let at = start;
    for (const [from, to] of hidden.filter(([from]) => from < end)) {
      shown += source.slice(at, from);
      at = to;
    }
    return shown + source.slice(at, end);
  }

  const labels = recordings.map(({ at, method, label }): [string, number] => {
    const lineBelow = shownUpTo(at).split('\n').length;
    return [label, LOOKS_BACK.includes(method) ? lineBelow - 1 : lineBelow];
  });
  return { code: dedent(shownUpTo(root.end)), labels: Object.fromEntries(labels) };
}

/** Matches the statements `trace.method('label', …)`, `trace?.method(…)` and `this.trace.method(…)`. */
function recordingIn(node: ts.Node): { method: string; label: string } | null {
  if (!ts.isExpressionStatement(node) || !ts.isCallExpression(node.expression)) return null;
  const { expression: callee, arguments: args } = node.expression;
  if (!ts.isPropertyAccessExpression(callee)) return null;
  if (![TRACER, `this.${TRACER}`].includes(callee.expression.getText())) return null;
  const [label] = args;
  return { method: callee.name.text, label: label && ts.isStringLiteral(label) ? label.text : '' };
}

function trailingTracer(node: ts.Node): Span | null {
  let list: readonly ts.Node[] = [];
  if (ts.isFunctionLike(node)) list = node.parameters;
  if (ts.isCallExpression(node)) list = node.arguments;
  const last = list.at(-1);
  if (!last || (ts.isParameter(last) ? last.name : last).getText() !== TRACER) return null;
  return [list.at(-2)?.end ?? last.getStart(), last.end];
}
