// The second pass: which classes there are, and what each name of a type means in each text.
import { isAbsentClass } from '../library/absent.ts';
import type { ClassNode, Import, Member, Unit } from '../parse/syntax.ts';
import { refuse, unsupported, type Origin } from '../refusal.ts';
import { LIBRARY } from '../types/library.ts';
import type { ClassSymbol, TypeScope } from '../types/types.ts';
import { findClass } from './resolve.ts';
import { classNamed, NOWHERE } from './signatures.ts';
import { DeclaredClass } from './symbols.ts';
import { refuseTwins, validate } from './validate.ts';

export interface Declarations {
  /** The reader's classes and then the given ones, each before those inside it. */
  classes: ClassSymbol[];
  /** What holds each text's bare members. */
  bare: Record<Origin, ClassSymbol>;
  /** Whether the reader's code has anything outside a class, and so is all as if inside one. */
  isBare: boolean;
  /** From `import static`. The name is `*` for all of a class's members. */
  staticImports: { of: ClassSymbol; name: string }[];
}

export const withInner = (symbol: ClassSymbol): ClassSymbol[] => [
  symbol,
  ...symbol.classes.flatMap(withInner),
];

const packageOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('.')));
const lastOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** The library's class of that simple name, if it has been imported. */
function imported(name: string, imports: Import[], lenient: boolean): ClassSymbol | undefined {
  const nested = imports.find((line) => lastOf(line.name) === name && !line.isStatic)?.name ?? '';
  const found = LIBRARY.get(name) ?? LIBRARY.get(`${lastOf(packageOf(nested))}.${name}`);
  const home = found?.node.package;
  const isImported = nested !== '' || imports.some((line) => line.name === `${home ?? ''}.*`);
  return home === 'java.lang' || lenient || isImported ? found : undefined;
}

function checkImport(
  line: Import,
  scope: TypeScope,
  classes: ClassSymbol[],
): ClassSymbol | undefined {
  const name = line.isStatic ? packageOf(line.name) : line.name;
  const found = findClass(name, scope) ?? classes.find((symbol) => symbol.name === lastOf(name));
  if (found) return found as ClassSymbol;

  const home = packageOf(name);
  const isReal =
    /^javax\.|^java\.(util|io|lang|math|text|time|nio|awt|net)\b/.test(home) ||
    findClass(home, scope) ||
    classes.some(({ node }) => node.package === home);
  if (!isReal) refuse(line, `Cannot find the package ${home}`);
  // An import that is never used does no harm.
  if (!line.isStatic && (lastOf(name) === '*' || isAbsentClass(lastOf(name)))) return undefined;
  if (LIBRARY.has(lastOf(name)) || /^java\.(util|lang)$/.test(home))
    refuse(line, `Cannot find symbol: class ${name}`);
  unsupported(line, name);
}

/** Of two with one name, and for methods the same parameters, the later is kept. */
function latest<Item extends Member>(items: Item[]): Item[] {
  const keyOf = (item: Member, index: number): string => {
    if (item.kind === 'initialiser') return String(index);
    return item.kind === 'method'
      ? `${item.name}(${item.parameters.map(({ type }) => type.name + String(type.dimensions)).join()}`
      : item.name;
  };
  return [...new Map(items.map((item, index) => [keyOf(item, index), item])).values()];
}

const asStatic = (member: Member): Member =>
  member.kind === 'initialiser' || member.modifiers.includes('static')
    ? member
    : { ...member, modifiers: [...member.modifiers, 'static'] };

/** With `lenient`, the library's classes need no import. */
export function declare(units: Record<Origin, Unit>, lenient: boolean): Declarations {
  const { code, given, call } = units;
  const isBare = code.members.length + code.statements.length > 0;
  const imports = [...code.imports, ...call.imports];
  const named = (symbols: ClassSymbol[], name: string): ClassSymbol | undefined =>
    symbols.find((symbol) => symbol.name === name);
  const inCode: TypeScope = (name) =>
    named(own, name) ??
    named(supplied, name) ??
    imported(name, imports, lenient || isBare) ??
    (isBare && name === 'Main' ? bare.code : undefined);
  // To the given code and the call, a reader's class is in view wherever it is declared.
  const outside: TypeScope = (name) =>
    named(own, name) ??
    named(all, name) ??
    named(supplied, name) ??
    imported(name, imports, true) ??
    inCode(name);
  const declareTop = (nodes: ClassNode[], scope: TypeScope): ClassSymbol[] =>
    nodes.map((node) => new DeclaredClass(node, 'named', null, scope));
  const holder = (origin: Origin, members: Member[], scope: TypeScope): ClassSymbol =>
    new DeclaredClass(
      { ...classNamed('Main', { ...NOWHERE, line: 1, origin }), members },
      'bare',
      null,
      scope,
    );

  const own = declareTop(code.classes, inCode);
  const all = own.flatMap(withInner);
  const supplied = declareTop(
    latest([...given.classes, ...call.classes]).filter(({ name }) => !named(all, name)),
    outside,
  );
  const bare: Declarations['bare'] = {
    // Bare statements have no object to call a method on.
    code: holder(
      'code',
      code.statements.length > 0 ? code.members.map(asStatic) : code.members,
      inCode,
    ),
    given: holder('given', latest(given.members).map(asStatic), outside),
    call: holder('call', call.members.map(asStatic), outside),
  };
  const classes = [bare.code, ...all, bare.given, ...supplied.flatMap(withInner), bare.call];

  const staticImports = imports.flatMap((line) => {
    const of = checkImport(line, inCode, all);
    return line.isStatic ? { of: of!, name: lastOf(line.name) } : [];
  });
  refuseTwins(own);
  for (const symbol of classes) if (symbol.node.origin !== 'given') validate(symbol);
  return { classes, bare, isBare, staticImports };
}
