import { measureToShore } from '#engine/growth/shore.ts';
import { readPicture, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { everyCell } from '../cases.ts';

function at(ocean: Ocean, row: number, col: number): Case {
  const column = ocean.map((values) => values[col]!);
  return { inputs: { ocean, row, col }, expected: measureToShore([column], { row: 0, col: row }) };
}
const OCEAN = readPicture('.#.# ##.# .#.# .#..');

export default {
  title: 'South to the shore',
  call: 'cellsSouth(ocean, row, col)',
  recursive: true,
  hints: [
    'Start with the base case. How many land cells are there, if this cell is not land?',
    'Otherwise the answer is 1 for this cell, plus the answer for the cell below.',
    'The cell below is at `row + 1`. Return the sum.',
  ],
  examples: [at(OCEAN, 0, 3), at(OCEAN, 1, 1), at(OCEAN, 2, 2)],
  hidden: ['.', '#', '##', '# #', '# # . #', '## #. ## ## .#'].flatMap((map) =>
    everyCell(map, 0, at),
  ),
} satisfies ExercisePlan;
