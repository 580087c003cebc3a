import { expect, test } from 'vitest';
import { widthOf } from '#components/code-player/text-width.ts';

test.each([
  ['', 0],
  ['fib(5) → 5', 10],
  ['反转("海")', 10],
  ['🌊', 2],
  ['❤️', 2],
  ['👍🏽', 2],
  ['👩‍👩‍👧', 2],
  ['🇳🇿', 2],
  ['e\u0301', 1],
])('"%s" takes %i columns', (text, columns) => {
  expect(widthOf(text, 12)).toBeCloseTo(widthOf('x'.repeat(columns), 12));
});

test('a column is about three fifths of the size', () => {
  expect(widthOf('x', 20)).toBeCloseTo(12, 0);
});
