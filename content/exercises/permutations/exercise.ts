import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
/** Builds the orders by putting each name into every gap, which is not how the solution does it. */
function of(crew: string[]): Case {
  const expected = crew.reduce<string[][]>(
    (orders, name) =>
      orders.flatMap((order) => [...order, name].map((_, gap) => order.toSpliced(gap, 0, name))),
    [[]],
  );
  return { inputs: { crew }, expected: expected.sort() };
}

export default {
  title: 'Every order',
  call: 'orders(crew)',
  judge: 'any-order',
  recursive: true,
  hints: [
    'An empty crew has exactly one order, the empty one. So the base case is `[[]]`.',
    'Let each pirate go first in turn. `crew.filter((other) => other !== first)` is the rest.',
    'For each order of the rest, push `[first, ...order]`.',
  ],
  examples: [of(['Ann', 'Bo']), of(['A', 'B', 'C'])],
  hidden: [['A'], ['A', 'B'], ['A', 'B', 'C', 'D'], ['A', 'B', 'C', 'D', 'E']].map(of),
} satisfies ExercisePlan;
