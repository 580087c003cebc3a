import type { Cell } from '../grid/cell.ts';
import { makeOcean, WATER, withCells, type Ocean } from '../grid/ocean.ts';
import { sprinklePits } from '../grid/sprinkle.ts';
import { MAX_STEPS } from '../growth/grow.ts';
import { Random } from '../random/random.ts';
import { wander } from '../sandbars/paths.ts';
import { growSandbar, STRATEGIES } from '../sandbars/strategies.ts';

const ROWS = 20;
const COLS = 30;
const CENTRE = { row: ROWS / 2, col: COLS / 2 };

/** A path with no backtracking, from the centre of an empty 20×30 ocean or of an endless one. */
export function trappedPath(endless: boolean, random: Random): Cell[] {
  const inside = (row: number, col: number): boolean =>
    endless || (row >= 0 && row < ROWS && col >= 0 && col < COLS);
  return wander(CENTRE, inside, random);
}

/** Starts again at every dead end. A wiped cell costs a step, as a backtrack would. */
function finishesByRestarting(ocean: Ocean, target: number, random: Random): boolean {
  const isWater = (row: number, col: number): boolean => ocean[row]?.[col] === WATER;
  for (let steps = 0; steps + target - 1 <= MAX_STEPS;) {
    const { length } = wander(CENTRE, isWater, random, target);
    if (length === target || length === 1) return length === target;
    steps += 2 * (length - 1);
  }
  return false;
}

export const ENTRANTS = ['restart', ...STRATEGIES] as const;
export type Entrant = (typeof ENTRANTS)[number];

export interface HeatPlan {
  pitPercent: number;
  target: number;
}

/** Those who finish within the step limit, on one freshly sprinkled ocean. */
export function runHeat({ pitPercent, target }: HeatPlan, random: Random): Entrant[] {
  const ocean = withCells(sprinklePits(makeOcean(ROWS, COLS), pitPercent, random), [CENTRE], WATER);
  const randomSeed = random.nextInt(2 ** 30);
  return ENTRANTS.filter((entrant) => {
    const own = new Random(randomSeed);
    if (entrant === 'restart') return finishesByRestarting(ocean, target, own);
    const plan = { ocean, seed: CENTRE, target, random: own, strategy: entrant };
    return growSandbar(plan).outcome === 'grown';
  });
}
