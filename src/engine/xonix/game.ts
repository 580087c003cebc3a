import { requireOneOf, requireWhole } from '../arguments.ts';

import type { Cell } from '../grid/cell.ts';
import { Random } from '../random/random.ts';
import { cellsWhere, matrixOf, sum, type Matrix } from '../regions/matrix.ts';
import type { Enemy } from './enemy.ts';

export const BOARDS = { small: { rows: 16, cols: 24 }, large: { rows: 32, cols: 48 } };
export const MOST_ENEMIES = 10;
export const ARCADE_LIVES = 3;
const SHARE_TO_WIN = 0.75;

/** Nearby random seeds begin alike, so the levels' seeds are kept apart. */
const LEVEL_SPACING = 7919;

/** What is on the board. The trail includes the player's own cell. */
export interface Position {
  readonly territory: Matrix;
  readonly trail: Matrix;
  readonly player: Cell;
  readonly enemies: readonly Enemy[];
}

export interface Rules {
  readonly board: keyof typeof BOARDS;
  /** No freeze, every region without an enemy is captured, and three lives. */
  readonly arcade: boolean;
  readonly randomSeed: number;
}

export const LOSSES = ['caught', 'cut', 'crossed', 'boxed-in'] as const;
export type Loss = (typeof LOSSES)[number];

/** 'counting' is the freeze after a line has closed. */
export const PHASES = ['playing', 'counting', 'won', ...LOSSES] as const;
export type Phase = (typeof PHASES)[number];

export interface Game extends Position {
  readonly rules: Rules;
  readonly level: number;
  readonly lives: number;
  readonly ticks: number;
  readonly phase: Phase;
}

export function isLoss(phase: Phase): phase is Loss {
  return LOSSES.includes(phase as Loss);
}

export function startCell(territory: Matrix): Cell {
  return { row: 0, col: Math.floor(territory[0]!.length / 2) };
}

export function newGame(rules: Rules, level = 1): Game {
  requireOneOf('board', rules.board, Object.keys(BOARDS));
  requireWhole('level', level, 1);
  const { rows, cols } = BOARDS[rules.board];
  const territory = matrixOf(rows, cols).map((values, row) =>
    values.map((_, col) => row === 0 || row === rows - 1 || col === 0 || col === cols - 1),
  );
  const random = new Random(rules.randomSeed + (level - 1) * LEVEL_SPACING);
  const free = cellsWhere(territory, false);
  random.shuffle(free);
  const heading = (): number => 2 * random.nextInt(2) - 1;
  const enemies = free
    .slice(0, Math.min(level, MOST_ENEMIES))
    .map((cell) => ({ ...cell, down: heading(), across: heading() }));
  const position = {
    territory,
    trail: matrixOf(rows, cols),
    player: startCell(territory),
    enemies,
  };
  return {
    ...position,
    rules,
    level,
    lives: rules.arcade ? ARCADE_LIVES : 1,
    ticks: 0,
    phase: 'playing',
  };
}

/** In cells, the border aside. */
export function progressOf({ territory }: Position): {
  claimed: number;
  needed: number;
  interior: number;
} {
  const rows = territory.length;
  const cols = territory[0]!.length;
  const interior = (rows - 2) * (cols - 2);
  const claimed = sum(territory) - (rows * cols - interior);
  return { claimed, needed: Math.ceil(SHARE_TO_WIN * interior), interior };
}

/** The position as four matrices. They leave out only which way each enemy is heading. */
export function layersOf({
  territory,
  trail,
  player,
  enemies,
}: Position): Record<keyof Position, Matrix> {
  const rows = territory.length;
  const cols = territory[0]!.length;
  return {
    territory,
    trail,
    player: matrixOf(rows, cols, [player]),
    enemies: matrixOf(rows, cols, enemies),
  };
}
