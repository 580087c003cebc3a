import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeBrokenOcean } from '#engine/grid/ocean.ts';
import { drawPicture, findRegions, inBounds, makeOcean, readPicture } from '#engine/index.ts';
import { at, isConnected, picture, pittedOcean } from './helpers.ts';

describe('the ocean', () => {
  test('has separate rows, unlike the broken one', () => {
    const sound = makeOcean(2, 3);
    const broken = makeBrokenOcean(2, 3);
    sound[0][1] = broken[0][1] = 1;
    expect(drawPicture(sound)).toBe(picture('.#. ...'));
    expect(drawPicture(broken)).toBe(picture('.#. .#.'));
  });

  test('ends at each of its four sides', () => {
    const inside = ([row, col]) => inBounds(makeOcean(20, 30), row, col);
    expect(
      [
        [0, 0],
        [19, 29],
        [19, 0],
        [0, 29],
      ].every(inside),
    ).toBe(true);
    expect(
      [
        [-1, 0],
        [20, 0],
        [0, -1],
        [0, 30],
      ].some(inside),
    ).toBe(false);
  });
});

describe('a picture', () => {
  test('reads every symbol', () => {
    expect(readPicture('.~# xX.')).toEqual([
      [0, 0, 1],
      [-1, -1, 0],
    ]);
  });

  test('survives being drawn and read again', () => {
    fc.assert(
      fc.property(
        pittedOcean(),
        (ocean) => void expect(readPicture(drawPicture(ocean))).toEqual(ocean),
      ),
    );
  });

  test.each([
    ['  ', 'the map is empty'],
    ['... ..', 'row 1 of the map has 2 cells, but row 0 has 3'],
    ['.. .?', 'row 1 of the map has "?"'],
    ['.'.repeat(101), 'past the limit of 100×100'],
  ])('says what is wrong with %j', (text, message) => {
    expect(() => readPicture(text)).toThrow(message);
  });
});

describe('findRegions', () => {
  const blockedBy = (ocean) => ocean.map((row) => row.map((value) => value !== 0));

  test('joins by edges only, and answers in scan order', () => {
    expect(findRegions(blockedBy(readPicture('.#. #.. .##')))).toEqual([
      [at(0, 0)],
      [at(0, 2), at(1, 1), at(1, 2)],
      [at(2, 0)],
    ]);
  });

  test('parts the free cells into connected regions that do not join', () => {
    fc.assert(
      fc.property(pittedOcean(), (ocean) => {
        const regions = findRegions(blockedBy(ocean));
        expect(regions.flat()).toHaveLength(ocean.flat().filter((value) => value === 0).length);
        expect(regions.every(isConnected)).toBe(true);
        for (const [index, a] of regions.entries()) {
          for (const b of regions.slice(index + 1)) expect(isConnected([...a, ...b])).toBe(false);
        }
      }),
    );
  });

  test('refuses uneven rows', () => {
    expect(() => findRegions([[true], [true, false]])).toThrow('blocked[1] must have 1 cells');
  });
});
