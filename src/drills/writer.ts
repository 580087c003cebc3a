// Writes the few statements and expressions that drills use, as each language's own programmers would.
import type { Language } from '#languages/ids.ts';

export type Data = number[] | number[][];

type Expression = string | number;

/** A statement may have several lines. `false` stands for one that this drill leaves out. */
type Statement = string | false;

export class Writer {
  private readonly language: Language;

  constructor(language: Language) {
    this.language = language;
  }

  /** `signature` is Java's, such as `int mystery(int n)`. */
  define(signature: string, ...body: Statement[]): string {
    const untyped = signature.replace(/\b(int|String|boolean|void)(\[\])* /g, '');
    return this.block(
      this.say(`function ${untyped}`, `def ${untyped}`, `static ${signature}`),
      body,
    );
  }

  together(...functions: string[]): string {
    return functions.join(this.say('\n\n', '\n\n\n'));
  }

  when(condition: string, ...body: Statement[]): string {
    return this.block(this.say(`if (${condition})`, `if ${condition}`), body);
  }

  /** Counts `i` up from `first`, and stops before `end`. */
  loop(first: number, end: string, ...body: Statement[]): string {
    const counting = `i = ${first}; i < ${end}; i++`;
    const range = first === 0 ? end : `${first}, ${end}`;
    return this.block(
      this.say(`for (let ${counting})`, `for i in range(${range})`, `for (int ${counting})`),
      body,
    );
  }

  do(statement: string): string {
    return this.say(`${statement};`, statement);
  }

  return(value?: Expression): string {
    return this.do(value === undefined ? 'return' : `return ${value}`);
  }

  print(value: Expression): string {
    return this.do(`${this.say('console.log', 'print', 'System.out.println')}(${value})`);
  }

  /** A new variable, which holds a whole number. */
  let(name: string, value: Expression, changes = false): string {
    return this.do(`${this.say(changes ? 'let ' : 'const ', '', 'int ')}${name} = ${value}`);
  }

  /** A new variable, which holds an array or a grid. */
  data(name: string, data: Data): string {
    const open = this.say('[', '[', '{');
    const close = this.say(']', ']', '}');
    const row = (items: number[]): string => `${open}${items.join(', ')}${close}`;
    const isGrid = Array.isArray(data[0]);
    const rows = (): string => this.indent((data as number[][]).map((items) => `${row(items)},`));
    const value = isGrid ? `${open}\n${rows()}\n${close}` : row(data as number[]);
    return this.do(`${this.say('const ', '', isGrid ? 'int[][] ' : 'int[] ')}${name} = ${value}`);
  }

  swap(a: string, b: string): string {
    return this.say(
      `[${a}, ${b}] = [${b}, ${a}];`,
      `${a}, ${b} = ${b}, ${a}`,
      `int temp = ${a};\n${a} = ${b};\n${b} = temp;`,
    );
  }

  /** The three agree only while neither number is negative. So it is with `%`. */
  divide(a: string, b: number): string {
    return this.say(`Math.floor(${a} / ${b})`, `${a} // ${b}`, `${a} / ${b}`);
  }

  max(a: string, b: string): string {
    return `${this.say('Math.max', 'max')}(${a}, ${b})`;
  }

  /** For numbers and characters, but not for strings. */
  same(a: string, b: Expression): string {
    return `${a} ${this.say('===', '==', '==')} ${b}`;
  }

  differ(a: string, b: Expression): string {
    return `${a} ${this.say('!==', '!=', '!=')} ${b}`;
  }

  or(a: string, b: string): string {
    return `${a} ${this.say('||', 'or')} ${b}`;
  }

  value(value: number | string | boolean): string {
    if (typeof value === 'string') return this.say(`"${value}"`, `'${value}'`);
    if (typeof value === 'boolean') return this.say(String(value), value ? 'True' : 'False');
    return String(value);
  }

  /** A number as a string. */
  digits(number: string): string {
    return `${this.say('String', 'str', 'String.valueOf')}(${number})`;
  }

  /** A number that is about to be joined to a string. */
  joined(number: string): string {
    return this.say(/\W/.test(number) ? `(${number})` : number, `str(${number})`);
  }

  size(array: string): string {
    return this.say(`${array}.length`, `len(${array})`);
  }

  length(string: string): string {
    return this.say(`${string}.length`, `len(${string})`, `${string}.length()`);
  }

  /** An index of −1 is the last character. */
  character(string: string, index: Expression): string {
    const fromEnd = index === -1 ? `${this.length(string)} - 1` : index;
    return this.say(`${string}[${fromEnd}]`, `${string}[${index}]`, `${string}.charAt(${fromEnd})`);
  }

  /** The string without so many characters at its start, and so many at its end. */
  trim(string: string, start: number, end = 0): string {
    if (end === 0)
      return this.say(
        `${string}.slice(${start})`,
        `${string}[${start}:]`,
        `${string}.substring(${start})`,
      );
    return this.say(
      `${string}.slice(${start}, -${end})`,
      `${string}[${start || ''}:-${end}]`,
      `${string}.substring(${start}, ${this.length(string)} - ${end})`,
    );
  }

  private say(js: string, python: string, java = js): string {
    return { js, python, java }[this.language];
  }

  private indent(body: Statement[]): string {
    return body
      .filter((statement) => statement !== false)
      .join('\n')
      .replace(/^/gm, this.say('  ', '    ', '    '));
  }

  private block(head: string, body: Statement[]): string {
    return this.say(`${head} {\n${this.indent(body)}\n}`, `${head}:\n${this.indent(body)}`);
  }
}
