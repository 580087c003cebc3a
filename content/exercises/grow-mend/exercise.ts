import type { ExercisePlan } from '#site/exercises.ts';
import { growthCase, growthCases } from '../cases.ts';

export default {
  title: 'Mend it',
  call: 'grow(ocean, island, target)',
  judge: 'island',
  mayChange: true,
  recursive: true,
  hints: [
    'The first example works. Run the second, and look at the board at the end.',
    'A call that returns `false` promises to leave things as it found them. Does this one?',
    'Something has to happen after the recursive call says `false`.',
  ],
  examples: [growthCase('... .#.', 4), growthCase('#.x ..x', 5)],
  hidden: growthCases(),
} satisfies ExercisePlan;
