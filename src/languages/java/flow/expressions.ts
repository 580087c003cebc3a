// Follows an expression in the order in which it is evaluated.
import type {
  CheckedClass,
  Local,
  Assignable,
  Routine,
  TypedStatement,
  TypedExpression,
} from '../check/tree.ts';
import { refuse, type Span } from '../refusal.ts';
import type { Type } from '../types/types.ts';
import { Assignments, merge, UNREACHABLE, type State, type Variable } from './state.ts';

export interface Thrown {
  type: Type;
  at: Span;
}

/** Returns the parts of an expression that are always evaluated, in order. */
function partsOf(value: TypedExpression): (TypedExpression | null | undefined)[] {
  switch (value.kind) {
    case 'field':
      return [value.target];
    case 'arrayAccess':
      return [value.array, value.index];
    case 'length':
    case 'clone':
      return [value.array];
    case 'call':
      return [value.target, ...value.args];
    case 'new':
      return [value.outer, ...value.args];
    case 'newArray':
      return value.sizes;
    case 'array':
      return value.items;
    case 'concat':
      return value.parts;
    case 'binary':
      return [value.left, value.right];
    case 'sequence':
      return [value.first, value.operand];
    case 'lambda':
      return [value.bound?.value];
    default:
      return 'operand' in value ? [value.operand] : [];
  }
}

export abstract class ExpressionFlow extends Assignments {
  protected current!: Routine;
  /** These exceptions may be thrown, and have not been caught yet. */
  protected thrown: Thrown[] = [];
  /** This lists each use of a variable by a lambda or an anonymous class. */
  protected readonly captures: { local: Local; at: Span }[] = [];

  protected abstract statement(statement: TypedStatement): void;
  protected abstract routine(routine: Routine): void;
  abstract class(checked: CheckedClass): void;

  protected value(value: TypedExpression | null | undefined): void {
    if (!value) return;
    if (value.kind === 'binary' && /&&|\|\|/.test(value.operator)) {
      this.state = merge(...this.condition(value));
      return;
    }
    for (const part of partsOf(value)) this.value(part);
    const { at } = value;
    if (value.kind === 'local' || value.kind === 'field') {
      const variable = this.variableOf(value);
      if (variable) this.read(variable, at);
    } else if (value.kind === 'assign')
      this.assignment(value.target, value.value, value.old !== null);
    else if (value.kind === 'conditional') this.state = merge(...this.condition(value));
    else if (value.kind === 'switch') this.statement(value.statement);
    else if (value.kind === 'instanceof' && value.local) this.declare(value.local, true);
    else if (value.kind === 'lambda') this.routine(value.routine);
    else if (value.kind === 'call' || value.kind === 'new')
      this.thrown.push(...value.method.throws.map((type) => ({ type, at })));
    if (value.kind === 'new' && value.body) this.class(value.body);
  }

  /** Returns the states after a condition when it is true, and when it is false. */
  protected condition(value: TypedExpression): [State, State] {
    const never = { ...UNREACHABLE, reachable: this.state.reachable };
    if (value.kind === 'constant' && typeof value.value === 'boolean')
      return value.value ? [this.state, never] : [never, this.state];
    if (value.kind === 'unary' && value.operator === '!')
      return this.condition(value.operand).reverse() as [State, State];
    if (value.kind === 'conditional') {
      const [whenTrue, whenFalse] = this.condition(value.test).map((state, index) => {
        this.state = state;
        return this.condition(index === 0 ? value.whenTrue : value.whenFalse);
      }) as [[State, State], [State, State]];
      return [merge(whenTrue[0], whenFalse[0]), merge(whenTrue[1], whenFalse[1])];
    }
    if (value.kind !== 'binary' || !/&&|\|\|/.test(value.operator)) {
      this.value(value);
      return [this.state, this.state];
    }
    const [leftTrue, leftFalse] = this.condition(value.left);
    this.state = value.operator === '&&' ? leftTrue : leftFalse;
    const [rightTrue, rightFalse] = this.condition(value.right);
    return value.operator === '&&'
      ? [rightTrue, merge(leftFalse, rightFalse)]
      : [merge(leftTrue, rightTrue), rightFalse];
  }

  /** A field is tracked only if it is static, or belongs to `this`. */
  private variableOf(place: Assignable): Variable | null {
    if (place.kind === 'field')
      return !place.target || (place.target.kind === 'local' && place.target.local.name === 'this')
        ? place.field
        : null;
    if (place.kind !== 'local') return null;
    if (place.local.routine !== this.current && this.current.kind !== 'script')
      this.captures.push(place);
    return place.local;
  }

  private assignment(place: Assignable, value: TypedExpression, readsFirst: boolean): void {
    if (readsFirst) this.value(place);
    else for (const part of partsOf(place)) this.value(part);
    this.value(value);
    const variable = this.variableOf(place);
    if (
      place.kind === 'field' &&
      place.field.isFinal &&
      (!variable || this.current.kind === 'lambda')
    )
      refuse(place.at, `Cannot assign a value to the final variable ${place.field.name}`);
    if (variable && place.kind === 'local' && place.local.routine !== this.current)
      this.reassigned.add(variable);
    if (variable) this.write(variable, place.at);
  }
}
