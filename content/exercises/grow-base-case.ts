import type { ExercisePlan } from '#site/exercise-plan.ts';
import { GROW, growing, WHOLE_GROW } from './shared/searches.ts';

export default {
  title: 'Give it a base case',
  task: 'One line of `grow` has gone missing. Before you put it back, guess whether the stack will overflow, and press Run to see.',
  call: 'grow(ocean, island, target)',
  helpers: ['listCandidates', 'addCell', 'removeLastCell'],
  js: {
    starter: `
function grow(ocean, island, target) {
  // The base case goes here.
  for (const cell of listCandidates(ocean, island)) {
    addCell(ocean, island, cell);
    if (grow(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
`,
    solution: WHOLE_GROW,
  },
  hints: [
    'Press Run first, and watch what happens when the island reaches its target.',
    'When is there nothing left to do? `island.length` is the number of cells so far.',
    'A base case returns without calling itself. Here it reports success.',
  ],
  ...GROW,
  examples: [growing('... .#.', 3), growing('#. ..', 1)],
} satisfies ExercisePlan;
