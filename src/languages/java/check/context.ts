import type { Declarations } from '../declare/declare.ts';
import type { Block, ClassNode, Constant, Expression, Statement } from '../parse/syntax.ts';
import { refuse, type Span } from '../refusal.ts';
import type { ClassSymbol, Field, Type, TypeScope } from '../types/types.ts';
import type { CheckedClass, Exit, Local, Routine, Step, Value } from './tree.ts';

/**
 * An expression whose type may depend on where it stands, as that of `new ArrayList<>()` or of a
 * lambda does. It can be tried against each overload, and is finished for the one that is chosen.
 */
export interface Operand {
  at: Span;
  /** Set if it has a type by itself. */
  value?: Value;
  /** How many generic calls it is made of, one inside another. */
  depth?: number;
  /** Boxing is allowed only if `loose`. */
  fits: (target: Type, loose: boolean) => boolean;
  /** Tells the target's unknowns what a lambda's body shows. */
  refine?: (target: Type) => void;
  finish: (target: Type | null) => Value;
}

/** Expressions, statements and classes hold each other, so each reaches the others through this. */
export interface Checker {
  declarations: Declarations;
  /** What the call's unqualified instance methods are called on. */
  objects: Map<ClassSymbol, { local: Local; value: Value }>;
  operand: (node: Expression, context: Context) => Operand;
  statements: (nodes: Statement[], context: Context) => Step[];
  switchValue: (node: Expression & { kind: 'switch' }, context: Context) => Operand;
  anonymousClass: (symbol: ClassSymbol, context: Context) => CheckedClass;
  localClass: (node: ClassNode, context: Context) => ClassSymbol;
  constantOf: (field: Field) => Constant | undefined;
}

/** Where some code stands. A block works on a copy, so that what it declares ends with it. */
export interface Context {
  readonly checker: Checker;
  readonly owner: ClassSymbol;
  /** Null in a static context, and in the arguments of `this(…)` and `super(…)`. */
  readonly self: Local | null;
  /** In those arguments, the object whose outer object can be used already. */
  readonly unfinished?: Local | null;
  readonly routine: Routine;
  /** For an anonymous class, where its `new` stands. */
  readonly around: Context | null;
  readonly exits: Exit[];
  /** Gathers what a lambda returns, while its result is being inferred. */
  readonly returns?: Operand[] | undefined;
  /** Takes a value that the nearest switch expression yields. */
  readonly onYield?: ((step: Step & { kind: 'yield' }, operand: Operand) => void) | undefined;
  /** In a field's first value, those that come later may not be used. */
  readonly initialising?: Span | undefined;
  types: TypeScope;
  locals: Local[];
}

export function newRoutine(
  kind: Routine['kind'],
  at: Span,
  body: Block | null,
  parts: Partial<Routine>,
): Routine {
  return {
    ...{
      kind,
      name: null,
      at,
      end: body?.end ?? at,
      isTraced: false,
      self: null,
      parent: null,
      result: null,
    },
    ...{ parameters: [], locals: [], captured: new Set(), throws: [], body: [], ...parts },
  };
}

/** A variable that is not in scope yet. */
export function newLocal(
  { routine }: Pick<Context, 'routine'>,
  name: string,
  type: Type,
  at: Span,
  isFinal = false,
): Local {
  const local = { name, type, at, routine, isFinal };
  routine.locals.push(local);
  return local;
}

export function addLocals(context: Context, locals: Local[]): Context {
  for (const local of locals) {
    if (context.locals.some(({ name }) => name === local.name))
      refuse(local.at, `The variable ${local.name} is already defined`);
    context.locals = [...context.locals, local];
  }
  return context;
}

export function useLocal({ routine }: Context, local: Local, at: Span): Value {
  for (let user: Routine | null = routine; user && user !== local.routine; user = user.parent)
    user.captured.add(local);
  return { kind: 'local', local, type: local.type, at };
}

/** An expression with nothing round it to give it a type. */
export const standalone = (node: Expression, context: Context): Value =>
  context.checker.operand(node, context).finish(null);
