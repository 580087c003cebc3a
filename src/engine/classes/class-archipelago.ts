import type { Cell } from '../grid/cell.ts';
import type { Ocean } from '../grid/ocean.ts';
import {
  placeIslands,
  type Archipelago,
  type ArchipelagoEvent,
  type ArchipelagoPlan,
} from '../growth/archipelago.ts';
import { MAX_STEPS } from '../growth/grow.ts';
import type { Random } from '../random/random.ts';
import { Tracer } from '../trace/tracer.ts';
import { SWIsland } from './sw-island.ts';

/** `growArchipelago`, done by the class. Its trace is made from the step queues. */
export function growWithClass(
  plan: ArchipelagoPlan,
  random: Random,
  trace = new Tracer<ArchipelagoEvent>(),
): Archipelago {
  const { shuffled, precheck } = plan;
  // The class cannot be cut off part-way, so it gets no more steps than the trace will take.
  const maxSteps = Math.min(plan.maxSteps ?? MAX_STEPS, trace.budget);

  function addIsland(ocean: Ocean, target: number): SWIsland | null {
    const rows = ocean.length;
    const cols = ocean[0]!.length;
    const room = precheck ? target : 1;
    const seed = SWIsland.chooseSeed(ocean, room, rows, cols, random);
    if (seed === null) return null;
    const island = new SWIsland(seed, maxSteps, random);
    island.grow(target, ocean, rows, cols, shuffled);
    return island;
  }

  return placeIslands(
    plan,
    random,
    (ocean, target) => replay(addIsland(ocean, target), target, trace),
    trace,
  );
}

/** Tells the trace what the island did, and gives its cells if it was placed. */
function replay(
  island: SWIsland | null,
  target: number,
  trace: Tracer<ArchipelagoEvent>,
): readonly Cell[] {
  if (island === null) {
    trace.note('no-room', target);
    return [];
  }
  const cells = island.getCells();
  const steps = island.getStepQueue();
  let size = 1;
  trace.cell('seed', cells[0]!, size);
  for (const step of steps) {
    size += step.type === 'ADD' ? 1 : -1;
    if (step.type === 'ADD') trace.cell('add', step, size);
    else trace.cell('backtrack', step);
  }
  if (cells.length < target) {
    if (island.wasAborted()) trace.note('changes-limit', steps.length);
    else trace.note('failed', cells);
    return [];
  }
  trace.note('grown', cells);
  trace.note('printed', island.toString());
  return cells;
}
