// Seeded expressions and assignments over every numeric type. Each prints its static type and value.
import { Random } from '#engine/index.ts';
import { programOf, type Program, type Subject } from './programs.ts';

const LITERALS = {
  byte: '(byte)0 (byte)1 (byte)-1 (byte)127 (byte)-128 (byte)37',
  short: '(short)0 (short)-3 (short)255 (short)32767 (short)-32768',
  char: "'a' 'Z' '0' '~' (char)200 Character.MAX_VALUE",
  int: '0 1 -1 2 3 -7 31 32 33 65 100 46341 65536 16777217 -987654321 2147483647 -2147483648 0xCAFEBABE',
  long: '0L 1L -1L 5L 64L -4294967297L 3037000500L 9007199254740993L 1152921573326323713L Long.MAX_VALUE Long.MIN_VALUE',
  float: '0f -0f 1f 0.1f -2.5f 3.3f 16777216f 1e10f 1e-40f Float.MAX_VALUE Float.NaN',
  double:
    '0.0 -0.0 1.0 0.1 0.5 -1.5 2.999 1e-4 1e7 123456.789 -4e9 1e19 1e308 4.9e-324 Double.NaN Double.NEGATIVE_INFINITY',
};
type Type = keyof typeof LITERALS;

const TYPES = Object.keys(LITERALS) as Type[];
const WHOLE = TYPES.slice(0, 5);
const BOXES = ['Byte', 'Short', 'Character', 'Integer', 'Long', 'Float', 'Double'];
const boxOf = (type: Type): string => BOXES[TYPES.indexOf(type)];

/** From the loosest to the tightest. */
const LEVELS = '?,||,&&,|,^,&,== !=,< <= > >=,<< >> >>>,+ -,* / %,unary'.split(',');
const levelOf = (operator: string): number =>
  LEVELS.findIndex((level) => level.split(' ').includes(operator));

const ARITHMETIC = ['+', '-', '*', '/', '%'];
const BITWISE = ['&', '|', '^', '<<', '>>', '>>>'];

interface Code {
  text: string;
  level: number;
  /** It may be a box, which cannot be narrowed by a cast or compared by `==`. */
  boxed?: boolean;
}

const atom = (text: string): Code => ({ text, level: LEVELS.length });
/** Only the brackets that are needed, so that precedence is tested too. */
const within = (level: number, code: Code): string =>
  code.level < level ? `(${code.text})` : code.text;

function unary(operator: string, operand: Code): Code {
  const level = levelOf('unary');
  return { text: `${operator} ${within(level, operand)}`, level };
}

function binary(left: Code, operator: string, right: Code): Code {
  const level = levelOf(operator);
  return { text: `${within(level, left)} ${operator} ${within(level + 1, right)}`, level };
}

const unboxed = (code: Code): Code => (code.boxed ? unary('+', code) : code);

