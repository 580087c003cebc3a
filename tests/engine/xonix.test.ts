import { describe, expect, test } from 'vitest';
import { LINES } from '#components/widgets/xonix/capture/lines.ts';
import { gameOf, snapshotOf } from '#components/widgets/xonix/xonix/state.ts';
import { Steering } from '#components/widgets/xonix/xonix/steering.ts';
import {
  chooseCapture,
  drawPosition,
  newGame,
  play,
  progressOf,
  Random,
  readPosition,
} from '#engine/index.ts';
import { moveEnemy } from '#engine/xonix/enemy.ts';
import { isLoss } from '#engine/xonix/game.ts';
import { WAYS } from '#engine/xonix/play.ts';
import { at } from './helpers.ts';

const RULES = { board: 'small', arcade: false, randomSeed: 1 };
const gameOn = (text, more = {}) => ({ ...newGame({ ...RULES, ...more }), ...readPosition(text) });
const after = (game, inputs) => inputs.split(' ').reduce(play, game);
const shown = (position) => drawPosition(position).replaceAll('\n', ' ');

test.each([
  ['open water', 'P#### #↘..# #...# #...# #####', 'P#### #...# #.↘.# #...# #####'],
  ['a floor', 'P#### #...# #...# #↘..# #####', 'P#### #...# #.↗.# #...# #####'],
  ['a side wall', 'P#### #..↘# #...# #...# #####', 'P#### #...# #.↙.# #...# #####'],
  ['an inside corner', 'P#### #...# #...# #..↘# #####', 'P#### #...# #.↖.# #...# #####'],
  ['an outside corner', 'P#### #...# #.↘.# #..## #####', 'P#### #↖..# #...# #..## #####'],
  ['a diagonal gap', 'P#### #...# #.↘## #.#.# #####', 'P#### #↖..# #..## #.#.# #####'],
  ['one side cell alone', 'P#### #...# #.↘## #...# #####', 'P#### #...# #..## #..↘# #####'],
  ['a channel', 'P#### ##### #.↘.# ##### #####', 'P#### ##### #.↗.# ##### #####'],
  ['a cell of its own', 'P## #↘# ###', 'P## #↖# ###'],
])('an enemy meets %s', (_, before, expected) => {
  const position = readPosition(before);
  expect(
    shown({ ...position, enemies: [moveEnemy(position.enemies[0], position.territory)] }),
  ).toBe(expected);
});

describe('a capture', () => {
  const areas = (game) => progressOf(game).claimed;
  test.each([
    ['Two regions', '######### ####....# ####....# ####..↗.# ####....# ####....# ###P#####'],
    [
      'Choose the smallest',
      '############# #..#....#...# #.↘#....#...# ####....#...# ####....#...# ####....#...# ####....#...# ########P####',
    ],
    [
      'A tie',
      '########### #..####...# #..####...# #..####.↙.# #..####...# #..####...# ###P#######',
    ],
    [
      'An enemy in every region',
      '######### #..#....# #↖.#....# #..#..↗.# #..#....# #..#....# ###P#####',
    ],
    [
      'A line that splits nothing',
      '######### #.......# #.......# #.....↗.# #.......# #####...# ####P####',
    ],
  ])('%s', (name, expected) => {
    const frozen = play(gameOn(LINES[name]), 'down');
    expect(frozen.phase).toBe('counting');
    expect(play(frozen, 'left')).toBe(frozen);
    expect(shown(play(frozen, 'capture'))).toBe(expected);
  });

  test('in the arcade takes every region with no enemy, with no freeze', () => {
    const game = play(gameOn(LINES['Choose the smallest'], { arcade: true }), 'down');
    expect([game.phase, areas(game)]).toEqual(['won', 66 - 4]);
  });

  test('needs two regions', () => {
    expect([chooseCapture([], []), chooseCapture([[at(1, 1)]], [])]).toEqual([null, null]);
  });

  test('wins at exactly three quarters', () => {
    const line = (enemyRoom) =>
      `P####### ${`#${'.'.repeat(enemyRoom)}${'#'.repeat(4 - enemyRoom)}p.# `} #↘####.# ########`;
    expect(after(gameOn(line(2)), 'down capture').phase).toBe('won');
    expect(after(gameOn(line(3)), 'down capture').phase).toBe('playing');
  });
});

