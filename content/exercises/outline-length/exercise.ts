import { cellsOf } from '#engine/grid/ocean.ts';
import { LAND, readPicture, traceOutline, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { samples, withIsland } from '../cases.ts';

const of = (ocean: Ocean): Case => ({
  inputs: { ocean },
  expected: traceOutline(cellsOf(ocean, LAND)).flat().length,
});

export default {
  title: 'How long is the outline?',
  call: 'outlineLength(ocean)',
  hints: [
    'You need not walk round the shore. Look at each land cell on its own.',
    'A side of a land cell is part of the outline exactly when the neighbour on that side is not land.',
    'The edge of the ocean counts as not land, and `isLand` knows that.',
  ],
  examples: ['.... .##. ....', '.## #.# ###'].map(readPicture).map(of),
  hidden: samples(0).map((sample) => of(withIsland(sample).ocean)),
} satisfies ExercisePlan;
