import type { Cell } from '../grid/cell.ts';
import type { Ring } from './geometry.ts';
import { traceOutline } from './outline.ts';
import { coastSeed, SWFractalIsland, type CoastOptions } from './sw-fractal-island.ts';

/** The most vertices that one map is given, so that it can be redrawn as a slider moves. */
export const MAX_VERTICES = 20_000;

type Islands = readonly (readonly Cell[])[];

export interface Detail {
  /** Fewer than were asked for, if those would pass the limit. */
  passes: number;
  vertices: number;
}

export function passesWithin(islands: Islands, wanted: number): Detail {
  const edges = islands.flatMap((cells) =>
    cells.length > 0 ? traceOutline(cells).flat() : [],
  ).length;
  let passes = wanted;
  while (passes > 0 && edges * 2 ** passes > MAX_VERTICES) passes--;
  return { passes, vertices: edges * 2 ** passes };
}

/** The rings of each island of a map. An island with no cells has none. No two coasts meet. */
export function mapCoasts(islands: Islands, options: CoastOptions): Detail & { coasts: Ring[][] } {
  const { passes, vertices } = passesWithin(islands, options.passes);
  const land = new Set(islands.flat().map(({ row, col }) => `${row} ${col}`));
  const isTaken = (row: number, col: number): boolean => land.has(`${row} ${col}`);
  const coasts = islands.map((cells, i) => {
    const seed = coastSeed(options.seed, i);
    return cells.length > 0
      ? new SWFractalIsland(cells, { ...options, passes, seed, isTaken }).getRings()
      : [];
  });
  return { coasts, passes, vertices };
}
