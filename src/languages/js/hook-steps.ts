// Hooks that make steps of statements and loops, and that follow calls, conditions and returns.
import type { AnyNode, CallExpression, NewExpression, Statement } from 'acorn';
import type { Site } from '#recording/recording.ts';
import { quoted } from './hook-faults.ts';
import { indexUse, lastName } from './index-uses.ts';
import { siteOf, type Owner, type Place, type Rewrite } from './rewrite.ts';
import { holds, isFunction, isOptional, unwrapped } from './syntax.ts';
import { hooks } from './guest-names.ts';

const EVENTFUL = /^(Call|New|Assignment|Update|Conditional|Yield|Await|TaggedTemplate)Expression$/;
const SILENT = /^(Block|Empty|Labeled|Try|While|DoWhile)Statement$|^(Function|Class)Declaration$/;
const LISTS = /^(Program|BlockStatement|SwitchCase)$/;

/** Whether a `return` of this has anything to show before the return itself. */
export const isEventful = (node: AnyNode): boolean => holds(node, EVENTFUL);

/** A statement with a body is shown without it. */
function headOf(node: AnyNode, { source }: Rewrite): Site {
  const body =
    node.type === 'IfStatement'
      ? node.consequent
      : node.type === 'SwitchStatement'
        ? node.cases[0]
        : 'body' in node
          ? (node.body as AnyNode)
          : null;
  const head = siteOf(node, body ? source.lastIndexOf(')', body.start - 1) + 1 : node.end);
  return /^(For|While)/.test(node.type) ? { ...head, loop: [node.start, node.end] } : head;
}

function isSilent(node: AnyNode, parent: AnyNode): boolean {
  if (
    SILENT.test(node.type) ||
    (node.type === 'ExpressionStatement' && node.directive !== undefined)
  )
    return true;
  if (node.type !== 'VariableDeclaration') return false;
  const isHead = parent.type.startsWith('For') && 'body' in parent && parent.body !== node;
  return isHead || node.declarations.every(({ init }) => init && isFunction(unwrapped(init)));
}

/** `inner` is the place inside the statement, where a loop's own variables are in scope. */
function hookStatement(node: Statement, rewrite: Rewrite, place: Place, inner: Place): void {
  // The hook goes before any label, which must stay next to what follows it.
  const outer = place.parents.findLastIndex(({ type }) => type !== 'LabeledStatement');
  const parent = place.parents[outer]!;
  const whole = place.parents[outer + 1] ?? node;
  const head = headOf(node, rewrite);
  const isBriefReturn = node.type === 'ReturnStatement' && !isEventful(node);
  const hook = isSilent(node, parent)
    ? ''
    : rewrite.step(isBriefReturn ? 'at' : 'line', head, node.start, place);

  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
    rewrite.wrap(node.body, `{${rewrite.step('next', head, node.body.start, inner)};`, '}');
  } else if (node.type === 'ForStatement') {
    const again = rewrite.step('loop', head, node.body.start, inner);
    const entered = rewrite.step('turn', head, node.body.start, inner);
    if (node.update) rewrite.wrap(node.update, `${again},`);
    else rewrite.text.prependRight(head.to - 1, again);
    if (node.test) rewrite.wrap(node.test, `${entered},`);
  } else if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement') {
    const site: Site =
      node.type === 'WhileStatement'
        ? head
        : { ...siteOf(node.test), loop: [node.start, node.end] };
    rewrite.wrap(node.test, `${rewrite.step('loop', site, node.test.start, place)},`);
  } else if (node.type === 'ReturnStatement') {
    const args = [place.owner.frame!, rewrite.site(head)];
    if (node.argument) rewrite.through(node.argument, 'result', ...args);
    else
      rewrite.text.appendLeft(
        node.start + 'return'.length,
        ` ${hooks('result')}(${args.join()})${rewrite.source[node.end - 1] === ';' ? '' : ';'}`,
      );
  } else if (node.type === 'VariableDeclaration' && hook) {
    // Each variable comes into view as soon as it has a value, through one more declarator that binds nothing.
    for (const { end } of node.declarations)
      rewrite.text.appendLeft(end, `,{}=${rewrite.step('at', head, end, place)}`);
    if (rewrite.source[node.end - 1] !== ';') rewrite.text.appendLeft(node.end, ';');
  }
  if (!hook) return;
  if (LISTS.test(parent.type)) rewrite.wrap(whole, `;${hook};`);
  else rewrite.wrap(whole, `{${hook};`, '}');
}

