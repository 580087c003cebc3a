import { isValidExpansion, readPicture, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { everyCell } from '../cases.ts';

const at = (ocean: Ocean, row: number, col: number): Case => ({
  inputs: { ocean, row, col },
  expected: isValidExpansion(ocean, row, col),
});
const OCEAN = readPicture('.... .##. ....');

export default {
  title: 'The three rules',
  call: 'isValidExpansion(ocean, row, col)',
  hints: [
    'Deal with each rule in turn, and return `false` as soon as one fails. The bounds must come first.',
    'For rule 3, loop `d` from 0 to 3. The neighbour is at `row + DR4[d]`, `col + DC4[d]`.',
    'Return `true` from inside the loop when a neighbour is land, and `false` only after the loop.',
  ],
  examples: [at(OCEAN, 0, 1), at(OCEAN, 0, 0), at(OCEAN, 1, 2)],
  hidden: [
    ...everyCell('##', 1, at),
    ...['#.', '.#', '#. ..', '.. .#', '... .#. ...'].flatMap((map) => everyCell(map, 0, at)),
  ],
} satisfies ExercisePlan;
