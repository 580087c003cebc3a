// The tree that checking gives. Each name is resolved, each value has its type, and each conversion
// is written out, so the passes that follow need to decide nothing.
import type { Constant } from '../parse/syntax.ts';
import type { Span } from '../refusal.ts';
import type { ClassSymbol, Field, Method, Type } from '../types/types.ts';

/** A local variable or a parameter. `this` is one too. */
export interface Local {
  name: string;
  type: Type;
  at: Span;
  routine: Routine;
  isFinal: boolean;
  constant?: Constant | undefined;
}

export type Value = {
  type: Type;
  at: Span;
  /** If it came through a type variable, all that is sure of it when the program runs. */
  erased?: Type | undefined;
} & (
  | { kind: 'constant'; value: Constant | null }
  | { kind: 'local'; local: Local }
  /** The object that an inner class's object belongs to. */
  | { kind: 'outer'; inner: Value }
  | { kind: 'field'; field: Field; target: Value | null }
  | { kind: 'item'; array: Value; index: Value }
  | { kind: 'length' | 'clone'; array: Value }
  /** `isExact` is for a call through `super`, which no override takes. */
  | { kind: 'call'; method: Method; target: Value | null; args: Value[]; isExact: boolean }
  | { kind: 'new'; method: Method; outer: Value | null; args: Value[]; body: CheckedClass | null }
  | { kind: 'sized'; sizes: Value[] }
  | { kind: 'array'; items: Value[] }
  /** `!` and a `-` before a fraction. The other signs become binary. */
  | { kind: 'unary'; operator: string; operand: Value }
  | { kind: 'binary'; operator: string; left: Value; right: Value }
  | { kind: 'join'; parts: Value[] }
  /** In `x += 1` and `x++`, the value is worked out from `old`, which is what `x` held. */
  | { kind: 'assign'; target: Place; value: Value; old: Value | null; givesOld: boolean }
  | { kind: 'old' }
  | { kind: 'choice'; test: Value; yes: Value; no: Value }
  /** `same` changes only its type, and `cast` is checked when the program runs. */
  | { kind: 'same' | 'convert' | 'box' | 'unbox' | 'cast'; operand: Value }
  /** `first` is evaluated for its effects alone. */
  | { kind: 'after'; first: Value; operand: Value }
  | { kind: 'instanceof'; operand: Value; tested: Type; local: Local | null }
  /** `bound` is what stands before the `::` of a method reference, if that is a value. */
  | {
      kind: 'lambda';
      routine: Routine;
      method: Method;
      bound: { local: Local; value: Value } | null;
    }
  | { kind: 'switch'; step: Step & { kind: 'switch' } }
);

export type Place = Value & { kind: 'local' | 'field' | 'item' };

/** What `break`, `continue` or `yield` may leave. */
export interface Exit {
  kind: 'loop' | 'switch' | 'label' | 'value';
  labels: string[];
  /** Whether a `break` leaves it. */
  isLeft?: boolean;
}

export interface Branch {
  /** Each is a constant, or an enum's ordinal. */
  labels: Constant[];
  isDefault: boolean;
  arrow: boolean;
  body: Step[];
}

/** A statement. `at` is all of it, and `visible` is what is in scope before it. */
export type Step = { at: Span; visible: Local[]; isImplicit?: true } & (
  | { kind: 'block'; body: Step[] }
  | { kind: 'declare'; variables: { local: Local; value: Value | null }[] }
  | { kind: 'evaluate' | 'throw'; value: Value }
  | { kind: 'return'; value: Value | null }
  | { kind: 'yield'; value: Value; exit: Exit }
  /** It is checked and never run, as with `java` unless that is given `-ea`. */
  | { kind: 'assert'; values: Value[] }
  | { kind: 'break' | 'continue'; exit: Exit }
  | { kind: 'labelled'; exit: Exit; body: Step }
  | { kind: 'if'; headEnd: number; test: Value; yes: Step; no: Step | null }
  | {
      kind: 'while' | 'do' | 'for';
      headEnd: number;
      exit: Exit;
      first: Step[];
      test: Value | null;
      updates: Value[];
      body: Step;
      inside: Local[];
    }
  /** `value` converts `old`, the next item, to the variable's type. */
  | {
      kind: 'each';
      headEnd: number;
      exit: Exit;
      items: Value;
      local: Local;
      old: Value;
      value: Value;
      body: Step;
    }
  | {
      kind: 'switch';
      headEnd: number;
      exit: Exit;
      subject: Value;
      branches: Branch[];
      isExhaustive: boolean;
    }
  | {
      kind: 'try';
      body: Step;
      catches: { at: Span; types: Type[]; local: Local; body: Step }[];
      last: Step | null;
    }
  /** A constructor's call of another. After `super(…)`, its own class's fields get their first values. */
  | { kind: 'construct'; method: Method; args: Value[]; isSuper: boolean; isWritten: boolean }
);

/** Anything with variables of its own: a method, a lambda, a class's initialisers, or the top level. */
export interface Routine {
  kind: 'method' | 'lambda' | 'initialiser' | 'script' | 'class';
  name: string | null;
  at: Span;
  /** Its closing brace. */
  end: Span;
  /** Whether its steps are recorded. */
  isTraced: boolean;
  self: Local | null;
  parameters: Local[];
  /** All its own, in any block. */
  locals: Local[];
  /** For a lambda or an anonymous class, what it stands in, and the variables that it uses from there. */
  parent: Routine | null;
  captured: Set<Local>;
  /** Null while a lambda's is being inferred. */
  result: Type | null;
  throws: Type[];
  body: Step[];
}

export interface CheckedClass {
  symbol: ClassSymbol;
  methods: Map<Method, Routine>;
  statics: Routine;
  instance: Routine;
  /** Static fields that have their values before anything runs. */
  constants: Map<Field, Constant>;
  /** For an anonymous class, this gathers what its methods capture. */
  holder: Routine | null;
}

export interface CheckedProgram {
  classes: CheckedClass[];
  /** The bare statements, and then the call, which can see their variables. */
  script: Routine;
  call: Routine;
  /** What is in scope after the script. */
  visible: Local[];
}
