import { expect, test } from 'vitest';
import * as engine from '#engine/index.ts';

const OCEAN = [[0, 1]];
const BLOCKED = [[false, true]];
const at = (row, col) => ({ row, col });
const random = new engine.Random(1);

test.each([
  ['makeOcean', [1000, 1000], 'rows must be a whole number from 1 to 100, but it is 1000'],
  ['makeOcean', [2.5, 2], 'rows must be a whole number from 1 to 100, but it is 2.5'],
  ['makeOcean', [2, '2'], 'cols must be a whole number from 1 to 100, but it is "2"'],
  ['listWaves', [at(0, 2), BLOCKED], 'seed.col must be a whole number from 0 to 1, but it is 2'],
  ['listWaves', [at(-1, 0), BLOCKED], 'seed.row must be a whole number from 0 to 0, but it is -1'],
  ['spread', [at(0, 1), BLOCKED], 'seed must be a cell that is not blocked'],
  ['spreadEverywhere', [OCEAN], 'blocked[0][0] must be one of true, false, but it is 0'],
  ['inBounds', [OCEAN, 0.5, 0], 'row must be a whole number, but it is 0.5'],
  ['isValidExpansion', [[[0], []], 0, 0], 'ocean[1] must have 1 cells like row 0, but it has 0'],
  ['listCandidates', [OCEAN, [at(0, 9)]], 'island[0].col must be a whole number from 0 to 1'],
  ['chooseCapture', [[], [[0, 0]]], 'enemies[0].row must be a whole number, but it is undefined'],
  ['wander', [at(0, 0), () => true, random, 2.5], 'target must be a whole number of 1 or more'],
  ['treasureMap', [3, 42], 'random must be made with new Random(seed), but it is 42'],
  ['walkDividers', [[], 1], 'ring.length must be a whole number of 1 or more, but it is 0'],
  ['fitDimension', [[{ ruler: 1, length: 4 }]], 'must be made with two or more rulers'],
])('%s names its bad argument (%#)', (name, args, message) => {
  expect(() => engine[name](...args)).toThrow(message);
});

test.each(Object.keys(engine).filter((name) => /^[a-z]/.test(name) && name !== 'record'))(
  '%s with no arguments says what it needs',
  (name) => {
    expect(() => engine[name]()).toThrow(/ must be .+, but it is undefined$/);
  },
);
