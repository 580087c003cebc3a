// Random words and lists, for the cases of small exercises.
import type { Random } from '#engine/random/random.ts';

/** Up to `most` whole numbers, each from 0 to `below` − 1. */
export const randomNumbers = (random: Random, most: number, below: number): number[] =>
  Array.from({ length: random.nextInt(most + 1) }, () => random.nextInt(below));

/** Up to `most` letters. There are few to choose from, so that they repeat. */
export const randomWord = (random: Random, most: number, letters = 'abs'): string =>
  randomNumbers(random, most, letters.length)
    .map((at) => letters[at])
    .join('');

export const sorted = (numbers: number[]): number[] => numbers.toSorted((a, b) => a - b);

/** Long enough to tell halving from going one by one, and short enough for either to finish. */
export const LONG_SLOPE = Array.from({ length: 800 }, (_, at) => 2 * at + 2);

export type Chest = (number | Chest)[];

export function randomChest(random: Random, depth: number): Chest {
  return Array.from({ length: random.nextInt(4) }, () =>
    depth > 0 && random.nextInt(2) === 0 ? randomChest(random, depth - 1) : random.nextInt(30),
  );
}
