import { inBounds, readPicture, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { everyCell } from '../cases.ts';

const at = (ocean: Ocean, row: number, col: number): Case => ({
  inputs: { ocean, row, col },
  expected: inBounds(ocean, row, col),
});
const OCEAN = readPicture('.... .... ....');

export default {
  title: 'Is it on the map?',
  call: 'inBounds(ocean, row, col)',
  hints: [
    '`ocean.length` is the number of rows, and `ocean[0].length` the number of columns.',
    'There are four ways to be outside: too far up, down, left or right. Join four comparisons with `&&`.',
    'The last row is `ocean.length - 1`, so compare with `<`.',
  ],
  examples: [at(OCEAN, 1, 3), at(OCEAN, 3, 1), at(OCEAN, 0, -1)],
  hidden: ['.', '..', '.. .. ..'].flatMap((map) => everyCell(map, 1, at)),
} satisfies ExercisePlan;
