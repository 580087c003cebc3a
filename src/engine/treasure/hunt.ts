import type { Cell } from '../grid/cell.ts';
import { cellsOf, LAND, makeOcean, type Ocean } from '../grid/ocean.ts';
import { growArchipelago } from '../growth/archipelago.ts';
import type { Random } from '../random/random.ts';
import type { TreasureMap } from './pieces.ts';
import { treasureMap } from './trial.ts';

export const PART = 5;
export const HUNT_OCEAN = { rows: 14, cols: 20 };

/** A part needs this much land and this much water, or most of its pieces would say nothing. */
const LEAST_OF_EACH = 8;

export interface Hunt {
  ocean: Ocean;

  /** The 5×5 part that the parchment shows. It fits the ocean in one place only. */
  part: Ocean;
  /** The treasure's cell on the parchment, and in the ocean. */
  mark: Cell;
  treasure: Cell;
  pieces: TreasureMap;
}

function cornersOf(ocean: Ocean): Cell[] {
  return cellsOf(makeOcean(ocean.length - PART + 1, ocean[0]!.length - PART + 1), 0);
}

function partAt(ocean: Ocean, { row, col }: Cell): Ocean {
  return ocean.slice(row, row + PART).map((values) => values.slice(col, col + PART));
}

/** The top left corners at which the ocean agrees with the cells of `part` that are `known`. */
export function placesThatFit(ocean: Ocean, part: Ocean, known: readonly Cell[]): Cell[] {
  return cornersOf(ocean).filter((corner) =>
    known.every(({ row, col }) => ocean[corner.row + row]![corner.col + col] === part[row]![col]),
  );
}

export function planHunt(random: Random): Hunt {
  const plan = { islands: 8, minSize: 7, maxSize: 18, shuffled: true, precheck: true };
  const open = makeOcean(HUNT_OCEAN.rows, HUNT_OCEAN.cols);
  const { ocean } = growArchipelago({ ...plan, ocean: open }, random);
  const whole = cellsOf(makeOcean(PART, PART), 0);
  const corners = cornersOf(ocean);
  random.shuffle(corners);
  for (const corner of corners) {
    const part = partAt(ocean, corner);
    const land = cellsOf(part, LAND);
    if (Math.min(land.length, whole.length - land.length) < LEAST_OF_EACH) continue;
    if (placesThatFit(ocean, part, whole).length > 1) continue;
    const mark = land[random.nextInt(land.length)]!;
    const treasure = { row: corner.row + mark.row, col: corner.col + mark.col };
    return { ocean, part, mark, treasure, pieces: treasureMap(PART, random) };
  }
  return planHunt(random);
}

/** 100 with one piece uncovered, less 20 for each further piece and 10 for each dig that missed. */
export function huntScore(uncovered: number, misses: number): number {
  return Math.max(0, 100 - 20 * Math.max(0, uncovered - 1) - 10 * misses);
}
