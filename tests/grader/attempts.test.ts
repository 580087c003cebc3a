import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from './helpers.ts';

const attempts = JSON.parse(readFileSync('tests/fixtures/attempts.json', 'utf8'));

test.each(attempts)('$exercise: $name', async ({ exercise, code, untrueAdvice, ...attempt }) => {
  const { passed, advice } = await check(exercise, code);
  expect(passed).toBe(attempt.expect === 'pass');
  if (untrueAdvice && advice) expect(advice.text).not.toContain(untrueAdvice);
});
