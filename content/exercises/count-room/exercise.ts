import { roomAt } from '#engine/growth/room.ts';
import { readPicture, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { samples } from '../cases.ts';

const at = (ocean: Ocean, row: number, col: number): Case => ({
  inputs: { ocean, row, col },
  expected: roomAt(ocean, { row, col }),
});
const OCEAN = readPicture('..x. .x.. x...');

export default {
  title: 'Count the room',
  call: 'countRoom(ocean, row, col)',
  mayChange: true,
  recursive: true,
  hints: [
    'The base case is any cell that is not open water. It counts as 0.',
    'Mark this cell before you ask its neighbours, or they will ask it back: `ocean[row][col] = COUNTED`.',
    'Return 1, plus the answers from above, left, right and below.',
  ],
  examples: [at(OCEAN, 0, 0), at(OCEAN, 1, 3), at(OCEAN, 1, 1)],
  hidden: [
    at(readPicture('.x x.'), 0, 0),
    ...samples().map(({ ocean, seed }) => at(ocean, seed.row, seed.col)),
  ],
} satisfies ExercisePlan;
