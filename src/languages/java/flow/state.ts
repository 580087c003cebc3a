// What is known at one point in a method: whether it can be reached, and which variables have values.
import type { Local } from '../check/tree.ts';
import { refuse, type Span } from '../refusal.ts';
import type { Field } from '../types/types.ts';

/** Each variable is one bit. */
export interface State {
  reachable: boolean;
  /** Assigned on every way here, and on any way here. */
  surely: bigint;
  maybe: bigint;
}

export const START: State = { reachable: true, surely: 0n, maybe: 0n };
/** Anything is true of a place that no run comes to. */
export const NOWHERE: State = { reachable: false, surely: -1n, maybe: 0n };

export const merge = (...states: State[]): State =>
  states.reduce(
    (a, b) => ({
      reachable: a.reachable || b.reachable,
      surely: a.surely & b.surely,
      maybe: a.maybe | b.maybe,
    }),
    NOWHERE,
  );

export type Variable = Local | Field;

export class Assignments {
  state = START;
  /** Those that are not effectively final. */
  readonly reassigned = new Set<Variable>();
  /** Every assignment so far, in order. */
  readonly made: { variable: Variable; at: Span }[] = [];
  private readonly bits = new Map<Variable, bigint>();
  private next = 1n;

  declare(variable: Variable, hasValue: boolean): void {
    const bit = this.next;
    this.next <<= 1n;
    this.bits.set(variable, bit);
    this.state = { ...this.state, surely: this.state.surely & ~bit };
    if (hasValue) this.give(bit);
  }

  /** From now on it is taken to have its value. */
  forget(variable: Variable): void {
    this.bits.delete(variable);
  }

  bitOf(variable: Variable): bigint {
    return this.bits.get(variable) ?? 0n;
  }

  hasValue(variable: Variable): boolean {
    return (this.state.surely & this.bitOf(variable)) === this.bitOf(variable);
  }

  read(variable: Variable, at: Span): void {
    if (!this.hasValue(variable))
      refuse(at, `The variable ${variable.name} might not have been initialised`);
  }

  write(variable: Variable, at: Span): void {
    const bit = this.bitOf(variable);
    if (bit === 0n || (this.state.maybe & bit) !== 0n) this.reassign(variable, at);
    this.made.push({ variable, at });
    this.give(bit);
  }

  /** `round` goes once through a loop, and gives the state in which it goes back to the top. */
  loop(round: () => State): void {
    const first = this.made.length;
    const inner = this.next;
    const { maybe } = round();
    for (const { variable, at } of this.made.slice(first))
      if (this.bitOf(variable) < inner && (maybe & this.bitOf(variable)) !== 0n)
        this.reassign(variable, at);
  }

  /** The bits of all that has been assigned since `made` had that length. */
  since(length: number): bigint {
    return this.made.slice(length).reduce((bits, { variable }) => bits | this.bitOf(variable), 0n);
  }

  give(bits: bigint): void {
    this.state = {
      ...this.state,
      surely: this.state.surely | bits,
      maybe: this.state.maybe | bits,
    };
  }

  private reassign(variable: Variable, at: Span): void {
    if (variable.isFinal)
      refuse(at, `Cannot assign a value to the final variable ${variable.name}`);
    this.reassigned.add(variable);
  }
}
