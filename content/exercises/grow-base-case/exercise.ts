import type { ExercisePlan } from '#site/exercises.ts';
import { growthCase, growthCases } from '../cases.ts';

export default {
  title: 'Give it a base case',
  call: 'grow(ocean, island, target)',
  judge: 'island',
  mayChange: true,
  recursive: true,
  hints: [
    'Press Run first, and watch what happens when the island reaches its target.',
    'When is there nothing left to do? `island.length` is the number of cells so far.',
    'A base case returns without calling itself. Here it reports success.',
  ],
  examples: [growthCase('... .#.', 3), growthCase('#. ..', 1)],
  hidden: growthCases(),
} satisfies ExercisePlan;
