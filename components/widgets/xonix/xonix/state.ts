import * as v from 'valibot';
import {
  ARCADE_LIVES,
  BOARDS,
  isLoss,
  MOST_ENEMIES,
  newGame,
  PHASES,
  type Game,
} from '#engine/xonix/game.ts';
import { drawPosition, readPosition } from '#engine/xonix/position-text.ts';
import { listOf, oneOf, readableBy, whole } from '#state/fields.ts';
import {
  choice,
  seedField,
  setting,
  slider,
  toggle,
  type ValuesOf,
} from '#components/figure/settings.tsx';

const SNAPSHOT = v.object({
  /** Territory, trail and player. The enemies are listed apart, since two may share a cell. */
  picture: readableBy(readPosition),
  enemies: v.pipe(
    listOf(
      v.object({ row: whole(0, 99), col: whole(0, 99), down: oneOf(1, -1), across: oneOf(1, -1) }),
    ),
    v.maxLength(MOST_ENEMIES, `must number at most ${MOST_ENEMIES}`),
  ),
  level: whole(1, 1_000_000),
  lives: whole(0, ARCADE_LIVES),
  ticks: whole(0, Number.MAX_SAFE_INTEGER),
  phase: oneOf(...PHASES),
});
type Snapshot = v.InferOutput<typeof SNAPSHOT>;

export const RULES = {
  arcade: toggle('Arcade'),
  board: choice(
    'Board',
    [
      ['small', '16×24'],
      ['large', '32×48'],
    ],
    { bare: true },
  ),
  randomSeed: seedField(),
};

export const SETTINGS = {
  turns: toggle('Turn by turn'),
  speed: slider('Speed', { min: 1, max: 10, default: 4 }),
  ...RULES,
  snapshot: setting(v.nullable(SNAPSHOT), { default: null, about: 'A game in progress' }),
};
export type State = ValuesOf<typeof SETTINGS>;

export function gameOf({ board, arcade, randomSeed, snapshot }: State): Game {
  const rules = { board, arcade, randomSeed };
  if (!snapshot) return newGame(rules);
  const { picture, ...rest } = snapshot;
  return { ...readPosition(picture), ...rest, rules };
}

export function snapshotOf(game: Game): Snapshot {
  const { level, lives, ticks, phase } = game;
  const enemies = game.enemies as Snapshot['enemies'];
  return { picture: drawPosition({ ...game, enemies: [] }), enemies, level, lives, ticks, phase };
}

export function snapshotProblem(state: State): string | null {
  const { territory, enemies, lives, phase } = gameOf(state);
  const { rows, cols } = BOARDS[state.board];
  if (territory.length !== rows || territory[0]!.length !== cols)
    return `snapshot.picture must be ${rows}×${cols}`;
  if (enemies.some(({ row, col }) => territory[row]?.[col] !== false))
    return 'snapshot.enemies must be on free cells';
  return lives === 0 && !isLoss(phase) ? 'snapshot.lives is 0 in a game that is not lost' : null;
}
