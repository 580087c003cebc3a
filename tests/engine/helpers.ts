import * as fc from 'fast-check';
import { cellsOf, withCells } from '#engine/grid/ocean.ts';
import {
  drawPicture,
  growIsland,
  LAND,
  makeOcean,
  PIT,
  Random,
  readPicture,
  record,
  Trace,
} from '#engine/index.ts';

export const at = (row, col) => ({ row, col });

/** Normalises a map drawn in a test, so that it can be compared. */
export const picture = (text) => drawPicture(readPicture(text));

export const landOf = (text) => cellsOf(readPicture(text), LAND);

export const drawn = (ocean, cells) => drawPicture(withCells(ocean, cells, LAND));

export const traceOf = (algorithm, budget?) => new Trace(record(algorithm, budget));

/** The ADD and BACKTRACK entries of a run. */
export const entriesOf = (trace) =>
  Array.from(trace.stepsLabelled(['add', 'backtrack']), (step) => {
    const { label, cell } = trace.event(step);
    return { type: label.toUpperCase(), ...cell };
  });

export const anySeed = fc.integer();

export const pittedOcean = (maxRows = 8, maxCols = 10) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: maxRows }),
      fc.integer({ min: 1, max: maxCols }),
      fc.integer({ min: 0, max: 60 }),
      anySeed,
    )
    .map(([rows, cols, percent, seed]) => {
      const random = new Random(seed);
      return makeOcean(rows, cols).map((row) =>
        row.map(() => (random.nextInt(100) < percent ? PIT : 0)),
      );
    });

/** Written apart from the engine, so that it can judge the engine. */
export function isConnected(cells) {
  const left = new Set(cells.map(({ row, col }) => `${row},${col}`));
  const visit = (row, col) => {
    if (!left.delete(`${row},${col}`)) return;
    for (const [down, across] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ])
      visit(row + down, col + across);
  };
  const distinct = left.size === cells.length;
  visit(cells[0].row, cells[0].col);
  return distinct && left.size === 0;
}

export const openWater = (size, random) =>
  growIsland({ ocean: makeOcean(25, 25), seed: at(12, 12), target: size, random }).island;
