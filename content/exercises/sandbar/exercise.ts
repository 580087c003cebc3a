import { growSandbar } from '#engine/index.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { growthCase, growthCases } from '../cases.ts';

export default {
  title: 'Lay a sandbar',
  call: 'sandbar(ocean, island, target)',
  judge: 'sandbar',
  mayChange: true,
  recursive: true,
  hints: [
    'It is `grow`, with a different list of candidates.',
    'The tip is the last cell of `island`.',
    'This time the first choice can be wrong, so the loop must really go on to the second.',
  ],
  examples: [
    growthCase('..x.. ..#.. xx...', 6, growSandbar),
    growthCase('.#. x.x', 3, growSandbar),
  ],
  hidden: [growthCase('.#..', 3, growSandbar), ...growthCases(true)],
} satisfies ExercisePlan;
