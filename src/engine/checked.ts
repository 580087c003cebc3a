// The package's exports that do not check all their own arguments, each with its checks put first.
// The book quotes many of them, and calls others for every cell, so the checks stand apart.
import {
  requireArray,
  requireBetween,
  requireKind,
  requireOneOf,
  requireThat,
  requireWhole,
} from './arguments.ts';
import { requirePosition } from './classes/guards.ts';
import { fitDimension, measureCoast, walkDividers } from './coast/dividers.ts';
import { signedArea, type Ring } from './coast/geometry.ts';
import { mapCoasts } from './coast/map-coasts.ts';
import { traceOutline } from './coast/outline.ts';
import { formatCell, type Cell } from './grid/cell.ts';
import {
  inBounds,
  makeOcean,
  MAX_SIDE,
  requireCell,
  requireOcean,
  type Ocean,
} from './grid/ocean.ts';
import { drawPicture, readPicture } from './grid/picture.ts';
import { sprinklePits } from './grid/sprinkle.ts';
import { growArchipelago } from './growth/archipelago.ts';
import { listCandidates, tipCandidates } from './growth/candidates.ts';
import { growIsland, type GrowthPlan } from './growth/grow.ts';
import { isValidExpansion } from './growth/rules.ts';
import { requireRandom } from './random/random.ts';
import { findRegions } from './regions/find-regions.ts';
import type { Matrix } from './regions/matrix.ts';
import { listWaves, spread, spreadEverywhere } from './regions/waves.ts';
import { wander } from './sandbars/paths.ts';
import { growSandbar } from './sandbars/strategies.ts';
import { fairTreasureMap } from './treasure/fair-draw.ts';
import { treasureMap } from './treasure/trial.ts';
import { chooseCapture } from './xonix/capture.ts';
import { newGame, progressOf, type Position } from './xonix/game.ts';
import { play } from './xonix/play.ts';
import { drawPosition, readPosition } from './xonix/position-text.ts';

function checked<Args extends unknown[], Result>(
  run: (...args: Args) => Result,
  check: NoInfer<(...args: Args) => void>,
): (...args: Args) => Result {
  return (...args) => {
    check(...args);
    return run(...args);
  };
}

function requireAnyCell(name: string, cell: Cell): void {
  requireKind(name, cell, 'object');
  for (const key of ['row', 'col'] as const)
    requireThat(Number.isInteger(cell[key]), `${name}.${key}`, cell[key], 'a whole number');
}

function requireCells(name: string, cells: readonly Cell[]): void {
  requireArray(name, cells, requireAnyCell);
}

function requirePlace(ocean: Ocean, row: number, col: number): void {
  requireOcean(ocean);
  requirePosition(row, col);
}

function requireIsland(ocean: Ocean, island: Cell[]): void {
  requireOcean(ocean);
  requireArray('island', island, (name, cell) => requireCell(name, cell, ocean));
}

function requirePlan(plan: GrowthPlan): void {
  requireKind('plan', plan, 'object');
  if (plan.random) requireRandom(plan.random);
}

function requireMatrix(name: string, matrix: Matrix): void {
  requireOcean(matrix, name);
  requireArray(name, matrix, (rowName, row) =>
    requireArray(rowName, row, (cellName, value) => requireOneOf(cellName, value, [true, false])),
  );
}

function requireStart(seed: Cell, blocked: Matrix): void {
  requireMatrix('blocked', blocked);
  requireCell('seed', seed, blocked);
}

function requireRing(ring: Ring, least = 1): void {
  requireArray('ring', ring, (name, point) =>
    requireThat(
      Array.isArray(point) && [0, 1].every((axis) => Number.isFinite(point[axis])),
      name,
      point,
      '[x, y]',
    ),
  );
  requireWhole('ring.length', ring.length, least);
}

function requireBoard(game: Position): void {
  requireKind('game', game, 'object');
  requireMatrix('game.territory', game.territory);
}

