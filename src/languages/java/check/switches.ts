import type { Constant, Expression, OfKind, Statement } from '../parse/syntax.ts';
import { refuse, unsupported } from '../refusal.ts';
import { numeric } from '../types/conversions.ts';
import { isSubtype } from '../types/subtyping.ts';
import { INT, isNamed, isPrimitive, typeToString, type Type } from '../types/types.ts';
import type { Context, Operand } from './context.ts';
import { checkAs, checkValue, constantIn, convert } from './convert.ts';
import { branchingOperand } from './expressions.ts';
import { dottedName } from './names.ts';
import type { Branch, JumpTarget, TypedStatement, TypedExpression } from './tree.ts';

type Switch = OfKind<Statement | Expression, 'switch'>;

const constantsOf = (type: Type): string[] | undefined =>
  type.kind === 'class' && type.of.node.form === 'enum'
    ? type.of.node.constants.map(({ name }) => name)
    : undefined;

const unwrapped = (value: TypedExpression): TypedExpression =>
  value.kind === 'box' ? value.operand : value;

function checkLabel(node: Expression, type: Type, context: Context): Constant {
  if (node.kind === 'null') unsupported(node, 'case null');
  const names = constantsOf(type);
  if (!names)
    return (
      constantIn(unwrapped(checkAs(node, type, context))) ??
      refuse(node, 'A constant expression is required after case')
    );
  if (node.kind !== 'name') checkAs(node, type, context);
  const ordinal = names.indexOf(dottedName(node)?.split('.').at(-1) ?? '');
  return ordinal >= 0
    ? ordinal
    : refuse(node, `A case here must be one of the constants of ${typeToString(type)}`);
}

export function checkSwitch(
  node: Switch,
  exit: JumpTarget,
  context: Context,
): OfKind<TypedStatement, 'switch'> {
  const written = checkValue(node.subject, context);
  const type = numeric(written.type) ?? written.type;
  const names = constantsOf(type);
  if (!isSubtype(type, INT) && !isNamed(type, 'String') && !names) {
    if (isPrimitive(type)) refuse(node, `A switch cannot be on ${type.name}`);
    unsupported(node, `A switch on ${typeToString(type)}`);
  }
  const inside = { ...context, exits: [...context.exits, exit] };
  const seen = new Set<Constant | null>();
  const branches = node.cases.map((one): Branch => {
    const labels = one.labels.map((label) => checkLabel(label, written.type, context));
    for (const label of one.isDefault ? [null] : labels) {
      if (seen.has(label))
        refuse(one, label === null ? 'Duplicate default label' : 'Duplicate case label');
      seen.add(label);
    }
    const [only] = one.body;
    const body =
      exit.kind === 'value' && one.arrow && only?.kind === 'expression'
        ? [{ ...only, kind: 'yield' } as const]
        : one.body;
    return {
      labels,
      isDefault: one.isDefault,
      arrow: one.arrow,
      body: context.checker.statements(body, inside),
    };
  });
  const isExhaustive = seen.has(null) || (exit.kind === 'value' && seen.size === names?.length);
  if (exit.kind === 'value' && !isExhaustive)
    refuse(node, 'The switch expression does not cover all possible values');
  const subject = convert(written, type);
  return {
    kind: 'switch',
    at: node,
    visible: context.locals,
    headEnd: node.headEnd,
    exit,
    subject,
    branches,
    isExhaustive,
  };
}

export function checkSwitchValue(node: OfKind<Expression, 'switch'>, context: Context): Operand {
  const yields = [] as OfKind<TypedStatement, 'yield'>[];
  const results = [] as Operand[];
  const onYield: Context['onYield'] = (statement, operand) => {
    yields.push(statement);
    results.push(operand);
  };
  const statement = checkSwitch(
    node,
    { kind: 'value', labels: [] },
    { ...context, exits: [], onYield },
  );
  if (results.length === 0) refuse(node, 'The switch expression gives no value');
  return branchingOperand(results, node, (values, type) => {
    for (const [index, value] of values.entries()) yields[index]!.value = value;
    return { kind: 'switch', statement, type, at: node };
  });
}
