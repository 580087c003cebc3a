// The tree that parsing gives. It holds what was written, and no name in it means anything yet.
import type { Span } from '../refusal.ts';

/** `int`, `Map.Entry<K, V>[]`, `var`, or `?` with its bound. */
export interface TypeNode extends Span {
  name: string;
  /** Empty for `<>`, and null if there are no angle brackets. */
  args: TypeNode[] | null;
  dimensions: number;
  bound?: { side: 'extends' | 'super'; type: TypeNode };
}

export type LiteralType = 'int' | 'long' | 'float' | 'double' | 'char' | 'boolean' | 'String';
/** A `long` is a bigint, and a `char` is its code. */
export type Constant = number | bigint | boolean | string;

export type Expression = Span &
  (
    | { kind: 'literal'; type: LiteralType; value: Constant }
    | { kind: 'null' | 'super' }
    | { kind: 'this'; of: string | null }
    | { kind: 'name'; name: string }
    | { kind: 'brackets'; inner: Expression }
    | { kind: 'field'; target: Expression; name: string }
    | { kind: 'index'; array: Expression; index: Expression }
    | {
        kind: 'call';
        target: Expression | null;
        name: string;
        types: TypeNode[];
        args: Expression[];
      }
    | {
        kind: 'new';
        outer: Expression | null;
        type: TypeNode;
        args: Expression[];
        body: ClassNode | null;
      }
    | { kind: 'newArray'; type: TypeNode; sizes: Expression[]; items: Expression | null }
    | { kind: 'items'; items: Expression[] }
    | { kind: 'unary'; operator: string; operand: Expression }
    | { kind: 'update'; operator: string; target: Expression; prefix: boolean }
    | { kind: 'binary'; operator: string; left: Expression; right: Expression }
    | { kind: 'assign'; operator: string; target: Expression; value: Expression }
    | { kind: 'choice'; test: Expression; yes: Expression; no: Expression }
    | { kind: 'cast'; type: TypeNode; operand: Expression }
    | { kind: 'instanceof'; operand: Expression; type: TypeNode; name: string | null }
    | { kind: 'lambda'; parameters: VariableNode[]; body: Expression | Block }
    | { kind: 'reference'; target: Expression | TypeNode; name: string }
    | { kind: 'switch'; subject: Expression; cases: Case[]; headEnd: number }
  );

export interface Case extends Span {
  labels: Expression[];
  isDefault: boolean;
  /** Written with `->`, so it does not fall through. */
  arrow: boolean;
  body: Statement[];
}

/** A local variable, a parameter or a field. A lambda's parameter with no type has `var`. */
export interface VariableNode extends Span {
  modifiers: string[];
  type: TypeNode;
  name: string;
  value: Expression | null;
}

export interface Block extends Span {
  kind: 'block';
  body: Statement[];
  /** Its closing brace. */
  end: Span;
}

export interface Catch extends Span {
  types: TypeNode[];
  variable: VariableNode;
  body: Block;
}

/** `headEnd` is where the part before a statement's body ends. */
export type Statement =
  | Block
  | (Span &
      (
        | { kind: 'empty' }
        | { kind: 'variables'; variables: VariableNode[] }
        | { kind: 'class'; declared: ClassNode }
        | { kind: 'expression' | 'throw' | 'yield'; value: Expression }
        | { kind: 'return'; value: Expression | null }
        | { kind: 'assert'; test: Expression; detail: Expression | null }
        | { kind: 'break' | 'continue'; label: string | null }
        | { kind: 'labelled'; label: string; body: Statement }
        | { kind: 'if'; test: Expression; yes: Statement; no: Statement | null; headEnd: number }
        | { kind: 'while' | 'do'; test: Expression; body: Statement; headEnd: number }
        | {
            kind: 'for';
            first: Statement[];
            test: Expression | null;
            updates: Expression[];
            body: Statement;
            headEnd: number;
          }
        | {
            kind: 'each';
            variable: VariableNode;
            items: Expression;
            body: Statement;
            headEnd: number;
          }
        | { kind: 'switch'; subject: Expression; cases: Case[]; headEnd: number }
        | { kind: 'try'; body: Block; catches: Catch[]; last: Block | null }
        | { kind: 'construct'; of: 'this' | 'super'; args: Expression[] }
      ));

export interface TypeParameterNode extends Span {
  name: string;
  bounds: TypeNode[];
}

export interface MethodNode extends Span {
  kind: 'method';
  modifiers: string[];
  typeParameters: TypeParameterNode[];
  /** Null for a constructor. */
  result: TypeNode | null;
  name: string;
  parameters: VariableNode[];
  varargs: boolean;
  /** A record's constructor with no list of parameters. */
  compact: boolean;
  throws: TypeNode[];
  body: Block | null;
  /** Where its modifiers begin. */
  firstLine?: number;
}

export interface EnumConstantNode extends Span {
  name: string;
  args: Expression[];
}

export interface ClassNode extends Span {
  kind: 'class';
  form: 'class' | 'interface' | 'record' | 'enum';
  modifiers: string[];
  name: string;
  typeParameters: TypeParameterNode[];
  parent: TypeNode | null;
  interfaces: TypeNode[];
  /** A record's. */
  components: VariableNode[];
  constants: EnumConstantNode[];
  members: Member[];
  package?: string | undefined;
}

export type Member =
  | MethodNode
  | ClassNode
  | (VariableNode & { kind: 'field' })
  | (Span & { kind: 'initialiser'; isStatic: boolean; body: Block });

export interface Import extends Span {
  /** With `.*` at the end, if it has that. */
  name: string;
  isStatic: boolean;
}

/** One text. Members and statements may stand in it with no class round them. */
export interface Unit {
  imports: Import[];
  classes: ClassNode[];
  members: Member[];
  statements: Statement[];
}

export type Of<Union, Kind> = Union & { kind: Kind };
