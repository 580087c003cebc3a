import { byRowThenCol, type Cell } from '../grid/cell.ts';
import { DC4, DR4 } from '../grid/directions.ts';

/** The groups of unblocked cells that are joined by edges. Groups and cells are in scan order. */
export function findRegions(blocked: readonly (readonly boolean[])[]): Cell[][] {
  const cols = blocked[0]?.length ?? 0;
  const uneven = blocked.findIndex((row) => row.length !== cols);
  if (uneven !== -1) {
    const length = blocked[uneven]!.length;
    throw new RangeError(
      `blocked[${uneven}] must have ${cols} cells like row 0, but it has ${length}`,
    );
  }

  const free = blocked.map((row) => row.map((isBlocked) => !isBlocked));
  const regions: Cell[][] = [];
  for (let row = 0; row < free.length; row++) {
    for (let col = 0; col < cols; col++) {
      if (free[row]![col]) regions.push(claimRegion(free, { row, col }).sort(byRowThenCol));
    }
  }
  return regions;
}

/** Collects the free cells joined to `start`, and marks them as no longer free. */
function claimRegion(free: boolean[][], start: Cell): Cell[] {
  const region = [start];
  free[start.row]![start.col] = false;
  // The loop also visits the cells that it appends, so the list is its own queue.
  for (const cell of region) {
    for (let d = 0; d < 4; d++) {
      const row = cell.row + DR4[d]!;
      const col = cell.col + DC4[d]!;
      if (!free[row]?.[col]) continue;
      free[row][col] = false;
      region.push({ row, col });
    }
  }
  return region;
}
