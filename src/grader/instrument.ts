// Adds recording calls to a learner's code. It only ever inserts text, and never a line break, so
// line numbers stay the learner's own. Nothing is wrapped in a block or a function that was not
// there, but for a lone statement, so hoisting, `this` and `arguments` are untouched.
import {
  parse,
  type AnyNode,
  type Function as FunctionNode,
  type Pattern,
  type Statement,
} from 'acorn';
import { ancestor } from 'acorn-walk';

/** The names that guest.js gives to its hooks, and to the running call. */
const [HOOKS, CALL] = ['__trace$', '__call$'];

type Parents = readonly AnyNode[];

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  /^(Arrow)?Function(Expression|Declaration)$/.test(node.type);
const lineOf = (node: AnyNode): number => node.loc!.start.line;

/** A generator or an async function can be left and resumed, which a stack cannot show. */
function isTraced(parents: Parents): boolean {
  const owner = parents.findLast(isFunction);
  return !owner || !(owner.generator || owner.async);
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) =>
        namesIn(part.type === 'Property' ? part.value : part),
      );
    default:
      return [];
  }
}

function declaredBy(node: AnyNode | null | undefined): string[] {
  return node?.type === 'VariableDeclaration'
    ? node.declarations.flatMap(({ id }) => namesIn(id))
    : [];
}

/** The running function's own variables that are declared by the time that it reaches `node`. */
function localsAt(node: AnyNode, parents: Parents): string[] {
  const names = parents.slice(parents.findLastIndex(isFunction) + 1).flatMap((scope) => {
    if (scope === node) return [];
    if (scope.type === 'ForStatement') return declaredBy(scope.init);
    if (scope.type === 'ForOfStatement' || scope.type === 'ForInStatement')
      return declaredBy(scope.left);
    return scope.type === 'BlockStatement'
      ? scope.body.filter(({ end }) => end <= node.start).flatMap(declaredBy)
      : [];
  });
  return [...new Set(names)];
}

function nameOf(node: FunctionNode, parent: AnyNode): string {
  const named =
    node.id ??
    ('key' in parent ? parent.key : parent.type === 'VariableDeclarator' ? parent.id : null);
  return named && 'name' in named ? named.name : 'callback';
}

/** The outermost `try` of this function whose `finally` has still to run after `node`. */
function pendingFinally(node: AnyNode, parents: Parents): AnyNode | undefined {
  return parents
    .slice(parents.findLastIndex(isFunction) + 1)
    .find(
      (parent) =>
        parent.type === 'TryStatement' && parent.finalizer && node.end <= parent.finalizer.start,
    );
}

const listed = (names: string[]): string =>
  `[${names.map((name) => `[${JSON.stringify(name)},${name}]`).join()}]`;

/** Throws Acorn's SyntaxError, which has a `loc`, if the code cannot be parsed. */
export function instrument(code: string): string {
  const program = parse(code, { ecmaVersion: 2024, locations: true, preserveParens: true });
  const inserts: { at: number; rank: number; text: string }[] = [];

  /** Where two insertions meet, inner ones close first and outer ones open first. */
  function wrap(from: number, to: number, depth: number, opening: string, closing = ''): void {
    inserts.push(
      { at: from, rank: depth, text: opening },
      { at: to, rank: from === to ? depth : -depth, text: closing },
    );
  }

  function lineHook(line: number, node: AnyNode, parents: Parents): string {
    return `${HOOKS}.line(${CALL},${line},()=>${listed(localsAt(node, parents))});`;
  }

  function onStatement(node: Statement, parents: Parents): void {
    const parent = parents.at(-2)!;
    const isHeader = 'body' in parent && parent.type.startsWith('For') && parent.body !== node;
    const isSilent =
      ['BlockStatement', 'FunctionDeclaration', 'ClassDeclaration', 'EmptyStatement'].includes(
        node.type,
      ) ||
      (node.type === 'ExpressionStatement' && node.directive !== undefined) ||
      (node.type === 'VariableDeclaration' && parent.type === 'Program');
    if (isHeader || isSilent || parent.type === 'LabeledStatement' || !isTraced(parents)) return;
    const hook = lineHook(lineOf(node), node, parents);
    const isListed = ['Program', 'BlockStatement', 'SwitchCase', 'StaticBlock'].includes(
      parent.type,
    );
    wrap(node.start, node.end, parents.length, isListed ? hook : `{${hook}`, isListed ? '' : '}');
  }

  function onLoop(node: AnyNode & { body: Statement }, _: unknown, parents: Parents): void {
    if (!isTraced(parents)) return;
    const hook = lineHook(lineOf(node), node.body, parents);
    wrap(node.body.start, node.body.end, parents.length + 0.5, `{${hook}`, '}');
  }

  function onFunction(node: FunctionNode, parents: Parents): void {
    if (!isTraced(parents)) return;
    const { body } = node;
    const [name, line] = [JSON.stringify(nameOf(node, parents.at(-2)!)), node.loc!.start.line];
    const enter = `const ${CALL}=${HOOKS}.call(${name},${line},${listed(node.params.flatMap(namesIn))});`;
    const depth = parents.length;
    if (body.type !== 'BlockStatement') {
      wrap(
        body.start,
        body.end,
        depth,
        `{${enter}return ${HOOKS}.leave(${CALL},${lineOf(body)},`,
        ')}',
      );
      return;
    }
    const directive = body.body.findLast(
      (first) => first.type === 'ExpressionStatement' && first.directive !== undefined,
    );
    wrap(
      directive?.end ?? body.start + 1,
      body.end - 1,
      depth,
      `;${enter}`,
      `;${HOOKS}.leave(${CALL},${body.loc!.end.line})`,
    );
  }

  ancestor(program, {
    Statement: (node, _, parents) => onStatement(node, parents),
    Function: (node, _, parents) => onFunction(node, parents),
    ForStatement: onLoop,
    ForInStatement: onLoop,
    ForOfStatement: onLoop,
    WhileStatement: onLoop,
    DoWhileStatement: onLoop,
    ReturnStatement(node, _, parents) {
      if (!isTraced(parents)) return;
      const hook = ` ${HOOKS}.${pendingFinally(node, parents) ? 'hold' : 'leave'}(${CALL},${lineOf(node)}`;
      const afterKeyword = node.start + 'return'.length;
      const depth = parents.length + 0.5;
      if (node.argument) wrap(node.argument.start, node.argument.end, depth, `${hook},(`, '))');
      else wrap(node.start, afterKeyword, depth, '', `${hook});`);
    },
    TryStatement(node, _, parents) {
      const { finalizer } = node;
      if (!finalizer || !isTraced(parents) || pendingFinally(node, parents)) return;
      wrap(finalizer.start, finalizer.end - 1, parents.length, '', `;${HOOKS}.release(${CALL})`);
    },
  });

  inserts.sort((a, b) => a.at - b.at || a.rank - b.rank);
  return (
    inserts
      .map(({ at, text }, index) => code.slice(inserts[index - 1]?.at ?? 0, at) + text)
      .join('') + code.slice(inserts.at(-1)?.at ?? 0)
  );
}

/** Makes the given code's declarations into globals that a learner's own may replace. */
export function asGlobals(given: string): string {
  const names = parse(given, { ecmaVersion: 2024 }).body.flatMap((node) =>
    node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration'
      ? [node.id.name]
      : declaredBy(node),
  );
  return `(() => {${given}\n;Object.assign(globalThis, {${names.join()}})})()`;
}