/** Keeps the callee as it is evaluated, and gives the arguments that name it to the trampoline. */
function keepCallee({ callee }: CallExpression, rewrite: Rewrite, owner: Owner): string | null {
  const node = unwrapped(callee);
  if (node.type === 'Super' || lastName(node) === 'eval') return null;
  if (node.type !== 'MemberExpression')
    return isOptional(node) ? null : rewrite.keep(callee, owner);
  if (node.computed || node.object.type === 'Super' || isOptional(node.object)) return null;
  const holder = rewrite.keep(node.object, owner);
  const name = rewrite.source.slice(node.property.start, node.property.end);
  return name[0] === '#' ? `${holder}.${name}` : `${holder},"${name}"`;
}

/** Whether the source shows that nothing can read what this call returns. */
function isUnused(parents: AnyNode[], { scopes }: Rewrite): boolean {
  const [parent, above] = parents.filter((node) => unwrapped(node) === node).reverse();
  if (parent!.type === 'VariableDeclarator') return scopes.isNeverRead(parent);
  if (parent!.type !== 'ArrowFunctionExpression') return parent!.type === 'ExpressionStatement';
  return above?.type === 'CallExpression' && lastName(above.callee) === 'forEach';
}

function hookCall(
  node: CallExpression | NewExpression,
  rewrite: Rewrite,
  { owner, parents }: Place,
): void {
  const frame = owner.frame!;
  const site = rewrite.site({
    ...siteOf(node),
    callee: lastName(unwrapped(node.callee)) ?? undefined,
    arguments: node.arguments.some(({ type }) => type === 'SpreadElement')
      ? undefined
      : node.arguments.length,
    unused: isUnused(parents, rewrite) || undefined,
  });
  const canWrap = !isOptional(node) || parents.at(-1)!.type === 'ChainExpression';
  // QuickJS cannot compile a `yield` in what a `for … of` goes through.
  const isIterated = parents.some(
    (above) => above.type === 'ForOfStatement' && node.end <= above.right.end,
  );
  const callee =
    canWrap && node.type === 'CallExpression' ? keepCallee(node, rewrite, owner) : null;
  const yields = callee !== null && owner.yields === true && !isIterated;

  const opening = ` ${hooks('lastArgument')}(${frame},${site},(`;
  const closing = `)${callee ? `,${quoted(node.callee, rewrite)},${+yields},${callee}` : ''})`;
  const noArgument = `...${opening}${hooks('none')}${closing}`;
  const last = node.arguments.at(-1);
  if (last?.type === 'SpreadElement') rewrite.text.appendLeft(last.end, `,${noArgument}`);
  else if (last) rewrite.wrap(last, opening, closing);
  else if (rewrite.source[node.end - 1] === ')' && node.end > node.callee.end)
    rewrite.text.appendLeft(node.end - 1, noArgument);

  if (yields)
    rewrite.wrap(
      node,
      `(${rewrite.temporary(owner)}=`,
      `)!==${hooks('trampoline')}?${owner.temporaries.at(-1)!}:yield 0`,
    );
  if (canWrap) rewrite.through(node, 'called', frame, site);
}

export function hookSteps(node: AnyNode, rewrite: Rewrite, place: Place, inner: Place): void {
  const frame = place.owner.frame!;
  if ('test' in node && node.test && node.type !== 'SwitchCase')
    rewrite.through(node.test, 'test', rewrite.site(siteOf(unwrapped(node.test))));

  if (node.type === 'CallExpression' || node.type === 'NewExpression')
    hookCall(node, rewrite, place);
  else if (node.type === 'YieldExpression' || node.type === 'AwaitExpression') {
    const hook = node.type === 'YieldExpression' && node.delegate ? 'delegate' : 'pause';
    if (node.argument) rewrite.through(node.argument, hook, frame);
    else rewrite.text.appendLeft(node.end, ` ${hooks('pause')}(${frame})`);
    rewrite.through(node, 'wake', frame);
  } else if (node.type === 'CatchClause' && node.param?.type === 'Identifier') {
    rewrite.text.appendLeft(node.body.start + 1, `${hooks('caught')}(${node.param.name});`);
  } else if (/(Statement|VariableDeclaration)$/.test(node.type))
    hookStatement(node as Statement, rewrite, place, inner);

  const use = indexUse(node);
  const { indexes } = place.owner.info!;
  if (use[0] && use.length > 1 && !indexes.some((other) => other.join() === use.join()))
    indexes.push(use);
}
