import { touchesLand } from '#engine/growth/halo.ts';
import { readPicture, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { everyCell } from '../cases.ts';

const at = (ocean: Ocean, row: number, col: number): Case => ({
  inputs: { ocean, row, col },
  expected: touchesLand(ocean, row, col),
});
const OCEAN = readPicture('#... ...x ....');

export default {
  title: 'In the halo?',
  call: 'touchesLand(ocean, row, col)',
  hints: [
    'Two loops, each from −1 to 1, give nine offsets.',
    'One of the nine is the cell itself. Skip it.',
    '`isLand` is safe to call beyond the edge.',
  ],
  examples: [at(OCEAN, 1, 1), at(OCEAN, 1, 2)],
  hidden: ['#', '.x', '#. ..', '... .#. ...', '#... .... ...x'].flatMap((map) =>
    everyCell(map, 0, at),
  ),
} satisfies ExercisePlan;
