// An island that the reader grows by clicking.
import * as v from 'valibot';
import { formatCell, type Cell } from '#engine/grid/cell.ts';
import { inBounds, LAND, makeOcean, withCells, type Ocean } from '#engine/grid/ocean.ts';
import { brokenRule } from '#engine/growth/rules.ts';
import { cellIn, listOf, rule, toCell, type Pair, type Schema, type Size } from '#state/fields.ts';
import { named } from '#components/controls/words.ts';

export function oceanWith({ rows, cols }: Size, island: Cell[]): Ocean {
  return withCells(makeOcean(rows, cols), island, LAND);
}

/** The rule that refuses this click, or null. A seed cell has only to be in bounds. */
export function refusal(ocean: Ocean, isSeed: boolean, { row, col }: Cell): number | null {
  return isSeed && inBounds(ocean, row, col) ? null : brokenRule(ocean, row, col);
}

export function explainRefusal(cell: Cell, broken: number): string {
  const reasons = ['is out of bounds', 'is land already', 'shares no edge with the island'];
  return `${named(cell)} fails **rule ${broken}**: it ${reasons[broken - 1]!}.`;
}

/** Cells in an order in which they could have been clicked. */
export function islandIn(size: Size): Schema<Pair[]> {
  return v.pipe(
    listOf(cellIn(size)),
    rule((pairs: Pair[]) => {
      const ocean = oceanWith(size, []);
      for (const [index, cell] of pairs.map(toCell).entries()) {
        const broken = refusal(ocean, index === 0, cell);
        if (broken !== null) return `has ${formatCell(cell)}, which breaks rule ${broken}`;
        ocean[cell.row]![cell.col] = LAND;
      }
      return null;
    }),
  );
}
