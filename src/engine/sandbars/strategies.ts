import { requireOneOf } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';
import { WATER, type Ocean } from '../grid/ocean.ts';
import { tipCandidates } from '../growth/candidates.ts';
import { growIsland, type GrowEvent, type Growth, type GrowthPlan } from '../growth/grow.ts';
import { roomAt } from '../growth/room.ts';
import { Tracer } from '../trace/tracer.ts';

export const STRATEGIES = ['plain', 'pruned', 'tightest'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export function withRoom(ocean: Ocean, candidates: Cell[], needed: number): Cell[] {
  return candidates.filter((cell) => roomAt(ocean, cell) >= needed);
}

export function tightestFirst(ocean: Ocean, candidates: Cell[]): Cell[] {
  return candidates.sort((a, b) => waysOn(ocean, a) - waysOn(ocean, b));
}

/** How many of a cell's four neighbours are water. */
export function waysOn(ocean: Ocean, { row, col }: Cell): number {
  const around = [
    ocean[row - 1]?.[col],
    ocean[row]![col - 1],
    ocean[row]![col + 1],
    ocean[row + 1]?.[col],
  ];
  return around.filter((value) => value === WATER).length;
}

export interface SandbarPlan extends Omit<GrowthPlan, 'listCandidates'> {
  strategy?: Strategy | undefined;
}

/** `grow`, from the tip only. A strategy changes the list of candidates, and nothing else. */
export function growSandbar(plan: SandbarPlan, trace = new Tracer<GrowEvent>()): Growth {
  const { strategy = 'plain', target, random } = plan;
  requireOneOf('strategy', strategy, STRATEGIES);
  if (strategy === 'plain') return growIsland({ ...plan, listCandidates: tipCandidates }, trace);

  function choose(ocean: Ocean, island: Cell[]): Cell[] {
    const candidates = tipCandidates(ocean, island);
    // The shuffle comes first, so that it only breaks the strategy's ties.
    random?.shuffle(candidates);
    return strategy === 'pruned'
      ? withRoom(ocean, candidates, target - island.length)
      : tightestFirst(ocean, candidates);
  }
  return growIsland({ ...plan, random: undefined, listCandidates: choose }, trace);
}
