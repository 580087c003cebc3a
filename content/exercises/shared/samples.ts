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
