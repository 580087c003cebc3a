import { growIsland, readPicture, Tracer } from '#engine/index.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { growthCase } from '../cases.ts';

const [MAP, TARGET] = ['... ... .#.', 4];
const trace = new Tracer();
const last = growIsland(
  { ocean: readPicture(MAP), seed: { row: 2, col: 1 }, target: TARGET },
  trace,
).island.at(-1)!;
const expected = {
  calls: trace.count('grow'),
  adds: trace.count('add'),
  lastRow: last.row,
  lastCol: last.col,
};

export default {
  title: 'Trace it',
  call: 'grow(ocean, island, target)',
  result: 'prediction',
  judge: 'secret',
  mayChange: true,
  hints: [
    'The island starts with one cell, and each call adds the first of its sorted candidates.',
    'The last call adds nothing. It only finds that the island is full.',
    'Press Run, and step. The tree has one dot for each call.',
  ],
  examples: [{ inputs: growthCase(MAP, TARGET).inputs, expected }],
  hidden: [],
} satisfies ExercisePlan;
