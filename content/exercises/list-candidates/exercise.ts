import { cellsOf } from '#engine/grid/ocean.ts';
import { LAND, listCandidates, readPicture, type Cell, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { samples, withIsland } from '../cases.ts';

const of = (inputs: { ocean: Ocean; island: Cell[] }): Case => ({
  inputs,
  expected: listCandidates(inputs.ocean, inputs.island),
});
const drawn = (map: string): Case =>
  of({ ocean: readPicture(map), island: cellsOf(readPicture(map), LAND) });

export default {
  title: 'List the candidates',
  call: 'listCandidates(ocean, island)',
  judge: 'any-order',
  hints: [
    'Use two loops: one over the cells of the island, and inside it one over the four directions.',
    'Two objects are never `===`, even with the same row and column, so `includes` will not find a repeat.',
    '`candidates.some((other) => other.row === row && other.col === col)` says whether a cell is listed already.',
  ],
  examples: [drawn('#.. ...'), drawn('##. #.. ...')],
  hidden: [drawn('## #.'), ...samples(0).map(withIsland).map(of)],
} satisfies ExercisePlan;
