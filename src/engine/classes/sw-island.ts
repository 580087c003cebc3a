import { requireArray, requireWhole } from '../arguments.ts';
import { byRowThenCol, sameCell } from '../grid/cell.ts';
import { DC4, DC8, DR4, DR8 } from '../grid/directions.ts';
import { copyOcean, isLand, LAND, PIT, requireCell, WATER, type Ocean } from '../grid/ocean.ts';
import { MAX_STEPS } from '../growth/grow.ts';
import { Random, requireRandom } from '../random/random.ts';
import { Coordinates } from './coordinates.ts';
import {
  requireCoordinates,
  requireGrowth,
  requirePosition,
  requireSize,
  requireSizedOcean,
} from './guards.ts';

export interface Step {
  readonly type: 'ADD' | 'BACKTRACK';
  readonly row: number;
  readonly col: number;
}

/**
 * An island that looks after its own cells. It repeats the algorithm of growth/ on purpose, and a
 * test holds the two to the same steps. src/listings/java/Island.java follows it method for method.
 */
export class SWIsland {
  static readonly DR4 = DR4;
  static readonly DC4 = DC4;
  static readonly DR8 = DR8;
  static readonly DC8 = DC8;

  readonly #seed: Coordinates;
  readonly #maxSteps: number;
  readonly #random: Random;
  #cells: Coordinates[] = [];
  #owned: boolean[][] = [];
  /** The cells that the last success left in the ocean. A failure since then leaves them there. */
  #placed: readonly Coordinates[] = [];
  #steps: Step[] = [];
  #aborted = false;

  constructor(seed: Coordinates, maxSteps = MAX_STEPS, random = new Random(0)) {
    requireCoordinates('seed', seed);
    requireWhole('maxSteps', maxSteps, 0);
    this.#seed = seed;
    this.#maxSteps = maxSteps;
    this.#random = random;
    this.#add(seed);
  }

  /** An island as it stood part of the way through growing. The seed cell comes first. */
  static fromCells(cells: readonly Coordinates[]): SWIsland {
    requireArray('cells', cells);
    const island = new SWIsland(cells[0]!);
    for (const cell of cells.slice(1)) {
      requireCoordinates('each cell', cell);
      if (island.contains(cell.row, cell.col) || !island.#sharesEdge(cell.row, cell.col)) {
        throw new RangeError(
          `cells must each be new and share an edge with an earlier one, but ${cell.toString()} does not`,
        );
      }
      island.#add(cell);
    }
    island.#placed = island.getCells();
    return island;
  }

  /** Null only when no seed cell has room. At the step limit, the island says `wasAborted()`. */
  static buildIsland(
    ocean: Ocean,
    targetSize: number,
    rows: number,
    cols: number,
    useRandom: boolean,
    maxSteps = MAX_STEPS,
    random = new Random(0),
  ): SWIsland | null {
    requireGrowth(targetSize, useRandom);
    const seed = SWIsland.chooseSeed(ocean, targetSize, rows, cols, random);
    if (seed === null) return null;
    const island = new SWIsland(seed, maxSteps, random);
    island.grow(targetSize, ocean, rows, cols, useRandom);
    return island;
  }

  /** A random seed cell with at least `room` legal cells to grow into, or null. */
  static chooseSeed(
    ocean: Ocean,
    room: number,
    rows: number,
    cols: number,
    random: Random,
  ): Coordinates | null {
    requireSizedOcean(ocean, rows, cols);
    requireWhole('room', room, 1);
    requireRandom(random);
    const seeds: Coordinates[] = [];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        if (SWIsland.#isLegal(row, col, ocean)) seeds.push(new Coordinates(row, col));
      }
    }
    random.shuffle(seeds);
    const chart = copyOcean(ocean);
    return seeds.find((seed) => SWIsland.#countAndClose(seed, chart) >= room) ?? null;
  }

  static countReachableCells(seed: Coordinates, ocean: Ocean, rows: number, cols: number): number {
    requireSizedOcean(ocean, rows, cols);
    requireCell('seed', seed, ocean);
    const chart = copyOcean(ocean);
    if (chart[seed.row]![seed.col] === LAND) chart[seed.row]![seed.col] = WATER;
    return SWIsland.#countAndClose(seed, chart);
  }

  contains(row: number, col: number): boolean {
    requirePosition(row, col);
    return this.#owned[row]?.[col] === true;
  }

  isValidExpansion(row: number, col: number, ocean: Ocean, rows: number, cols: number): boolean {
    requirePosition(row, col);
    requireSize(ocean, rows, cols);
    if (row < 0 || row >= rows || col < 0 || col >= cols) return false;
    if (ocean[row]![col] !== WATER || this.contains(row, col)) return false;
    return this.#sharesEdge(row, col) && !this.#touchesOtherLand(row, col, ocean);
  }

