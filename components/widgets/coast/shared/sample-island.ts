import type { Cell } from '#engine/grid/cell.ts';
import { makeOcean } from '#engine/grid/ocean.ts';
import { growIsland } from '#engine/growth/grow.ts';
import { Random } from '#engine/random/random.ts';
import type { Size } from '#state/fields.ts';

/** An island that is grown to fit this ocean, and moved to its middle. */
export function sampleIsland({ rows, cols }: Size, size: number, randomSeed: number): Cell[] {
  const seed = { row: rows >> 1, col: cols >> 1 };
  const { island } = growIsland({
    ocean: makeOcean(rows, cols),
    seed,
    target: size,
    random: new Random(randomSeed),
  });
  const shift = (values: number[], room: number): number =>
    (room - 1 - Math.min(...values) - Math.max(...values)) >> 1;
  const down = shift(
    island.map(({ row }) => row),
    rows,
  );
  const across = shift(
    island.map(({ col }) => col),
    cols,
  );
  return island.map(({ row, col }) => ({ row: row + down, col: col + across }));
}
