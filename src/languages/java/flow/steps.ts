// Follows statements, along every way that a run could take through them.
import type { Exit, Local, Step } from '../check/tree.ts';
import type { Of } from '../parse/syntax.ts';
import { refuse, type Span } from '../refusal.ts';
import { isChecked } from '../types/conversions.ts';
import { isSubtype } from '../types/subtyping.ts';
import { isNamed, show, type Type } from '../types/types.ts';
import { merge, NOWHERE, type State } from './state.ts';
import { ValueFlow } from './values.ts';

/** A jump whose target has not been come to yet. A `return` has no exit. */
interface Jump {
  step: Step;
  exit: Exit | null;
  state: State;
}

export const isAmong = (type: Type, types: Type[]): boolean =>
  types.some((other) => isSubtype(type, other));

export abstract class StepFlow extends ValueFlow {
  protected jumps: Jump[] = [];
  /** What each `catch` can have caught, which is all that `throw e` can throw. */
  private readonly caught = new Map<Local, Type[]>();

  protected steps(steps: Step[]): void {
    for (const step of steps) this.step(step);
  }

  private jump(step: Step, exit: Exit | null): void {
    this.jumps.push({ step, exit, state: this.state });
    this.state = NOWHERE;
  }

  /** The jumps of these kinds to this exit arrive here. */
  private land(exit: Exit, kinds = /break|yield/): void {
    const arriving = this.jumps.filter((jump) => jump.exit === exit && kinds.test(jump.step.kind));
    this.jumps = this.jumps.filter((jump) => !arriving.includes(jump));
    this.state = merge(this.state, ...arriving.map(({ state }) => state));
  }

  protected step(step: Step): void {
    if (!this.state.reachable && !step.isImplicit) refuse(step.at, 'Unreachable statement');
    switch (step.kind) {
      case 'block':
        this.steps(step.body);
        break;
      case 'declare':
        for (const { local, value } of step.variables) {
          this.declare(local, false);
          this.value(value);
          if (value) this.give(this.bitOf(local));
        }
        break;
      case 'evaluate':
        this.value(step.value);
        break;
      case 'assert': {
        const { state } = this;
        for (const value of step.values) this.value(value);
        this.state = state;
        break;
      }
      case 'construct':
        for (const value of step.args) this.value(value);
        this.thrown.push(...step.method.throws.map((type) => ({ type, at: step.at })));
        break;
      case 'throw': {
        const { value, at } = step;
        this.value(value);
        const known =
          value.kind === 'local' && !this.reassigned.has(value.local)
            ? this.caught.get(value.local)
            : undefined;
        this.thrown.push(...(known ?? [value.type]).map((type) => ({ type, at })));
        this.state = NOWHERE;
        break;
      }
      case 'return':
      case 'yield':
        this.value(step.value);
        this.jump(step, step.kind === 'yield' ? step.exit : null);
        break;
      case 'break':
      case 'continue':
        this.jump(step, step.exit);
        break;
      case 'labelled':
        this.step(step.body);
        this.land(step.exit);
        break;
      case 'if': {
        const ends = this.condition(step.test).map((state, index) => {
          const branch = index === 0 ? step.yes : step.no;
          this.state = state;
          if (branch) this.step(branch);
          return this.state;
        });
        this.state = merge(...ends);
        break;
      }
      case 'switch':
        this.switch(step);
        break;
      case 'try':
        this.try(step);
        break;
      default:
        this.anyLoop(step);
    }
  }

  private anyLoop(step: Of<Step, 'while' | 'do' | 'for' | 'each'>): void {
    let after = NOWHERE;
    const test = (): void => {
      const value = step.kind === 'each' ? null : step.test;
      const known =
        step.kind !== 'each' && (!value || value.kind === 'constant')
          ? value?.kind === 'constant'
            ? value.value
            : true
          : null;
      [this.state, after] = value ? this.condition(value) : [this.state, this.state];
      if (known === true) after = NOWHERE;
      if (known === false) this.state = NOWHERE;
    };
    if (step.kind === 'each') this.value(step.items);
    else this.steps(step.first);
    this.loop(() => {
      if (step.kind !== 'do') test();
      if (step.kind === 'each') this.declare(step.local, true);
      this.step(step.body);
      this.land(step.exit, /continue/);
      if (step.kind === 'do') test();
      else if (step.kind === 'for') for (const update of step.updates) this.value(update);
      return this.state;
    });
    this.state = after.reachable ? { ...after, maybe: after.maybe | this.state.maybe } : after;
    this.land(step.exit);
  }

  private switch(step: Of<Step, 'switch'>): void {
    this.value(step.subject);
    const entry = this.state;
    const ends = step.isExhaustive ? [] : [entry];
    this.state = NOWHERE;
    for (const [index, { body, arrow }] of step.branches.entries()) {
      this.state = merge(this.state, entry);
      this.steps(body);
      if (!arrow && index < step.branches.length - 1) continue;
      if (step.exit.kind === 'value' && this.state.reachable)
        refuse(
          endOf(arrow ? body[0]!.at : step.at),
          'This case of the switch expression ends with no value',
        );
      ends.push(this.state);
      this.state = NOWHERE;
    }
    this.state = merge(...ends);
    this.land(step.exit);
    if (step.exit.kind === 'value') this.state = { ...this.state, reachable: entry.reachable };
  }

  private try({ body, catches, last }: Of<Step, 'try'>): void {
    const { state, thrown, jumps } = this;
    const first = this.made.length;
    const interrupted = (): State => ({ ...state, maybe: state.maybe | this.since(first) });
    this.thrown = [];
    this.jumps = [];
    this.step(body);
    const ends = [this.state];
    const start = interrupted();
    const raised = this.thrown;
    const handled = [] as Type[];
    this.thrown = raised.filter(({ type }) => !catches.some(({ types }) => isAmong(type, types)));
    for (const { types, local, at, body: handler } of catches) {
      for (const type of types) {
        if (isAmong(type, handled)) refuse(at, `${show(type)} has already been caught`);
        const isWide = isNamed(type, 'Exception') || isNamed(type, 'Throwable');
        if (
          isChecked(type) &&
          !isWide &&
          !raised.some((one) => isSubtype(one.type, type) || isSubtype(type, one.type))
        )
          refuse(at, `${show(type)} is never thrown in the body of this try`);
      }
      const reaching = raised.map(({ type }) => type).filter((type) => !isAmong(type, handled));
      this.caught.set(local, [
        ...reaching.filter((type) => isAmong(type, types)),
        ...types.filter((type) => isAmong(type, reaching)),
      ]);
      handled.push(...types);
      this.state = start;
      this.declare(local, true);
      this.step(handler);
      ends.push(this.state);
    }
    let end = merge(...ends);
    let leaving = this.jumps;
    let escaping = this.thrown;
    this.thrown = thrown;
    this.jumps = jumps;
    if (last) {
      this.state = interrupted();
      this.step(last);
      const { surely, maybe, reachable } = this.state;
      const through = (one: State): State => ({
        ...one,
        surely: one.surely | surely,
        maybe: one.maybe | maybe,
      });
      leaving = reachable ? leaving.map((jump) => ({ ...jump, state: through(jump.state) })) : [];
      [end, escaping] = reachable ? [through(end), escaping] : [NOWHERE, []];
    }
    this.jumps.push(...leaving);
    this.thrown.push(...escaping);
    this.state = end;
  }
}

/** A block's closing brace. */
const endOf = (at: Span & { end?: Span }): Span => at.end ?? at;
