import { cellsOf } from '#engine/grid/ocean.ts';
import { isValidExpansion, LAND, readPicture, type Ocean } from '#engine/index.ts';
import type { Case } from '#grader/protocol.ts';
import type { ExercisePlan } from '#site/exercises.ts';
import { everyCell } from '../cases.ts';

function at(ocean: Ocean, row: number, col: number): Case {
  const cells = cellsOf(ocean, LAND);
  const expected = isValidExpansion(ocean, row, col) ? [...cells, { row, col }] : cells;
  return { inputs: { ocean, cells, row, col }, expected };
}
const OCEAN = readPicture('... .## ...');

export default {
  title: 'A method that guards its island',
  prepare: 'const island = new Island(cells)',
  call: 'island.add(row, col)',
  result: 'island.cells',
  judge: 'any-order',
  mayChange: true,
  hints: [
    'A method reaches its own object through `this`: `this.cells`, `this.contains(row, col)`.',
    'Refuse first: return early if the island has the cell already.',
    'The cell shares an edge with the island if the island contains one of its four neighbours.',
  ],
  examples: [at(OCEAN, 0, 1), at(OCEAN, 0, 0), at(OCEAN, 1, 2)],
  hidden: ['#.', '##', '#. ..', '## #.', '... .#. ...'].flatMap((map) => everyCell(map, 0, at)),
} satisfies ExercisePlan;
