import type { Cell } from '../grid/cell.ts';
import { MAX_STEPS, type Outcome } from '../growth/grow.ts';
import { Random } from '../random/random.ts';
import type { EventKind, Recorded } from '../trace/events.ts';
import { Tracer } from '../trace/tracer.ts';
import { growSandbar, STRATEGIES, type SandbarPlan } from './strategies.ts';

/** One strategy at one moment of a race. */
export interface Lane {
  /** The sandbar, as row × 100 + col for each cell. */
  path: number[];
  steps: number;
  /** Null while it is still searching. */
  outcome: Outcome | null;
}

export const packCell = ({ row, col }: Cell): number => row * 100 + col;
export const unpackCell = (packed: number): Cell => ({
  row: Math.floor(packed / 100),
  col: packed % 100,
});

/** The race is looked at after every step at first, and then at gaps of a hundredth of the time. */
function listTicks(): number[] {
  const ticks = [0];
  for (let steps = 0; steps < MAX_STEPS; ticks.push(steps)) {
    steps = Math.min(MAX_STEPS, steps + Math.max(1, Math.floor(steps / 100)));
  }
  return ticks;
}

/** Follows a search, and keeps a copy of its sandbar at each tick. */
class Follower extends Tracer {
  readonly lanes: Lane[] = [];
  readonly path: number[] = [];
  steps = 0;
  private readonly ticks: number[];

  constructor(ticks: number[]) {
    super();
    this.ticks = ticks;
  }

  protected override keep(_kind: EventKind, label: string, _value: unknown, cell?: Cell): void {
    if (!cell) return;
    if (label === 'backtrack') this.path.pop();
    else this.path.push(packCell(cell));
    if (label !== 'seed') this.steps++;
    if (this.steps === this.ticks[this.lanes.length]) {
      this.lanes.push({ path: [...this.path], steps: this.steps, outcome: null });
    }
  }
}

export type RaceEvent = Recorded<'note', 'tick', Lane[]>;

/** Runs every strategy from the same random seed, and notes the three lanes at each tick. */
export function raceSandbars(
  plan: Pick<SandbarPlan, 'ocean' | 'seed' | 'target'>,
  randomSeed: number,
  trace: Tracer<RaceEvent>,
): void {
  // A recording that will be cut short needs only the start of each search.
  const ticks = listTicks().slice(0, trace.budget + 1);
  const runs = STRATEGIES.map((strategy) => {
    const follower = new Follower(ticks);
    const random = new Random(randomSeed);
    const { outcome } = growSandbar(
      { ...plan, random, strategy, maxSteps: ticks.at(-1) },
      follower,
    );
    const { lanes, path, steps } = follower;
    return { lanes, last: { path, steps, outcome } };
  });
  for (const [tick, steps] of ticks.entries()) {
    const lanes = runs.map(({ lanes, last }) => (steps < last.steps ? lanes[tick]! : last));
    trace.note('tick', lanes);
    if (lanes.every(({ outcome }) => outcome !== null)) return;
  }
}
