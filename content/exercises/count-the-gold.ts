import type { Random } from '#engine/random/random.ts';
import type { ExercisePlan } from '#site/exercise-plan.ts';

type Chest = (number | Chest)[];

function randomChest(random: Random, depth: number): Chest {
  return Array.from({ length: random.nextInt(4) }, () =>
    depth > 0 && random.nextInt(2) === 0 ? randomChest(random, depth - 1) : random.nextInt(30),
  );
}

const buried = (depth: number): Chest => (depth === 0 ? [7] : [1, buried(depth - 1)]);

export default {
  title: 'Chests within chests',
  task: 'A chest holds heaps of coins, and other chests, to any depth. Return the number of coins in all.',
  call: 'countGold(chest)',
  js: {
    starter: `
function countGold(chest) {
  // A chest is an array. Each item is a number of coins, or another chest.
}
`,
    solution: `
function countGold(chest) {
  let total = 0;
  for (const item of chest) {
    if (Array.isArray(item)) total += countGold(item);
    else total += item;
  }
  return total;
}
`,
  },
  hints: [
    'Loop over the chest. `Array.isArray(item)` says whether an item is another chest.',
    'You have a function that counts the gold in a chest. Trust it with the inner one.',
    'Keep the total in a variable inside the function, so that each call has its own.',
  ],
  recursive: true,
  examples: [{ chest: [3, [4, 5], 1] }, { chest: [[2, [6]], [], [[[1]]]] }],
  hidden: [
    [],
    [7],
    [[]],
    [[7]],
    [1, 2],
    [0, 5],
    [2, [3]],
    [[1], 2],
    [[[7]]],
    [[4], [4]],
    buried(12),
  ].map((chest) => ({ chest })),
  random: (random) => ({ chest: randomChest(random, 3) }),
  advice: [
    { when: 'chest.length === 0', say: 'An empty chest holds no coins.' },
    {
      when: 'chest.some(Array.isArray)',
      say: 'This chest has another inside it. Does all that it holds reach the total, and just once?',
    },
    { when: 'true', say: 'This chest holds only heaps of coins. Does each reach the total?' },
  ],
} satisfies ExercisePlan;
