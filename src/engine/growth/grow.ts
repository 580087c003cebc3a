import { requireWhole } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';
import { PIT, requireCell, requireOcean, WATER, withCells, type Ocean } from '../grid/ocean.ts';
import type { Random } from '../random/random.ts';
import type { Recorded } from '../trace/events.ts';
import { Tracer } from '../trace/tracer.ts';
import { listCandidates as listAllCandidates } from './candidates.ts';
import { fenceOff } from './halo.ts';
import { addCell, placeSeed, removeLastCell } from './island.ts';

/** The most cells that a grown island may have. */
export const MAX_ISLAND = 1000;

/** The most ADD and BACKTRACK entries that one island's search may make, unless told otherwise. */
export const MAX_STEPS = 150_000;

export type Outcome = 'grown' | 'failed' | 'too-complex';

export interface GrowthPlan {
  ocean: Ocean;
  seed: Cell;
  target: number;
  /** Shuffles each call's candidates. Without it they stay sorted. */
  random?: Random | undefined;
  maxSteps?: number | undefined;
  /** Another rule for where the island may grow, such as `tipCandidates`. */
  listCandidates?: ((ocean: Ocean, island: Cell[]) => Cell[]) | undefined;
}

export interface Growth {
  outcome: Outcome;
  /** Oldest cell first. Unless the outcome is 'grown', it is the seed cell alone. */
  island: Cell[];
}

export type GrowEvent =
  | Recorded<'call', 'grow', { size: number; target: number; newest: Cell }>
  | Recorded<'line', 'check' | 'recurse'>
  | Recorded<'return', 'full' | 'success' | 'stuck', boolean>
  | Recorded<'cell', 'seed' | 'add', number>
  | Recorded<'cell', 'backtrack'>
  | Recorded<'note', 'list' | 'shuffle' | 'grown' | 'failed', readonly Cell[]>
  | Recorded<'note', 'blocked', Cell>
  | Recorded<'note', 'changes-limit', number>;

/** Grows one island from its seed cell. The plan's ocean is left as it was. */
export function growIsland(plan: GrowthPlan, trace = new Tracer<GrowEvent>()): Growth {
  const { seed, target, random, maxSteps = MAX_STEPS, listCandidates = listAllCandidates } = plan;
  requireOcean(plan.ocean);
  requireCell('seed', seed, plan.ocean);
  requireWhole('target', target, 1, MAX_ISLAND);
  requireWhole('maxSteps', maxSteps, 0);

  function grow(island: Cell[], target: number): boolean {
    trace.call('grow', { size: island.length, target, newest: island.at(-1)! });
    trace.line('check');
    if (island.length === target) {
      trace.return('full', true);
      return true;
    }
    const candidates = listCandidates(ocean, island);
    trace.note('list', candidates);
    if (random) {
      random.shuffle(candidates);
      trace.note('shuffle', candidates);
    }
    for (const cell of candidates) {
      trace.cell('add', cell, island.length + 1);
      addCell(ocean, island, cell);
      trace.line('recurse');
      if (grow(island, target)) {
        trace.return('success', true);
        return true;
      }
      trace.cell('backtrack', cell);
      removeLastCell(ocean, island);
    }
    trace.return('stuck', false);
    return false;
  }

  const ocean = roomFor(plan.ocean, seed);
  if (ocean[seed.row]![seed.col] !== WATER) {
    trace.note('blocked', seed);
    return { outcome: 'failed', island: [seed] };
  }
  trace.cell('seed', seed, 1);
  const island = placeSeed(ocean, seed);
  const grown = trace.within({ changes: maxSteps }, () => grow(island, target));
  if (grown === null) return { outcome: 'too-complex', island: [seed] };
  trace.note(grown ? 'grown' : 'failed', island);
  return { outcome: grown ? 'grown' : 'failed', island };
}

/** A private, fenced copy. The seed cell may be marked as land already, and is no other island. */
function roomFor(ocean: Ocean, seed: Cell): Ocean {
  const onPit = ocean[seed.row]![seed.col] === PIT;
  return fenceOff(onPit ? ocean : withCells(ocean, [seed], WATER));
}
