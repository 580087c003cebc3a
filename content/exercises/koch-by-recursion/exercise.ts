import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
const of = (length: number, depth: number): Case => ({
  inputs: { length, depth },
  expected: length * (4 / 3) ** depth,
});

export default {
  title: 'Measure Koch’s curve',
  call: 'kochLength(length, depth)',
  recursive: true,
  hints: [
    'At depth 0 the curve is one straight line.',
    'Otherwise it is four smaller curves. How wide is each, and how deep?',
    'All four are the same length, so one call is enough.',
  ],
  examples: [of(9, 1), of(81, 3)],
  hidden: [0, 1, 2, 5].flatMap((depth) => [of(3, depth), of(243, depth)]),
} satisfies ExercisePlan;
