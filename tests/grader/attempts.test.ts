import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outcomeOf, TRANSCRIPT_TIMEOUT, transcriptOf } from './transcript.ts';

const attempts = JSON.parse(readFileSync('tests/fixtures/attempts.json', 'utf8'));

test.each(attempts)('$exercise: $name', async (attempt) => {
  expect((await outcomeOf(attempt)).passed).toBe(attempt.expect === 'pass');
});

test('the advice is as in the transcript', { timeout: TRANSCRIPT_TIMEOUT }, async () => {
  await expect(await transcriptOf(attempts)).toMatchFileSnapshot('transcripts/attempts.txt');
});
