// Statements, with the same hooks in the same places as JavaScript's have.
import type { Site } from '#recording/recording.ts';
import type { Step, Value } from '../check/tree.ts';
import type { Of } from '../parse/syntax.ts';
import { libraryType } from '../types/library.ts';
import { isSubtype } from '../types/subtyping.ts';
import { isPrimitive, VOID } from '../types/types.ts';
import type { Body } from './body.ts';
import { construct } from './calls.ts';
import { literal } from './output.ts';
import { emitAnew, emitTest, emitValue, notNull } from './values.ts';
import type { Constant } from '../library/core/objects.ts';
import type { JavaIterator } from '../library/index.ts';
import { hooks, propertyOf, runtime } from './guest-names.ts';

/** The site of the call that a value comes straight from, if it does. */
const callSite = (value: Value, body: Body): Site | undefined =>
  'operand' in value && value.kind !== 'unary'
    ? callSite(value.operand, body)
    : body.sites.get(value);

function emitLoop(step: Of<Step, 'while' | 'do' | 'for'>, head: Site, body: Body): string {
  const { output } = body;
  const { test, inside } = step;
  const label = output.id(step.exit);
  function tested(hook: 'loop' | 'turn', site: Site): string {
    if (!test) return '';
    body.line = step.kind === 'for' ? test.at.line : site.line;
    return `${body.hook(hook, site, inside)},${emitTest(test, body)}`;
  }
  if (step.kind === 'while')
    return `${label}:while(${tested('loop', head)}){${body.statement(step.body)}}`;
  if (step.kind === 'do')
    return `${label}:do{${body.statement(step.body)}}while(${tested('loop', { ...head, ...output.siteOf(test!.at) })});`;
  // What comes first in the head is part of the head's own step.
  const first = step.first.flatMap((one) =>
    one.kind === 'declare'
      ? one.variables.map(
          ({ local, value }) =>
            `${output.id(local)}=${value ? emitValue(value, body) : 'undefined'}`,
        )
      : emitValue((one as Of<Step, 'evaluate'>).value, body),
  );
  const again = [
    body.hook('loop', head, inside),
    ...step.updates.map((update) => emitAnew(update, body)),
  ];
  return `${body.hook('line', head, step.visible)};${label}:for(${first.join()};${tested('turn', head)};${again.join()}){${body.statement(step.body)}}`;
}

function emitEach(step: Of<Step, 'each'>, head: Site, body: Body): string {
  const { output } = body;
  const { items, local, visible } = step;
  // The hooks rely on these two sites being next to each other.
  const line = body.hook('line', head, visible);
  const next = body.hook('next', head, [...visible, local]);
  const all = body.temporary();
  const index = body.temporary();
  const isArray = items.type.kind === 'array';
  const control = isArray
    ? `${all}=${notNull('read the array length', items, body)},${index}=0;${index}<${all}.length;${index}++`
    : `${all}=${runtime('iterate')}(${notNull('go through the items', items, body)});${propertyOf<JavaIterator>(all)('$hasNext')}();`;
  body.olds.set(
    step.old,
    isArray ? `${all}[${index}]` : `${hooks('nextItem')}(${all},${body.info ? head.line : 0})`,
  );
  // Each turn has a variable of its own, so that the step before still reads the item before.
  return `${line};${output.id(step.exit)}:for(${control}){let ${output.id(local)}=${emitValue(step.value, body)};${next};${body.statement(step.body)}}`;
}

function emitSwitch({ subject, branches, exit }: Of<Step, 'switch'>, body: Body): string {
  const { type } = subject;
  const isEnum = type.kind === 'class' && type.of.node.form === 'enum';
  const code = isPrimitive(type) ? emitValue(subject, body) : notNull('switch', subject, body);
  const value = isEnum ? propertyOf<Constant>(code)('$ordinal') : code;
  const cases = branches.map((branch) => {
    const labels = branch.isDefault
      ? 'default:'
      : branch.labels.map((label) => `case ${literal(label)}:`).join('');
    return `${labels}${body.statements(branch.body)}${branch.arrow ? 'break;' : ''}`;
  });
  return `${body.output.id(exit)}:switch(${value}){${cases.join('\n')}}`;
}