export const CHECKED = {
  makeOcean: checked(makeOcean, (rows, cols) => {
    requireWhole('rows', rows, 1, MAX_SIDE);
    requireWhole('cols', cols, 1, MAX_SIDE);
  }),
  formatCell: checked(formatCell, (cell) => requireAnyCell('cell', cell)),
  inBounds: checked(inBounds, requirePlace),
  drawPicture: checked(drawPicture, (ocean) => requireOcean(ocean)),
  readPicture: checked(readPicture, (text) => requireKind('text', text, 'string')),
  sprinklePits: checked(sprinklePits, (ocean, _, random) => {
    requireOcean(ocean);
    requireRandom(random);
  }),

  isValidExpansion: checked(isValidExpansion, requirePlace),
  listCandidates: checked(listCandidates, requireIsland),
  tipCandidates: checked(tipCandidates, requireIsland),
  growIsland: checked(growIsland, requirePlan),
  growSandbar: checked(growSandbar, requirePlan),
  growArchipelago: checked(growArchipelago, (plan, random) => {
    requireKind('plan', plan, 'object');
    requireOneOf('shuffled', plan.shuffled, [true, false, undefined]);
    requireOneOf('precheck', plan.precheck, [true, false, undefined]);
    requireRandom(random);
  }),
  wander: checked(wander, (seed, isWater, random, target = Infinity) => {
    requireAnyCell('seed', seed);
    requireKind('isWater', isWater, 'function');
    requireRandom(random);
    if (target !== Infinity) requireWhole('target', target, 1);
  }),
  treasureMap: checked(treasureMap, (_, random) => requireRandom(random)),
  fairTreasureMap: checked(fairTreasureMap, (_, random) => requireRandom(random)),

  traceOutline: checked(traceOutline, (cells) =>
    requireArray('cells', cells, (name, cell) => requireKind(name, cell, 'object')),
  ),
  mapCoasts: checked(mapCoasts, (islands, options) => {
    requireArray('islands', islands, requireCells);
    requireKind('options', options, 'object');
  }),
  signedArea: checked(signedArea, (ring) => requireRing(ring, 0)),
  walkDividers: checked(walkDividers, (ring) => requireRing(ring)),
  measureCoast: checked(measureCoast, (ring, longest, halvings = 4) => {
    requireRing(ring);
    requireBetween('longest', longest, 0.001, 100_000);
    requireBetween('halvings', halvings, 0, 30);
  }),
  fitDimension: checked(fitDimension, (measurements) => {
    requireArray('measurements', measurements, (name, item) => {
      requireKind(name, item, 'object');
      for (const key of ['ruler', 'length'] as const)
        requireThat(item[key] > 0, `${name}.${key}`, item[key], 'a number above 0');
    });
    const rulers = new Set(measurements.map(({ ruler }) => ruler));
    requireThat(rulers.size > 1, 'measurements', measurements, 'made with two or more rulers');
  }),

  findRegions: checked(findRegions, (blocked) =>
    requireArray('blocked', blocked, (name, row) => requireArray(name, row)),
  ),
  listWaves: checked(listWaves, requireStart),
  spread: checked(spread, (seed, blocked) => {
    requireStart(seed, blocked);
    requireThat(!blocked[seed.row]![seed.col], 'seed', seed, 'a cell that is not blocked');
  }),
  spreadEverywhere: checked(spreadEverywhere, (blocked) => requireMatrix('blocked', blocked)),

  chooseCapture: checked(chooseCapture, (regions, enemies) => {
    requireArray('regions', regions, requireCells);
    requireCells('enemies', enemies);
  }),
  newGame: checked(newGame, (rules) => {
    requireKind('rules', rules, 'object');
    requireOneOf('arcade', rules.arcade, [true, false, undefined]);
  }),
  play: checked(play, requireBoard),
  progressOf: checked(progressOf, requireBoard),
  drawPosition: checked(drawPosition, requireBoard),
  readPosition: checked(readPosition, (text) => requireKind('text', text, 'string')),
};