describe('a loss', () => {
  test.each([
    ['caught', 'an enemy lands on the trail', '###### #↘+..# #.+..# #.p..# ######', 'wait wait'],
    ['caught', 'the player walks into an enemy', '#P#### #↘...# #....# ######', 'down'],
    [
      'cut',
      'an enemy slips between trail and trail',
      '###### #.+++# #↘+.+# #+.++# #p++.# ######',
      'wait wait',
    ],
    [
      'cut',
      'an enemy slips between trail and territory',
      '###### #↘p..# ##...# ######',
      'wait wait',
    ],
    ['crossed', 'the player turns back', '##P### #....# #....# #....# ######', 'down down up'],
    ['boxed-in', 'the tip is trapped', '###### #+++.# #+.+.# #+p+.# #+++.# ######', 'up'],
  ])('is "%s" when %s', (phase, _, board, inputs) => {
    const lost = after(gameOn(board), inputs);
    expect([lost.phase, lost.lives]).toEqual([phase, 0]);
    for (const input of ['down', 'wait', 'capture', 'continue'])
      expect(play(lost, input)).toBe(lost);
  });

  test('is not caused by passing one cell of trail', () => {
    expect(after(gameOn('###### #↘p..# #....# #....# ######'), 'wait wait').phase).toBe('playing');
  });

  test('in the arcade costs one of three lives, and the trail', () => {
    const game = after(
      gameOn('###P## #....# #....# #....# ######', { arcade: true }),
      'left down down up continue',
    );
    expect([game.lives, shown(game)]).toEqual([2, '###P## #....# #....# #....# ######']);
  });
});

test('a new game follows the board, the level and the seed', () => {
  expect(progressOf(newGame(RULES))).toEqual({ claimed: 0, needed: 231, interior: 308 });
  expect(progressOf(newGame({ ...RULES, board: 'large' }))).toEqual({
    claimed: 0,
    needed: 1035,
    interior: 1380,
  });
  expect(newGame(RULES).player).toEqual(at(0, 12));
  const distinct = (level) =>
    new Set(newGame(RULES, level).enemies.map(({ row, col }) => `${row},${col}`)).size;
  expect([1, 2, 10, 11].map(distinct)).toEqual([1, 2, 10, 10]);
  expect(newGame({ ...RULES, randomSeed: 2 }).enemies).not.toEqual(newGame(RULES).enemies);
  expect(() => play(newGame(RULES), 'jump')).toThrow('input must be one of "up",');
});

test.each([false, true])(
  'random play keeps enemies off the territory, which never shrinks (arcade: %s)',
  (arcade) => {
    const random = new Random(3);
    const fresh = (level) => newGame({ ...RULES, arcade, randomSeed: random.nextInt(1e6) }, level);
    let game = fresh(1);
    let way = 'down';
    let closed = 0;
    for (let tick = 0; tick < 20_000; tick++) {
      if (random.nextInt(8) === 0) way = WAYS[random.nextInt(4)];
      const input = game.phase === 'counting' ? 'capture' : isLoss(game.phase) ? 'continue' : way;
      const next = play(game, input);
      const shrank = game.territory.some((values, row) =>
        values.some((held, col) => held && !next.territory[row][col]),
      );
      if (shrank || next.enemies.some(({ row, col }) => next.territory[row][col]))
        expect.fail(`"${input}" turned\n${drawPosition(game)}\ninto\n${drawPosition(next)}`);
      if (next.territory !== game.territory) closed++;
      game = next.lives === 0 || next.phase === 'won' ? fresh(1 + random.nextInt(10)) : next;
    }
    expect(closed).toBeGreaterThan(100);
  },
);

test('a seed and inputs replay exactly, also by way of a snapshot, and leave the old state alone', () => {
  const inputs = 'left left down down left left up up capture right wait down down';
  const opening = newGame(RULES, 3);
  const before = structuredClone(opening);
  const viaSnapshots = inputs
    .split(' ')
    .reduce(
      (game, input) =>
        gameOf({ ...RULES, snapshot: JSON.parse(JSON.stringify(snapshotOf(play(game, input)))) }),
      opening,
    );
  expect(viaSnapshots).toEqual(after(opening, inputs));
  expect(opening).toEqual(before);
});

test('the player moves while exactly one arrow is held, and a quick tap is not lost', () => {
  const steering = new Steering();
  steering.press('up');
  steering.release('up');
  expect([steering.next(), steering.next()]).toEqual(['up', 'wait']);
  steering.press('left');
  expect([steering.next(), steering.next()]).toEqual(['left', 'left']);
  steering.press('down');
  expect(steering.next()).toBe('wait');
  steering.release('left');
  expect(steering.next()).toBe('down');
});

test.each([
  ['### #.# #.#', '(2, 1) is on the border, so it must be territory'],
  ['### #?# ###', 'row 1 has "?"'],
  ['### #. ###', 'row 1 has 2 cells, but row 0 has 3'],
])('the board %s is refused', (text, message) => {
  expect(() => readPosition(text)).toThrow(message);
});
