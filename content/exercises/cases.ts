// Ways to make the cases of an exercise.
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, makeOcean, PIT, WATER, withCells, type Ocean } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { growIsland } from '#engine/growth/grow.ts';
import { roomAt } from '#engine/growth/room.ts';
import { Random } from '#engine/random/random.ts';
import { growSandbar } from '#engine/sandbars/strategies.ts';
import type { Case } from '#grader/protocol.ts';

export interface Sample {
  ocean: Ocean;
  /** A cell of water. */
  seed: Cell;
  random: Random;
}

const SIZES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [1, 3],
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
  [3, 4],
  [4, 5],
] as const;

/** Three oceans of each size, from one cell upwards, in which some cells hold `obstacle`. */
export function samples(obstacle: number = PIT, percent = 30): Sample[] {
  const random = new Random(7);
  return SIZES.flatMap(([rows, cols]) =>
    Array.from({ length: 3 }, () => {
      const ocean = makeOcean(rows, cols).map((values) =>
        values.map(() => (random.nextInt(100) < percent ? obstacle : WATER)),
      );
      const seed = { row: random.nextInt(rows), col: random.nextInt(cols) };
      return { ocean: withCells(ocean, [seed], WATER), seed, random };
    }),
  );
}

/** The sample's ocean, with an island on about half of the room round its seed cell. */
export function withIsland({ ocean, seed, random }: Sample): { ocean: Ocean; island: Cell[] } {
  const { island } = growIsland({
    ocean,
    seed,
    target: Math.ceil(roomAt(ocean, seed) / 2),
    random,
  });
  return { ocean: withCells(ocean, island, LAND), island };
}

/** A case for every cell of the map, and for the ring of `margin` cells round it. */
export function everyCell(
  map: string,
  margin: number,
  caseAt: (ocean: Ocean, row: number, col: number) => Case,
): Case[] {
  const ocean = readPicture(map);
  const all = cellsOf(makeOcean(ocean.length + 2 * margin, ocean[0]!.length + 2 * margin), WATER);
  return all.map(({ row, col }) => caseAt(ocean, row - margin, col - margin));
}

/** The case of growing from the map's one land cell. */
export function growthCase(map: string | Ocean, target: number, grow = growIsland): Case {
  const ocean = typeof map === 'string' ? readPicture(map) : map;
  const [seed] = cellsOf(ocean, LAND) as [Cell];
  const { outcome, island } = grow({ ocean, seed, target });
  return {
    inputs: { ocean, island: [seed], target },
    expected: outcome === 'grown',
    expectedOcean: withCells(ocean, island, LAND),
  };
}

/** Targets that can be met, and where a doomed search is short, some that cannot. */
export function growthCases(fromTip = false): Case[] {
  return samples().flatMap(({ ocean, seed }) => {
    const room = roomAt(ocean, seed);
    const targets = room <= 5 ? [room, room + 1] : [Math.min(room, 8)];
    return targets.map((target) =>
      growthCase(withCells(ocean, [seed], LAND), target, fromTip ? growSandbar : growIsland),
    );
  });
}
