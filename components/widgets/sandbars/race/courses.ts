import { makeOcean, PIT, WATER, withCells } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import { sprinklePits } from '#engine/grid/sprinkle.ts';
import { Random } from '#engine/random/random.ts';
import { toCell, type Pair } from '#state/fields.ts';
import type { RaceSettings } from '#worker/runs/race.ts';

const ROWS = 20;
const COLS = 30;
const SEED_CELL: Pair = [10, 15];

function course(randomSeed: number, isPit: (row: number, col: number) => boolean): RaceSettings {
  const ocean = makeOcean(ROWS, COLS).map((values, row) =>
    values.map((_, col) => (isPit(row, col) ? PIT : WATER)),
  );
  const map = drawPicture(withCells(ocean, [toCell(SEED_CELL)], WATER));
  return { rows: ROWS, cols: COLS, map, seedCell: SEED_CELL, target: 150, randomSeed };
}

const SCATTERED = sprinklePits(makeOcean(ROWS, COLS), 20, new Random(0));

/** A corridor leads west from the seed cell, into a pond with no other way out. */
function deadEnd(row: number, col: number): boolean {
  const inWalls =
    (row >= 7 && row <= 13 && col >= 4 && col <= 11) ||
    (row >= 9 && row <= 11 && col >= 11 && col <= 14);
  const inPond = row >= 8 && row <= 12 && col >= 5 && col <= 10;
  return inWalls && !inPond && !(row === 10 && col > 10);
}

/** The west has plenty of room, but half of it is nooks that a path cannot leave. */
function nooks(row: number, col: number): boolean {
  if (col > 15) return col === 16 && Math.abs(row - 10) === 1;
  if (col === 15) return true;
  const isLane = row % 3 === 1 || col === 0 || col === 14;
  return !isLane && (col === 1 || col === 13 || (col + (row % 3) / 2) % 2 === 1);
}

export const COURSES: Record<string, RaceSettings> = {
  'Scattered pits': course(5, (row, col) => SCATTERED[row]![col] === PIT),
  'Open water': course(1, () => false),
  'A dead end': course(1009, deadEnd),
  Nooks: course(3027, nooks),
};
