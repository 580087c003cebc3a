import { cellsOf, LAND } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import type { Inputs } from '#sandbox/recording/recording.ts';
import type { ExercisePlan } from '#site/exercise-plan.ts';
import { largeMap, randomIsland } from './shared/cases.ts';

const drawn = (map: string): Inputs => ({
  ocean: readPicture(map),
  island: cellsOf(readPicture(map), LAND),
});

export default {
  title: 'List the candidates',
  task: 'Return every cell of water that shares an edge with `island`, once each, in any order.',
  call: 'listCandidates(ocean, island)',
  helpers: ['DR4', 'DC4', 'isWater'],
  js: {
    starter: `
function listCandidates(ocean, island) {
  const candidates = [];
  // Push each candidate once, as { row, col }.
  return candidates;
}
`,
    solution: `
function listCandidates(ocean, island) {
  const candidates = [];
  for (const cell of island) {
    for (let d = 0; d < 4; d++) {
      const row = cell.row + DR4[d];
      const col = cell.col + DC4[d];
      const seen = candidates.some((other) => other.row === row && other.col === col);
      if (!seen && isWater(ocean, row, col)) candidates.push({ row, col });
    }
  }
  return candidates;
}
`,
  },
  hints: [
    'Use two loops: one over the cells of the island, and inside it one over the four directions.',
    'Two objects are never `===`, even with the same row and column, so `includes` will not find a repeat.',
    '`candidates.some((other) => other.row === row && other.col === col)` says whether a cell is listed already.',
  ],
  judge: 'any-order',
  keeps: ['ocean', 'island'],
  examples: ['#.. ...', '##. #.. ...'].map(drawn),
  hidden: [
    '#',
    '#.',
    '#x',
    '.##',
    '## #.',
    '... .#. ...',
    largeMap((row, col) => (row && col ? '.' : '#')),
  ].map(drawn),
  random: (random) => randomIsland(random, '.....x'),
} satisfies ExercisePlan;