  /** Starts again from the seed cell. Only a success changes the ocean. */
  grow(targetSize: number, ocean: Ocean, rows: number, cols: number, useRandom: boolean): boolean {
    requireGrowth(targetSize, useRandom);
    requireSizedOcean(ocean, rows, cols);
    requireCell('seed', this.#seed, ocean);
    if (useRandom) requireRandom(this.#random);
    const chart = this.#liftFrom(ocean);
    this.#shrinkToSeed();
    this.#steps = [];
    this.#aborted = false;
    if (!SWIsland.#isLegal(this.#seed.row, this.#seed.col, chart)) return false;

    chart[this.#seed.row]![this.#seed.col] = LAND;
    if (!this.#growMore(targetSize, chart, useRandom)) {
      this.#shrinkToSeed();
      return false;
    }
    chart.forEach((values, row) => Object.assign(ocean[row]!, values));
    this.#placed = this.getCells();
    return true;
  }

  getCells(): readonly Coordinates[] {
    return [...this.#cells];
  }

  getStepQueue(): readonly Step[] {
    return [...this.#steps];
  }

  wasAborted(): boolean {
    return this.#aborted;
  }

  toString(): string {
    return `SWIsland [size=${this.#cells.length}]: ${this.#cells.join(' -> ')}`;
  }

  #growMore(targetSize: number, chart: Ocean, useRandom: boolean): boolean {
    if (this.#cells.length === targetSize) return true;
    const candidates = this.#listCandidates(chart);
    if (useRandom) this.#random.shuffle(candidates);
    for (const cell of candidates) {
      if (!this.#takeStep('ADD', cell)) return false;
      this.#add(cell);
      chart[cell.row]![cell.col] = LAND;
      if (this.#growMore(targetSize, chart, useRandom)) return true;
      if (!this.#takeStep('BACKTRACK', cell)) return false;
      this.#removeLast();
      chart[cell.row]![cell.col] = WATER;
    }
    return false;
  }

  #takeStep(type: Step['type'], { row, col }: Coordinates): boolean {
    if (this.#steps.length === this.#maxSteps) this.#aborted = true;
    else this.#steps.push(Object.freeze({ type, row, col }));
    return !this.#aborted;
  }

  #listCandidates(chart: Ocean): Coordinates[] {
    const rows = chart.length;
    const cols = chart[0]!.length;
    const candidates: Coordinates[] = [];
    for (const cell of this.#cells) {
      for (let d = 0; d < 4; d++) {
        const row = cell.row + SWIsland.DR4[d]!;
        const col = cell.col + SWIsland.DC4[d]!;
        if (!this.isValidExpansion(row, col, chart, rows, cols)) continue;
        const found = new Coordinates(row, col);
        if (!candidates.some((other) => sameCell(other, found))) candidates.push(found);
      }
    }
    return candidates.sort(byRowThenCol);
  }

  #sharesEdge(row: number, col: number): boolean {
    return DR4.some((down, d) => this.contains(row + down, col + DC4[d]!));
  }

  #touchesOtherLand(row: number, col: number, ocean: Ocean): boolean {
    for (let d = 0; d < 8; d++) {
      const r = row + DR8[d]!;
      const c = col + DC8[d]!;
      if (isLand(ocean, r, c) && !this.contains(r, c)) return true;
    }
    return false;
  }

  #add(cell: Coordinates): void {
    this.#cells.push(cell);
    (this.#owned[cell.row] ??= [])[cell.col] = true;
  }

  #removeLast(): void {
    const cell = this.#cells.pop()!;
    this.#owned[cell.row]![cell.col] = false;
  }

  #shrinkToSeed(): void {
    while (this.#cells.length > 1) this.#removeLast();
  }

  /** A copy of the ocean without the seed cell, and without the placed cells if all stand there. */
  #liftFrom(ocean: Ocean): Ocean {
    const chart = copyOcean(ocean);
    const standsHere = this.#placed.every(({ row, col }) => isLand(ocean, row, col));
    for (const { row, col } of [this.#seed, ...(standsHere ? this.#placed : [])]) {
      if (isLand(ocean, row, col)) chart[row]![col] = WATER;
    }
    return chart;
  }

  /** Whether a new island could use this cell: water, with no land among its eight neighbours. */
  static #isLegal(row: number, col: number, ocean: Ocean): boolean {
    if (ocean[row]?.[col] !== WATER) return false;
    return !DR8.some((down, d) => isLand(ocean, row + down, col + DC8[d]!));
  }

  /** Counts the legal cells that `seed` can reach, and closes them in `chart` as it goes. */
  static #countAndClose(seed: Coordinates, chart: Ocean): number {
    if (!SWIsland.#isLegal(seed.row, seed.col, chart)) return 0;
    const queue = [seed];
    chart[seed.row]![seed.col] = PIT;
    for (const cell of queue) {
      for (let d = 0; d < 4; d++) {
        const row = cell.row + DR4[d]!;
        const col = cell.col + DC4[d]!;
        if (!SWIsland.#isLegal(row, col, chart)) continue;
        chart[row]![col] = PIT;
        queue.push(new Coordinates(row, col));
      }
    }
    return queue.length;
  }
}