function emitTry({ body: tried, catches, last }: Of<Step, 'try'>, body: Body): string {
  const { output } = body;
  const overflow = libraryType('StackOverflowError');
  output.handlesOverflow ||=
    last !== null || catches.some(({ types }) => types.some((type) => isSubtype(overflow, type)));
  const code = body.statement(tried);
  const handlers = catches.map(({ types, local, body: handler }) => {
    const test = types
      .map((type) => `${runtime('isInstance')}(thrown,${output.classOf(type)})`)
      .join('||');
    return `if(${test}){${output.id(local)}=thrown;${body.statement(handler)}}else `;
  });
  const guarded = (inner: string, handling = ''): string =>
    `try{${inner}}catch(thrown){${hooks('caught')}(thrown);${handling}throw thrown}`;
  const handled = guarded(code, handlers.join(''));
  return last ? `${guarded(handled)}finally{${body.statement(last)}}` : handled;
}

function emitConstruct({ method, args, isSuper }: Of<Step, 'construct'>, body: Body): string {
  const { output, routine, owner } = body;
  const self = output.id(routine.self!);
  const call = construct(
    method,
    self,
    args.map((arg) => emitValue(arg, body)),
    body,
  );
  const instance = output.classes.get(owner)?.instance;
  return `${call};${isSuper && instance?.body.length ? `yield ${output.id(instance)}(${self});` : ''}`;
}

function emitReturn({ value, visible }: Of<Step, 'return'>, site: Site, body: Body): string {
  const { events, output, routine, info } = body;
  const code = value ? emitValue(value, body) : 'undefined';
  const result = value?.type === VOID ? `void ${code}` : code;
  // A constructor gives its object to the `new` that called it.
  const made = routine.name?.startsWith('new ') ? `,${output.id(routine.self!)}` : '';
  if (!info) return `return ${result}${made};`;
  const hook = body.hook(body.events > events ? 'line' : 'at', site, visible);
  return `${hook};return ${body.through('result', output.site(site), result, value ?? { type: VOID })}${made};`;
}

function emitBare(step: Step, site: Site, body: Body): string {
  const { output } = body;
  const { visible } = step;
  const line = (): string => (step.isImplicit ? '' : `${body.hook('line', site, visible)};`);
  switch (step.kind) {
    case 'block':
      return `{${body.statements(step.body)}}`;
    case 'declare':
      return step.variables.reduce((code, { local, value }, index) => {
        const store = `${output.id(local)}=${value ? emitValue(value, body) : 'undefined'}`;
        const from = value && callSite(value, body);
        if (from) output.kept.set(local, from);
        return `${code}${store};${body.hook('at', site, [...visible, ...step.variables.slice(0, index + 1).map((one) => one.local)])};`;
      }, line());
    case 'evaluate': {
      const code = `${line()}${emitValue(step.value, body)};`;
      const from = callSite(step.value, body);
      if (from) from.unused = true;
      return code;
    }
    case 'throw':
      return `${line()}throw ${notNull('throw exception', step.value, body)};`;
    case 'return':
      return emitReturn(step, site, body);
    case 'yield':
      return `${line()}return ${emitValue(step.value, body)};`;
    case 'assert':
      return '';
    case 'break':
    case 'continue':
      return `${line()}${step.kind} ${output.id(step.exit)};`;
    case 'labelled':
      return `${output.id(step.exit)}:{${body.statement(step.body)}}`;
    case 'if':
      return `${line()}if(${emitTest(step.test, body)}){${body.statement(step.yes)}}${step.no ? `else{${body.statement(step.no)}}` : ''}`;
    case 'switch':
      return (step.exit.kind === 'value' ? '' : line()) + emitSwitch(step, body);
    case 'try':
      return emitTry(step, body);
    case 'construct':
      return (step.isWritten ? line() : '') + emitConstruct(step, body);
    case 'each':
      return emitEach(step, { ...site, loop: [step.at.from, step.at.to] }, body);
    default:
      return emitLoop(step, { ...site, loop: [step.at.from, step.at.to] }, body);
  }
}

export function emitStep(step: Step, body: Body): string {
  const { at, visible } = step;
  const site = body.output.siteOf(at, 'headEnd' in step ? step.headEnd : at.to);
  body.current = { site, visible };
  body.line = at.line;
  const code = emitBare(step, site, body);
  // A field's first value is no step, but an exception from it still has a line.
  const needsLine = !body.info && body.routine.kind === 'initialiser' && at.origin === 'code';
  return needsLine
    ? `try{${code}}catch(thrown){throw ${hooks('blame')}(thrown,${site.line})}`
    : code;
}
