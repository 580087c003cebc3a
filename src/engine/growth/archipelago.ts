import { requireWhole } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';
import { cellsOf, copyOcean, LAND, requireOcean, WATER, type Ocean } from '../grid/ocean.ts';
import type { Random } from '../random/random.ts';
import type { Recorded } from '../trace/events.ts';
import { Tracer } from '../trace/tracer.ts';
import { growIsland, MAX_ISLAND, type GrowEvent } from './grow.ts';
import { fenceOff } from './halo.ts';
import { countWithQueue } from './room.ts';

export const MAX_ISLANDS = 8;

export interface ArchipelagoPlan {
  ocean: Ocean;
  islands: number;
  /** The two sizes are swapped if they are the wrong way round. */
  minSize: number;
  maxSize: number;
  shuffled: boolean;
  precheck: boolean;
  /** For each island. */
  maxSteps?: number | undefined;
}

export interface Archipelago {
  ocean: Ocean;
  /** One entry for each island that was asked for, which is empty if that island failed. */
  islands: Cell[][];
}

export type ArchipelagoEvent =
  | GrowEvent
  | Recorded<'note', 'begin' | 'all-done'>
  | Recorded<'note', 'island' | 'no-room', number>
  | Recorded<'note', 'printed', string>;

/** A random seed cell with at least `room` legal cells to grow into, or null if there is none. */
export function chooseSeed(ocean: Ocean, room: number, random: Random): Cell | null {
  const legal = fenceOff(ocean);
  const seeds = cellsOf(legal, WATER);
  random.shuffle(seeds);
  // Counting marks a pond, so its other cells are refused without a second count.
  return seeds.find((seed) => countWithQueue(legal, seed) >= room) ?? null;
}

export function drawTarget(minSize: number, maxSize: number, random: Random): number {
  const least = Math.min(minSize, maxSize);
  const most = Math.max(minSize, maxSize);
  return least + random.nextInt(most - least + 1);
}

/** Checks the plan, and calls `addIsland` for each island in turn, on a copy of the ocean. */
export function placeIslands(
  plan: ArchipelagoPlan,
  random: Random,
  addIsland: (ocean: Ocean, target: number) => readonly Cell[],
  trace: Tracer<ArchipelagoEvent>,
): Archipelago {
  requireOcean(plan.ocean);
  requireWhole('islands', plan.islands, 1, MAX_ISLANDS);
  requireWhole('minSize', plan.minSize, 1, MAX_ISLAND);
  requireWhole('maxSize', plan.maxSize, 1, MAX_ISLAND);
  const ocean = copyOcean(plan.ocean);
  const islands: Cell[][] = [];
  trace.note('begin');
  while (islands.length < plan.islands) {
    const target = drawTarget(plan.minSize, plan.maxSize, random);
    trace.note('island', target);
    islands.push(addIsland(ocean, target).map(({ row, col }) => ({ row, col })));
  }
  trace.note('all-done');
  return { ocean, islands };
}

/** Grows islands one after another. The plan's ocean is left as it was. */
export function growArchipelago(
  plan: ArchipelagoPlan,
  random: Random,
  trace = new Tracer<ArchipelagoEvent>(),
): Archipelago {
  const { shuffled, precheck, maxSteps } = plan;
  const order = shuffled ? random : undefined;

  function addIsland(ocean: Ocean, target: number): Cell[] {
    const seed = chooseSeed(ocean, precheck ? target : 1, random);
    if (seed === null) {
      trace.note('no-room', target);
      return [];
    }
    const plan = { ocean, seed, target, random: order, maxSteps };
    const { outcome, island } = growIsland(plan, trace);
    if (outcome !== 'grown') return [];
    for (const { row, col } of island) ocean[row]![col] = LAND;
    return island;
  }

  return placeIslands(plan, random, addIsland, trace);
}
