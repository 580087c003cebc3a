import { findRegions, LAND, readPicture, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { samples } from '../cases.ts';

const of = (ocean: Ocean): Case => ({
  inputs: { ocean },
  expected: findRegions(ocean.map((values) => values.map(Boolean))).length > 1,
});

export default {
  title: 'The split test',
  call: 'isSplit(ocean)',
  mayChange: true,
  recursive: true,
  hints: [
    'Write `fill` first: it marks a cell and all that is joined to it. It is `countRoom` without the count.',
    'Look at every cell. Each time that you meet a 0, you have found a new pocket: fill it.',
    'The map is split if there was more than one pocket.',
  ],
  examples: ['.#.. ##.. .##.', '.#.. .##. ....'].map(readPicture).map(of),
  hidden: [...['#', '.# #.'].map(readPicture), ...samples(LAND, 40).map(({ ocean }) => ocean)].map(
    of,
  ),
} satisfies ExercisePlan;
