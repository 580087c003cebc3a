import type { ExercisePlan } from '#site/exercise-plan.ts';
import { growing, SEARCH, WRONG_TURNS } from './shared/searches.ts';

export default {
  title: 'Lay a sandbar',
  task: 'Grow `island` from its tip until it has `target` cells, and return `true`. If no path is that long, leave everything as it was and return `false`.',
  call: 'sandbar(ocean, island, target)',
  helpers: ['waterBeside', 'addCell', 'removeLastCell'],
  js: {
    starter: `
function sandbar(ocean, island, target) {
  // Each new cell must share an edge with the one before it.
}
`,
    solution: `
function sandbar(ocean, island, target) {
  if (island.length === target) return true;
  const tip = island[island.length - 1];
  for (const cell of waterBeside(ocean, tip)) {
    addCell(ocean, island, cell);
    if (sandbar(ocean, island, target)) return true;
    removeLastCell(ocean, island);
  }
  return false;
}
`,
  },
  python: {
    starter: `
def sandbar(ocean, island, target):
    # Each new cell must share an edge with the one before it.
    pass
`,
    solution: `
def sandbar(ocean, island, target):
    if len(island) == target:
        return True
    tip = island[-1]
    for cell in water_beside(ocean, tip):
        add_cell(ocean, island, cell)
        if sandbar(ocean, island, target):
            return True
        remove_last_cell(ocean, island)
    return False
`,
  },
  java: {
    starter: `
static boolean sandbar(int[][] ocean, List<Cell> island, int target) {
    // Each new cell must share an edge with the one before it.
    return false;
}
`,
    solution: `
static boolean sandbar(int[][] ocean, List<Cell> island, int target) {
    if (island.size() == target) return true;
    Cell tip = island.get(island.size() - 1);
    for (Cell cell : waterBeside(ocean, tip)) {
        addCell(ocean, island, cell);
        if (sandbar(ocean, island, target)) return true;
        removeLastCell(ocean, island);
    }
    return false;
}
`,
  },
  hints: [
    'It is `grow`, with a different list of candidates.',
    'The tip is the last cell of `island`.',
    'This time the first choice can be wrong, so the loop must really go on to the second.',
  ],
  ...SEARCH,
  judge: 'sandbar',
  examples: [growing('..x.. ..#.. xx...', 6), growing('.#. x.x', 3)],
  hidden: [...SEARCH.hidden, ...WRONG_TURNS],
} satisfies ExercisePlan;
