// Ways to make the inputs of an exercise on a grid.
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, makeOcean, WATER, withCells, type Ocean } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { growIsland } from '#engine/growth/grow.ts';
import { roomAt } from '#engine/growth/room.ts';
import type { Random } from '#engine/random/random.ts';

type OnMap = { ocean: Ocean; row: number; col: number };

export const drawn = (map: string): { ocean: Ocean } => ({ ocean: readPicture(map) });

export const at = (map: string, row: number, col: number): OnMap => ({ ...drawn(map), row, col });

/** Every cell of the map, and of the ring of `margin` cells round it. */
export function everyCell(map: string, margin = 0): OnMap[] {
  const ocean = readPicture(map);
  const all = cellsOf(makeOcean(ocean.length + 2 * margin, ocean[0]!.length + 2 * margin), WATER);
  return all.map(({ row, col }) => at(map, row - margin, col - margin));
}

/** Every cell up to two steps from one cell of land, knights’ moves included. */
export const ROUND_ONE_CELL = everyCell('..... ..... ..#.. ..... .....');

/** A map on which rows and columns reach two digits, so that (1, 11) can be taken for (11, 1). */
export function largeMap(symbolAt: (row: number, col: number) => string): string {
  const line = Array.from({ length: 12 }, (_, index) => index);
  return line.map((row) => line.map((col) => symbolAt(row, col)).join('')).join(' ');
}

/** Up to 4×5, with each cell drawn from `symbols`, so '..#' gives one third land. */
export function randomOcean(random: Random, symbols: string): Ocean {
  const rows = 1 + random.nextInt(4);
  const cols = 1 + random.nextInt(5);
  const row = (): string =>
    Array.from({ length: cols }, () => symbols[random.nextInt(symbols.length)]).join('');
  return readPicture(Array.from({ length: rows }, row).join(' '));
}

export function randomCell(random: Random, ocean: Ocean, margin = 0): Cell {
  const within = (size: number): number => random.nextInt(size + 2 * margin) - margin;
  return { row: within(ocean.length), col: within(ocean[0]!.length) };
}

/** An ocean of water and pits, and a cell of its water. */
export function randomPond(random: Random, symbols: string): { ocean: Ocean; seed: Cell } {
  const ocean = randomOcean(random, symbols);
  const seed = randomCell(random, ocean);
  return { ocean: withCells(ocean, [seed], WATER), seed };
}

/** Such an ocean, with an island on about half of the room round that cell. */
export function randomIsland(random: Random, symbols: string): { ocean: Ocean; island: Cell[] } {
  const { ocean, seed } = randomPond(random, symbols);
  const target = Math.ceil(roomAt(ocean, seed) / 2);
  const { island } = growIsland({ ocean, seed, target, random });
  return {
    ocean: withCells(ocean, island, LAND),
    island: island.map(({ row, col }) => ({ row, col })),
  };
}