class Writer {
  private readonly random: Random;
  /** Whether the line in hand is to be a constant, which a compiler works out itself. */
  private constant = false;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.random.nextInt(choices.length)];
  }

  literal(type: Type): string {
    return this.pick(LITERALS[type].split(' '));
  }

  private leaf(type: Type): Code {
    const kind = this.random.nextInt(this.constant ? 3 : 8);
    if (kind < 2) return atom(this.literal(type));
    if (kind === 2) return atom(`${type}K`);
    if (kind === 3) return { ...atom(`${type}Box`), boxed: true };
    if (kind === 4) return atom(this.pick([`${type}C++`, `--${type}C`]));
    return atom(`${type}${this.pick(['A', 'B'])}`);
  }

  private number(types: Type[], depth: number): Code {
    if (depth === 0) return this.leaf(this.pick(types));
    const part = (of = types) => this.number(of, this.random.nextInt(depth));
    const kind = this.random.nextInt(12);
    if (kind < 4) return binary(part(), this.pick(ARITHMETIC), part());
    if (kind < 6) return binary(part(WHOLE), this.pick(BITWISE), part(WHOLE));
    if (kind < 8) return unary(`(${this.pick(types)})`, unboxed(part(TYPES)));
    if (kind === 8) return this.pick([unary('-', part()), unary('~', part(WHOLE))]);
    if (kind === 9 && !this.constant)
      return atom(
        this.pick([
          `Math.abs(${part().text})`,
          `Math.${this.pick(['min', 'max'])}(${part().text}, ${part().text})`,
          `Math.round(${part(TYPES).text})`,
        ]),
      );
    const yes = part();
    const no = part();
    const text = `${within(1, this.condition(depth - 1))} ? ${yes.text} : ${no.text}`;
    return { text, level: 0, boxed: yes.boxed && no.boxed };
  }

  private condition(depth: number): Code {
    const part = () => this.condition(depth - 1);
    const kind = depth > 0 ? this.random.nextInt(4) : 3;
    if (kind === 0) return binary(part(), this.pick(['&&', '||', '&', '|', '^', '==']), part());
    if (kind === 1) return unary('!', part());
    const operator = this.pick(['<', '<=', '>', '>=', '==', '!=']);
    return binary(unboxed(this.number(TYPES, depth)), operator, this.number(TYPES, 0));
  }

  private assignment(): string {
    const type = this.pick(TYPES);
    const operator = this.pick(WHOLE.includes(type) ? [...ARITHMETIC, ...BITWISE] : ARITHMETIC);
    const value = this.number(BITWISE.includes(operator) ? WHOLE : TYPES, this.random.nextInt(2));
    const first = this.literal(type);
    const [start, target] = this.pick([
      [`${type} v = ${first}`, 'v'],
      [`${type}[] v = {${first}}`, 'v[0]'],
      [`${type}C = ${first}`, `${type}C`],
      [`${boxOf(type)} v = ${first}`, 'v'],
    ]);
    const step = this.pick([`${target}++`, `${target}--`, `++${target}`, `--${target}`]);
    // The assignment of a box hides no narrowing cast.
    const inBox = start.startsWith(boxOf(type));
    const steps = this.random.nextInt(6) === 0 || (inBox && TYPES.indexOf(type) < 3);
    const operand = inBox ? unary(`(${type})`, unboxed(value)) : value;
    const change = steps ? step : `${target} ${operator}= ${operand.text}`;
    return `${start}; p("" + (${change}) + ' ' + ${target});`;
  }

  /** A statement that prints one line. */
  statement(): string {
    this.constant = this.random.nextInt(4) === 0;
    const kind = this.random.nextInt(10);
    if (kind < 3) return this.assignment();
    if (kind === 3) return `p(${this.condition(2).text});`;
    if (kind > 4) return `p(${this.number(TYPES, 1 + this.random.nextInt(3)).text});`;
    const parts = [1, 0, 1].map((depth) => this.number(TYPES, depth));
    parts.splice(this.random.nextInt(4), 0, atom('"|"'));
    return `p(${parts.reduce((left, right) => binary(left, '+', right)).text});`;
  }
}

export const LINES_EACH = 50;

/** Writes an odd character as its number, since it may be a line break or half of a pair. */
const SAY = `static void say(String s) {
  String t = "";
  for (char c : s.toCharArray()) t += c < ' ' || c > '~' ? "#" + +c : "" + c;
  System.out.println(t);
}`;

export function generated(seed: number): Program {
  const writer = new Writer(seed);
  const value = (type: Type) => writer.literal(type);
  const lines = [
    SAY,
    ...[...TYPES, 'boolean', 'String'].map(
      (type) => `static void p(${type} x) { say("${type} " + x); }`,
    ),
    ...TYPES.map((type) => `static ${type} ${type}C = ${value(type)};`),
    'public static void main(String[] args) {',
    ...TYPES.map(
      (type) =>
        `${type} ${type}A = ${value(type)}, ${type}B = ${value(type)}; ` +
        `final ${type} ${type}K = ${value(type)}; ${boxOf(type)} ${type}Box = ${value(type)};`,
    ),
    ...Array.from(
      { length: LINES_EACH },
      () => `try { ${writer.statement()} } catch (Exception e) { p("" + e); }`,
    ),
    '}',
  ];
  // Before JDK 19, some doubles were printed with a digit too many.
  return { ...programOf(`seed ${seed}`, lines.join('\n')), only21: true };
}

export const GENERATED: Subject = {
  name: 'generated',
  programs: Array.from({ length: 60 }, (_, index) => generated(index + 1)),
};
