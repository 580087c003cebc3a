// One function of the script, as it is written: its temporaries, and the hooks that make its steps.
import { ATOMS } from '#recording/ops.ts';
import type { FunctionInfo, Site } from '#recording/recording.ts';
import type { CheckedClass, Local, Routine, Step, Value } from '../check/tree.ts';
import { ancestorsOf } from '../types/subtyping.ts';
import type { ClassSymbol } from '../types/types.ts';
import { shown, type Output } from './output.ts';
import { FRAME, hooks } from './guest-names.ts';

/** Expressions, statements and classes hold each other, so each reaches the others through this. */
export interface Emitter {
  output: Output;
  step: (step: Step, body: Body) => string;
  /** A generator function. `owner` is the class that it stands in. */
  routine: (routine: Routine, owner: ClassSymbol) => string;
  /** Declares the class's functions. */
  members: (checked: CheckedClass) => string;
  prototype: (symbol: ClassSymbol) => string;
}

/** `this` is not shown if it has nothing in it. */
const isWorthShowing = ({ name, type }: Local): boolean =>
  name[0] !== '#' &&
  (name !== 'this' ||
    ancestorsOf(type).some(
      ({ of }) => of.node.form === 'enum' || of.fields.some(({ isStatic }) => !isStatic),
    ));

export class Body {
  readonly emitter: Emitter;
  readonly output: Output;
  readonly routine: Routine;
  readonly owner: ClassSymbol;
  /** Null if its steps are not recorded. */
  readonly info: FunctionInfo | null;
  /** The code for each `old` value. */
  readonly olds = new Map<Value, string>();
  /** The site of each call. */
  readonly sites = new Map<Value, Site>();
  /** The statement that is being written, which a switch expression comes back to. */
  current: { site: Site; visible: Local[] } | null = null;
  /** The line that javac's table has reached, which moves on within a statement of several lines. */
  line = 0;
  /** Counts the calls, assignments and choices so far, which are what make a `return` worth a step. */
  events = 0;
  private inUse = 0;
  private temporaries = 0;

  constructor(emitter: Emitter, routine: Routine, owner: ClassSymbol, info: FunctionInfo | null) {
    [this.emitter, this.output, this.routine, this.owner, this.info] = [
      emitter,
      emitter.output,
      routine,
      owner,
      info,
    ];
  }

  temporary(): string {
    this.temporaries = Math.max(this.temporaries, ++this.inUse);
    return `t${this.inUse}`;
  }

  /** The temporaries of one statement are free for the next. */
  statement(step: Step): string {
    const { inUse } = this;
    const code = this.emitter.step(step, this);
    this.inUse = inUse;
    return code;
  }

  statements(steps: Step[]): string {
    return steps.map((step) => this.statement(step)).join('\n');
  }

  /** A function of the guest's that may throw, made to blame the line that the JDK would. */
  fallible(code: string): string {
    const isElsewhere = this.info && this.line !== this.current?.site.line;
    return isElsewhere ? `${hooks('on')}(${this.line},${code})` : code;
  }

  /** Declares the temporaries, and these. */
  declarations(locals: Local[] = []): string {
    const names = [
      ...locals.map((local) => this.output.id(local)),
      ...Array.from({ length: this.temporaries }, (_, index) => `t${index + 1}`),
    ];
    return names.length > 0 ? `let ${names.join()};` : '';
  }

  /** Adds a site. Gives its number, and a function that reads the variables that are in scope there. */
  place(site: Site, visible: Local[]): [number, string] {
    const { routine, output } = this;
    const own = visible.filter((local) => local.routine === routine);
    const captured = [...routine.captured].filter(
      ({ name }) => !own.some((local) => local.name === name),
    );
    const locals = [...(routine.self ? [routine.self] : []), ...captured, ...own].filter(
      isWorthShowing,
    );
    const names = locals.map(
      (local) => (local.routine === routine ? ATOMS.name : ATOMS.captured) + local.name,
    );
    return [
      output.site(site, names),
      `()=>[${locals.map((local) => shown(output.id(local), local.type)).join()}]`,
    ];
  }

  /** A call of one of the hooks that move the frame on. */
  hook(name: 'line' | 'loop' | 'next' | 'at' | 'turn', site: Site, visible: Local[]): string {
    return this.info ? `${hooks(name)}(${FRAME},${this.place(site, visible).join()})` : '0';
  }

  /** Passes a value through a hook that takes the frame and a site. */
  through(
    name: 'called' | 'result',
    site: number,
    code: string,
    { type }: Pick<Value, 'type'>,
  ): string {
    if (shown(code, type) === code) return `${hooks(name)}(${FRAME},${site},${code})`;
    const kept = this.temporary();
    return `(${hooks(name)}(${FRAME},${site},${shown(`${kept}=${code}`, type)}),${kept})`;
  }
}
