import { Coordinates } from '#engine/classes/coordinates.ts';
import { SWIsland, type Step } from '#engine/classes/sw-island.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { growIsland, type GrowEvent } from '#engine/growth/grow.ts';
import { Random } from '#engine/random/random.ts';
import type { Recorded } from '#engine/trace/events.ts';
import { traceOf } from '#engine/trace/trace.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import { toCell, type Pair } from '#state/fields.ts';

/** Enough to show a doomed search, and few enough to run at once. */
export const MOST_ENTRIES = 400;

export interface LockstepSettings {
  map: string;
  seedCell: Pair;
  target: number;
  randomSeed: number;
  /** Makes the class draw one random number too many before it starts. */
  slip: boolean;
}

/** What one version did at one step, and the island that it then had. */
export interface Side {
  step: Step | null;
  island: Cell[];
}

export interface Comparison {
  sides: [functions: Side, withClass: Side];
  /** The number of the first step at which they differed, if there has been one. */
  parted: number | null;
}

export type LockstepEvent = Recorded<'note', 'compare', Comparison>;

function stepsOfFunctions({ map, seedCell, target, randomSeed }: LockstepSettings): Step[] {
  const plan = {
    ocean: readPicture(map),
    seed: toCell(seedCell),
    target,
    random: new Random(randomSeed),
    maxSteps: MOST_ENTRIES,
  };
  return traceOf<GrowEvent>((tracer) => growIsland(plan, tracer))
    .labelled(['add', 'backtrack'])
    .map(({ label, cell }) => ({ type: label === 'add' ? 'ADD' : 'BACKTRACK', ...cell! }));
}

function stepsOfClass({
  map,
  seedCell,
  target,
  randomSeed,
  slip,
}: LockstepSettings): readonly Step[] {
  const ocean = readPicture(map);
  const random = new Random(randomSeed);
  if (slip) random.nextInt(2);
  const island = new SWIsland(new Coordinates(...seedCell), MOST_ENTRIES, random);
  island.grow(target, ocean, ocean.length, ocean[0]!.length, true);
  return island.getStepQueue();
}

/** Runs each version by itself, and then records their steps side by side. */
export function runBoth(settings: LockstepSettings, trace: Tracer<LockstepEvent>): void {
  const queues = [stepsOfFunctions(settings), stepsOfClass(settings)];
  const start: Side = { step: null, island: [toCell(settings.seedCell)] };
  let now: Comparison = { sides: [start, start], parted: null };
  trace.note('compare', now);
  for (let index = 0; queues.some(({ length }) => index < length); index++) {
    const [a, b] = queues.map((queue, side): Side => {
      const step = queue[index];
      const { island } = now.sides[side]!;
      if (!step) return { step: null, island };
      return {
        step,
        island:
          step.type === 'ADD' ? [...island, { row: step.row, col: step.col }] : island.slice(0, -1),
      };
    });
    const same = JSON.stringify(a) === JSON.stringify(b);
    now = { sides: [a!, b!], parted: now.parted ?? (same ? null : index + 1) };
    trace.note('compare', now);
  }
}
