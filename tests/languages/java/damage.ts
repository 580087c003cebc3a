// Seeded damage to sound programs, of the kinds that typing and pasting do, and some that they do not.
import { Random } from '#engine/index.ts';

const TOKEN = /\s+|\/\/.*|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])+'|[\w$]+|[-+&|=<>!]+|[^]/g;

const WORDS =
  `int long double char boolean void String var Integer Object static final private public
  new return break continue if else for while do switch case default try catch finally throw class
  record this super null true 0 1L 2.5 'c' "s" ( ) { } [ ] < > ; , . : ? = == + - ++ += ! && -> :: @ ...`.split(
    /\s+/,
  );

const ODD = [
  ...'#`\\"\'“’\t\r\f\u00a0\u200b\u2028\ufeffé😀',
  '\\u',
  '\\u000a',
  '/*',
  '"""',
  '\ud800',
];

/** One small change, so that much of the damage gets past the parser. */
export function damaged(code: string, random: Random): string {
  const tokens = code.match(TOKEN);
  const pick = <T>(choices: T[]): T => choices[random.nextInt(choices.length)];
  const places = [...tokens.keys()].filter((at) => /^(?!\s|\/\/)/.test(tokens[at]));
  const words = places.filter((at) => /^[\w"']/.test(tokens[at]));
  const at = pick(places);
  const other = pick(places);
  const word = pick(words);
  pick([
    () => (tokens.length = at),
    () => (tokens[at] = ''),
    () => (tokens[word] = ''),
    () => (tokens[at] += ` ${tokens[at]}`),
    () => ([tokens[at], tokens[other]] = [tokens[other], tokens[at]]),
    () => (tokens[at] = pick(WORDS)),
    () => (tokens[at] += ` ${pick(WORDS)} `),
    () => (tokens[at] += pick(ODD)),
    () => (tokens[word] = tokens[pick(words)]),
    () => (tokens[word] = tokens[pick(words)]),
    () => (tokens[word] = pick(WORDS.slice(0, 14))),
    () => tokens.fill('', at, tokens.indexOf(';', at) + 1 || at + 1),
  ])();
  return tokens.join('');
}

const inMain = (body: string): string => `public static void main(String[] args) { ${body} }`;

/** Each makes code that is nested `n` deep, or has `n` parts. */
export const NESTINGS: Record<string, (n: number) => string> = {
  brackets: (n) => inMain(`int x = ${'('.repeat(n)}1${')'.repeat(n)};`),
  'open brackets': (n) => inMain(`int x = ${'('.repeat(n)}`),
  blocks: (n) => inMain('{'.repeat(n) + '}'.repeat(n)),
  'closing braces': (n) => inMain('}'.repeat(n)),
  sums: (n) => inMain(`int x = 1; x = x${'+x'.repeat(n)};`),
  joins: (n) => inMain(`String s = ""; s = s${'+s'.repeat(n)};`),
  signs: (n) => inMain(`int x = 1; x = ${'~'.repeat(n)}x;`),
  casts: (n) => inMain(`int x = ${'(int)'.repeat(n)}1;`),
  conditionals: (n) => inMain(`boolean b = false; int x = ${'b?1:'.repeat(n)}0;`),
  'else-ifs': (n) => inMain(`boolean b = false; ${'if(b);else '.repeat(n)};`),
  comparisons: (n) => inMain(`int a = 1; a = a${'<a'.repeat(n)};`),
  arguments: (n) => inMain(`int x = ${'Math.abs('.repeat(n)}1${')'.repeat(n)};`),
  'generic calls': (n) => inMain(`Object x = ${'List.of('.repeat(n)}1${')'.repeat(n)};`),
  diamonds: (n) => inMain(`Object x = ${'new HashSet<>('.repeat(n)}${')'.repeat(n)};`),
  chains: (n) => inMain(`""${'.trim()'.repeat(n)};`),
  lambdas: (n) => inMain(`Object x = ${'()->'.repeat(n)}1;`),
  'type arguments': (n) => inMain(`${'List<'.repeat(n)}Long${'>'.repeat(n)} x;`),
  dimensions: (n) => inMain(`int${'[]'.repeat(n)} x = ${'{'.repeat(n)}${'}'.repeat(n)};`),
  loops: (n) => inMain(`boolean b = false; final int k; ${'while(b)'.repeat(n)};`),
  finallys: (n) => inMain(`${'try{}finally{'.repeat(n)}${'}'.repeat(n)}`),
  classes: (n) => Array.from({ length: n }, (_, i) => `class C${i}{`).join('') + '}'.repeat(n),
  digits: (n) => inMain(`double x = ${'9'.repeat(n)}.0;`),
};

/** Declarations that go round in a circle, and constants that double. */
export const KNOTS = [
  'class A extends B {} class B extends A {}',
  'interface A extends A {}',
  'class A extends A.B { static class B {} }',
  'static <T extends T> void f(T x) { x.toString(); }',
  'static <T extends U, U extends T> void f(T x) { String s = x; }',
  'static final int A = Main.B + 1, B = Main.A + 1;',
  'static class A<T> implements Comparable<Comparable<? super A<A<T>>>> { Comparable<? super A<T>> c = this; }',
  'static void f() { var x = x; }',
  `static final String S0 = "ab"${Array.from({ length: 40 }, (_, i) => `, S${i + 1} = S${i} + S${i}`).join('')};`,
].map((knot) => `${knot}\n${inMain('')}`);
