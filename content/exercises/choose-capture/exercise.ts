import { chooseCapture, findRegions, readPosition } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';

/** `inside` is the board without its border, and * is an enemy. */
function of(inside: string): Case {
  const rows = inside.replaceAll('*', '↘').split(' ');
  const wall = '#'.repeat(rows[0]!.length + 2);
  const position = readPosition([wall, ...rows.map((row) => `#${row}#`), wall].join(' '));
  const regions = findRegions(position.territory);
  const enemies = position.enemies.map(({ row, col }) => ({ row, col }));
  const ocean = position.territory.map((values) => values.map(Number));
  return { inputs: { ocean, regions, enemies }, expected: chooseCapture(regions, enemies) };
}

export default {
  title: 'Choose the capture',
  call: 'chooseCapture(regions, enemies)',
  hints: [
    'Deal first with the board that has only one region.',
    'Keep the index of the best region so far, starting from `null`, and skip any that holds an enemy.',
    '0 is a good index, but it counts as false. Write `best === null`, and not `!best`.',
  ],
  examples: ['..#*.. ..#...', '*#..#... .#..#...', '.*#*. ..#..'].map(of),
  hidden: [
    '.',
    '*',
    '.#.',
    '.#*',
    '*#.',
    '*#*',
    '.#..',
    '..#.',
    '.#..#*',
    '.#.#.',
    '..#*#...',
    '...#.#..#* ...#.#..#.',
  ].map(of),
} satisfies ExercisePlan;
