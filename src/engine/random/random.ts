import { requireThat, requireWhole } from '../arguments.ts';
import { shuffle } from './shuffle.ts';

export const MULTIPLIER = 25_214_903_917n;
export const INCREMENT = 11n;
export const STATE_BITS = 48;
const INT_RANGE = 2 ** 31;

/** A 48-bit linear congruential generator that gives the same numbers as java.util.Random. */
export class Random {
  private state: bigint;

  constructor(seed: number) {
    requireWhole('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    this.state = BigInt.asUintN(STATE_BITS, BigInt(seed) ^ MULTIPLIER);
  }

  /** A whole number from 0 to `bound` − 1, each as likely as the others. */
  nextInt(bound: number): number {
    requireWhole('bound', bound, 1, INT_RANGE - 1);
    // The low bits repeat soonest, so a power of two takes the high ones.
    if ((bound & (bound - 1)) === 0) return Math.floor(this.next(31) / (INT_RANGE / bound));
    // A draw from the last, incomplete run of `bound` numbers would favour the small results.
    const fairRange = INT_RANGE - (INT_RANGE % bound);
    let draw = this.next(31);
    while (draw >= fairRange) draw = this.next(31);
    return draw % bound;
  }

  /** A number from 0 up to, but never, 1. */
  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  /** Shuffles in place, into the same order as Java's Collections.shuffle. */
  shuffle(list: unknown[]): void {
    shuffle(list, this);
  }

  /** All that the generator remembers. */
  getState(): bigint {
    return this.state;
  }

  private next(bits: number): number {
    const stirred = this.state * MULTIPLIER + INCREMENT;
    this.state = BigInt.asUintN(STATE_BITS, stirred);
    return Number(this.state >> BigInt(STATE_BITS - bits));
  }
}

export function requireRandom(random: Partial<Random> | undefined): void {
  const holds = typeof random?.nextInt === 'function';
  requireThat(holds, 'random', random, 'made with new Random(seed)', TypeError);
}
