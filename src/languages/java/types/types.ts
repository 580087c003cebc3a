// Types, and the classes and members that they stand for.
import type { ClassNode, MethodNode, VariableNode } from '../parse/syntax.ts';

export const NUMERIC = ['byte', 'short', 'char', 'int', 'long', 'float', 'double'] as const;
export type PrimitiveName = (typeof NUMERIC)[number] | 'boolean';

/** There is one of each, so they can be compared with `===`. */
export interface Primitive {
  kind: 'primitive';
  name: PrimitiveName;
}

export interface ClassType {
  kind: 'class';
  of: ClassSymbol;
  /** Empty for a raw type. */
  args: Type[];
}

/** A type parameter, what a wildcard stands for, or what two types have in common. */
export interface TypeVariable {
  kind: 'variable';
  role: 'parameter' | 'capture' | 'intersection';
  name: string;
  bounds: Type[];
  lower?: Type | undefined;
}

/** A type argument that is being inferred, and what is known of it so far. */
export interface Unknown {
  kind: 'unknown';
  name: string;
  exact: Type[];
  lower: Type[];
  upper: Type[];
  solution?: Type;
}

export type Type =
  | Primitive
  | ClassType
  | TypeVariable
  | Unknown
  | { kind: 'array'; item: Type }
  | { kind: 'wildcard'; upper?: Type | undefined; lower?: Type | undefined }
  | { kind: 'null' | 'void'; name: string };

export interface Field {
  owner: ClassSymbol;
  node: Signed<VariableNode>;
  name: string;
  type: Type;
  isStatic: boolean;
  isFinal: boolean;
  isPrivate: boolean;
}

export interface Method {
  owner: ClassSymbol;
  node: Signed<MethodNode>;
  /** `new` for a constructor. */
  name: string;
  typeParameters: TypeVariable[];
  parameters: Type[];
  result: Type;
  throws: Type[];
  isStatic: boolean;
  isAbstract: boolean;
  isPrivate: boolean;
}

/** What the library, or the language itself, declares for the reader. */
export type Signed<Node> = Node & {
  signature?: string;
  /** The JDK has it, and the library does not. */
  refused?: boolean;
  implicit?: boolean;
};

/** Gives what a simple name means, as a type, at some place in the code. */
export type TypeScope = (name: string) => ClassSymbol | TypeVariable | undefined;

export interface ClassSymbol {
  readonly node: ClassNode;
  readonly name: string;
  /** `bare` holds the members that have no class round them. */
  readonly role: 'library' | 'bare' | 'named' | 'anonymous';
  readonly outer: ClassSymbol | null;
  /** Whether each of its objects belongs to an object of its outer class. */
  readonly isInner: boolean;
  readonly typeParameters: TypeVariable[];
  /** Itself, with its own parameters as arguments. */
  readonly type: ClassType;
  readonly scope: TypeScope;
  /** The class that it extends comes first. */
  readonly supertypes: ClassType[];
  readonly classes: ClassSymbol[];
  readonly fields: Field[];
  /** With its constructors. */
  readonly methods: Method[];
}

export const PRIMITIVES = Object.fromEntries(
  [...NUMERIC, 'boolean'].map((name) => [name, { kind: 'primitive', name }]),
) as Record<PrimitiveName, Primitive>;
export const { int: INT, boolean: BOOLEAN } = PRIMITIVES;
export const NULL: Type = { kind: 'null', name: 'null' };
export const VOID: Type = { kind: 'void', name: 'void' };

export const isPrimitive = (type: Type): type is Primitive => type.kind === 'primitive';
export const isReference = (type: Type): boolean => !isPrimitive(type) && type !== VOID;
export const classType = (of: ClassSymbol, args: Type[] = []): ClassType => ({
  kind: 'class',
  of,
  args,
});
export const arrayOf = (item: Type): Type => ({ kind: 'array', item });
export const isRaw = ({ of, args }: ClassType): boolean => args.length < of.typeParameters.length;
export const isInterface = ({ node }: ClassSymbol): boolean => node.form === 'interface';

/** Whether it is the library's class of that name. */
export const isNamed = (type: Type, name: string): boolean =>
  type.kind === 'class' && type.of.role === 'library' && type.of.name === name;

export type Substitution = ReadonlyMap<Type, Type>;

export const pairing = (variables: Type[], types: Type[]): Map<Type, Type> =>
  new Map(variables.map((variable, index) => [variable, types[index]!]));

/** The same type, with `change` applied to each part that has no parts of its own. */
export function mapType(type: Type, change: (leaf: Type) => Type): Type {
  const inner = (part: Type): Type => mapType(part, change);
  if (type.kind === 'class')
    return type.args.length > 0 ? classType(type.of, type.args.map(inner)) : type;
  if (type.kind === 'array') return arrayOf(inner(type.item));
  if (type.kind !== 'wildcard') return change(type);
  return {
    kind: 'wildcard',
    upper: type.upper && inner(type.upper),
    lower: type.lower && inner(type.lower),
  };
}

export const substitute = (type: Type, by: Substitution): Type =>
  by.size === 0 ? type : mapType(type, (leaf) => by.get(leaf) ?? leaf);

export function mentions(type: Type, test: (leaf: Type) => boolean): boolean {
  let found = false;
  mapType(type, (leaf) => ((found ||= test(leaf)), leaf));
  return found;
}

/** What is left of a type when the program runs. */
export function erase(type: Type): Type {
  if (type.kind === 'class') return classType(type.of);
  if (type.kind === 'array') return arrayOf(erase(type.item));
  return type.kind === 'variable' ? erase(type.bounds[0]!) : type;
}

/** As the reader would write it. */
export function show(type: Type): string {
  switch (type.kind) {
    case 'class':
      return (
        type.of.name +
        (type.args.length > 0 && type.of.node.typeParameters.length > 0
          ? `<${showAll(type.args)}>`
          : '')
      );
    case 'array':
      return `${show(type.item)}[]`;
    case 'wildcard':
      return type.upper
        ? `? extends ${show(type.upper)}`
        : type.lower
          ? `? super ${show(type.lower)}`
          : '?';
    default:
      return type.name;
  }
}

export const showAll = (types: Type[]): string => types.map(show).join(', ');

export const showMethod = ({ name, owner, parameters }: Method): string =>
  `${name === 'new' ? owner.name : name}(${showAll(parameters)})`;
