import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
type Chest = (number | Chest)[];

function of(chest: Chest): Case {
  const coins = JSON.stringify(chest).match(/\d+/g) ?? [];
  return { inputs: { chest }, expected: coins.reduce((sum, coin) => sum + Number(coin), 0) };
}

export default {
  title: 'Chests within chests',
  call: 'countGold(chest)',
  recursive: true,
  hints: [
    'Loop over the chest. `Array.isArray(item)` says whether an item is another chest.',
    'You have a function that counts the gold in a chest. Trust it with the inner one.',
    'Keep the total in a variable inside the function, so that each call has its own.',
  ],
  examples: [of([3, [4, 5], 1]), of([[2, [6]], [], [[[1]]]])],
  hidden: [
    [],
    [7],
    [[]],
    [[7]],
    [1, 2],
    [[[7]]],
    [[1], 2],
    [1, [2, [3, [4, [5]]]]],
    [
      [1, 2],
      [3, 4],
      [[5], 6],
    ],
  ].map(of),
} satisfies ExercisePlan;
