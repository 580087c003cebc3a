import { requireWhole } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';
import { DC4, DR4 } from '../grid/directions.ts';
import { makeOcean } from '../grid/ocean.ts';
import { tipCandidates } from '../growth/candidates.ts';
import { addCell, placeSeed, removeLastCell } from '../growth/island.ts';
import type { Random } from '../random/random.ts';

/** Ten steps make 44,100 paths. */
const MOST_STEPS = 10;

/** Every path of this many steps through open water, from the cell (steps, steps). */
export function listPaths(steps: number): Cell[][] {
  requireWhole('steps', steps, 0, MOST_STEPS);
  const ocean = makeOcean(2 * steps + 1, 2 * steps + 1);
  const paths: Cell[][] = [];

  function extend(path: Cell[]): void {
    if (path.length > steps) {
      paths.push([...path]);
      return;
    }
    for (const cell of tipCandidates(ocean, path)) {
      addCell(ocean, path, cell);
      extend(path);
      removeLastCell(ocean, path);
    }
  }

  extend(placeSeed(ocean, { row: steps, col: steps }));
  return paths;
}

/**
 * A random path that never turns back, up to where it is trapped or has `target` cells. It asks
 * `isWater` and keeps no array, so that its ocean need have no edge.
 */
export function wander(
  seed: Cell,
  isWater: (row: number, col: number) => boolean,
  random: Random,
  target = Infinity,
): Cell[] {
  const keyOf = ({ row, col }: Cell): number => row * 2 ** 20 + col;
  const path = [seed];
  const used = new Set([keyOf(seed)]);
  while (path.length < target) {
    const tip = path.at(-1)!;
    const ways = DR4.map((down, d) => ({ row: tip.row + down, col: tip.col + DC4[d]! })).filter(
      (cell) => isWater(cell.row, cell.col) && !used.has(keyOf(cell)),
    );
    if (ways.length === 0) break;
    const next = ways[random.nextInt(ways.length)]!;
    path.push(next);
    used.add(keyOf(next));
  }
  return path;
}
