import type { ExercisePlan } from '#site/exercises.ts';
import { growthCase, growthCases } from '../cases.ts';

export default {
  title: 'Write it',
  call: 'grow(ocean, island, target)',
  judge: 'island',
  mayChange: true,
  recursive: true,
  hints: [
    'Three parts: stop if the island is full; try each candidate; say `false` if none worked.',
    'Trying a candidate is three steps: add it, call `grow`, and take it back if that call said `false`.',
    'If the recursive call says `true`, return `true` straight away.',
  ],
  examples: [growthCase('.x.. .#.. ....', 5), growthCase('#.x ..x', 5)],
  hidden: growthCases(),
} satisfies ExercisePlan;
