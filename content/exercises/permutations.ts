import type { ExercisePlan } from '#site/exercise-plan.ts';

export default {
  title: 'Every order',
  task: 'The crew must settle who picks a piece first, who second, and so on. Return every order that they could stand in. Your list may be in any order.',
  call: 'orders(crew)',
  js: {
    starter: `
function orders(crew) {
  // Return an array of arrays. No two names are the same.
}
`,
    solution: `
function orders(crew) {
  if (crew.length === 0) return [[]];
  const all = [];
  for (const first of crew) {
    const rest = crew.filter((other) => other !== first);
    for (const order of orders(rest)) all.push([first, ...order]);
  }
  return all;
}
`,
  },
  hints: [
    'An empty crew has exactly one order, the empty one. So the base case is `[[]]`.',
    'Let each pirate go first in turn. `crew.filter((other) => other !== first)` is the rest.',
    'For each order of the rest, push `[first, ...order]`.',
  ],
  judge: 'any-order',
  recursive: true,
  examples: [{ crew: ['Ann', 'Bo'] }, { crew: ['A', 'B', 'C'] }],
  hidden: [
    ['A'],
    ['A', 'B'],
    ['Jo', 'Joan', 'Al'],
    ['D', 'A', 'C', 'B'],
    ['A', 'B', 'C', 'D', 'E'],
  ].map((crew) => ({ crew })),
  random(random) {
    const crew = ['Ann', 'Bo', 'Cy', 'Di'];
    random.shuffle(crew);
    return { crew: crew.slice(random.nextInt(4)) };
  },
  advice: [
    { when: 'crew.length === 0', say: 'An empty crew has exactly one order, the empty one.' },
  ],
} satisfies ExercisePlan;
