// The game is a pure function from a state and an input to the next state.
import { requireOneOf } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';
import { DC4, DR4 } from '../grid/directions.ts';
import { findRegions } from '../regions/find-regions.ts';
import { matrixOf, union, without, type Matrix } from '../regions/matrix.ts';
import { chooseCapture, holdsEnemy } from './capture.ts';
import { moveEnemy, type Enemy } from './enemy.ts';
import { isLoss, newGame, progressOf, startCell, type Game, type Loss } from './game.ts';

/** In the order of DR4 and DC4. */
export const WAYS = ['up', 'left', 'right', 'down'] as const;
export type Way = (typeof WAYS)[number];

const INPUTS = [...WAYS, 'wait', 'capture', 'continue'] as const;
export type Input = (typeof INPUTS)[number];

/** An input that makes no sense in the current phase changes nothing. */
export function play(game: Game, input: Input): Game {
  requireOneOf('input', input, INPUTS);
  if (input === 'capture') return game.phase === 'counting' ? applyCapture(game) : game;
  if (input === 'continue') return carryOn(game);
  return game.phase === 'playing' ? tick(game, input) : game;
}

function tick(game: Game, way: Way | 'wait'): Game {
  game = { ...game, ticks: game.ticks + 1 };
  if (game.ticks % 2 === 0) game = moveEnemies(game);
  if (game.phase === 'playing' && way !== 'wait') game = movePlayer(game, way);
  return game;
}

function lose(game: Game, phase: Loss): Game {
  return { ...game, phase, lives: game.lives - 1 };
}

function isCaught({ enemies, trail }: Game): boolean {
  return enemies.some(({ row, col }) => trail[row]![col]);
}

/** Whether a move passed between two cells of the trail, or between trail and territory. */
function slipped(from: Enemy, to: Enemy, { trail, territory }: Game): boolean {
  const sides = [
    { row: to.row, col: from.col },
    { row: from.row, col: to.col },
  ];
  return (
    sides.some(({ row, col }) => trail[row]![col]) &&
    sides.every(({ row, col }) => trail[row]![col]! || territory[row]![col])
  );
}

function moveEnemies(game: Game): Game {
  const enemies = game.enemies.map((enemy) => moveEnemy(enemy, game.territory));
  const moved = { ...game, enemies };
  if (isCaught(moved)) return lose(moved, 'caught');
  return enemies.some((to, index) => slipped(game.enemies[index]!, to, game))
    ? lose(moved, 'cut')
    : moved;
}

function withCells(matrix: Matrix, cells: Cell[]): Matrix {
  return union(matrix, matrixOf(matrix.length, matrix[0]!.length, cells));
}

function movePlayer(game: Game, way: Way): Game {
  const d = WAYS.indexOf(way);
  const player = { row: game.player.row + DR4[d]!, col: game.player.col + DC4[d]! };
  const onTerritory = game.territory[player.row]?.[player.col];
  if (onTerritory === undefined) return game;
  const moved = { ...game, player };
  if (onTerritory) return game.trail[game.player.row]![game.player.col] ? closeLine(moved) : moved;
  if (game.trail[player.row]![player.col]) return lose(moved, 'crossed');

  const drawn = { ...moved, trail: withCells(game.trail, [player]) };
  if (isCaught(drawn)) return lose(drawn, 'caught');
  const boxedIn = DR4.every(
    (down, side) => drawn.trail[player.row + down]![player.col + DC4[side]!],
  );
  return boxedIn ? lose(drawn, 'boxed-in') : drawn;
}

function closeLine(game: Game): Game {
  const { territory, trail } = game;
  const closed: Game = {
    ...game,
    territory: union(territory, trail),
    trail: without(trail, trail),
    phase: 'counting',
  };
  return game.rules.arcade ? applyCapture(closed) : closed;
}

function applyCapture(game: Game): Game {
  const regions = findRegions(game.territory);
  const chosen = chooseCapture(regions, game.enemies);
  const taken = regions.filter((region, index) =>
    game.rules.arcade ? !holdsEnemy(region, game.enemies) : index === chosen,
  );
  const after = { ...game, territory: withCells(game.territory, taken.flat()) };
  const { claimed, needed } = progressOf(after);
  return { ...after, phase: claimed >= needed ? 'won' : 'playing' };
}

/** On to the next level after a win, or to the next life after a loss. */
function carryOn(game: Game): Game {
  if (game.phase === 'won') return { ...newGame(game.rules, game.level + 1), lives: game.lives };
  if (!isLoss(game.phase) || game.lives === 0) return game;
  const trail = without(game.trail, game.trail);
  return { ...game, trail, player: startCell(game.territory), phase: 'playing' };
}
