import { withCells } from '#engine/grid/ocean.ts';
import { LAND, listWaves, type Cell, type Ocean, readPicture } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { samples } from '../cases.ts';

const IN_REGION = 2;

function after(waves: number, walls: Ocean, seed: Cell): Case {
  const all = listWaves(
    seed,
    walls.map((values) => values.map(Boolean)),
  );
  const ocean = withCells(walls, all.slice(0, waves).flat(), IN_REGION);
  const expected = withCells(ocean, all[waves] ?? [], IN_REGION);
  return { inputs: { ocean }, expected, expectedOcean: expected };
}

export default {
  title: 'One wave',
  call: 'advance(ocean)',
  result: 'ocean',
  mayChange: true,
  hints: [
    'Visit every cell. A 0 becomes a 2 if one of its four neighbours is a 2.',
    'A cell that you have only just marked must not pass the wave on. So read from a copy, and write to `ocean`.',
    '`[...ocean]` shares its rows with the original. `ocean.map((row) => [...row])` is a real copy.',
  ],
  examples: [
    after(1, readPicture('.... .#.. ....'), { row: 0, col: 0 }),
    after(2, readPicture('..#.. ..... ..#..'), { row: 1, col: 1 }),
  ],
  hidden: [
    after(1, readPicture('...'), { row: 0, col: 0 }),
    ...samples(LAND, 25).map(({ ocean, seed }, index) => after(1 + (index % 2), ocean, seed)),
  ],
} satisfies ExercisePlan;
