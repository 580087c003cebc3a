import * as v from 'valibot';
import type { Cell } from '../engine/grid/cell.ts';
import { LAND, makeOcean, withCells, type Ocean } from '../engine/grid/ocean.ts';
import { listCandidates } from '../engine/growth/candidates.ts';
import { growIsland } from '../engine/growth/grow.ts';
import { Random } from '../engine/random/random.ts';
import { flag, randomSeed, whole } from '../state/fields.ts';

const ROWS = 7;
const COLS = 12;

/** What a stage's front matter may say about the picture on its card. */
export const CARD_PICTURE = v.strictObject({
  size: v.optional(whole(1, ROWS * COLS), 16),
  randomSeed: v.optional(randomSeed(), 1),
  hints: v.optional(flag(), false),
  numbers: v.optional(flag(), false),
  array: v.optional(flag(), false),
  backtrack: v.optional(flag(), false),
});

export type CardPlan = v.InferOutput<typeof CARD_PICTURE>;

export interface CardScene {
  ocean: Ocean;
  islands: Cell[][];
  candidates: Cell[];
}

export function drawCard(plan: CardPlan): CardScene {
  const water = makeOcean(ROWS, COLS);
  const seed = { row: Math.floor(ROWS / 2), col: COLS / 2 - 1 };
  const random = new Random(plan.randomSeed);
  const { island } = growIsland({ ocean: water, seed, target: plan.size, random });
  const ocean = withCells(water, island, LAND);
  return { ocean, islands: [island], candidates: listCandidates(ocean, island) };
}
