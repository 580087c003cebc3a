import { describe, expect, test } from 'vitest';
import { Random } from '#engine/index.ts';
import { shuffle } from '#engine/random/shuffle.ts';
import { traceOf } from './helpers.ts';

const draws = (amount, draw) => Array.from({ length: amount }, draw);

describe('Random', () => {
  test('gives the numbers of java.util.Random for seed 42', () => {
    const random = new Random(42);
    expect(draws(5, () => random.nextInt(10))).toEqual([0, 3, 8, 4, 0]);
    expect(new Random(42).nextDouble()).toBe(0.7275636800328681);
  });

  test('shuffles as Collections.shuffle does', () => {
    const list = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    new Random(42).shuffle(list);
    expect(list).toEqual([4, 6, 2, 1, 7, 9, 8, 5, 3, 0]);
  });

  test('shuffles three items into each order about equally often', () => {
    const random = new Random(1);
    const orders = Object.groupBy(
      draws(6000, () => {
        const list = ['a', 'b', 'c'];
        random.shuffle(list);
        return list.join('');
      }),
      String,
    );
    expect(Object.keys(orders)).toHaveLength(6);
    for (const { length } of Object.values(orders))
      expect(Math.abs(length - 1000)).toBeLessThan(100);
  });

  test('records one pick and one swap for each place but the first', () => {
    const trace = traceOf((tracer) => shuffle([1, 2, 3, 4], new Random(1), tracer));
    expect([trace.count('pick'), trace.count('swap')]).toEqual([3, 3]);
    expect(trace.event(0).value).toEqual({ list: [1, 2, 3, 4] });
  });

  test.each([1.5, NaN, 2 ** 53, '7'])('refuses the seed %s by name', (seed) => {
    expect(() => new Random(seed)).toThrow(/^seed must be a whole number from .* but it is /);
  });

  test.each([0, -1, 0.5, 2 ** 31])('refuses the bound %s by name', (bound) => {
    expect(() => new Random(1).nextInt(bound)).toThrow(
      `bound must be a whole number from 1 to 2147483647, but it is ${bound}`,
    );
  });
});
