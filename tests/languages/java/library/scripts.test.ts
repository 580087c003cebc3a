import { expect, test } from 'vitest';
import { digestOf, readRecorded, RECORD } from './recorded.ts';
import { allScripts } from './scripts.ts';

test('seeded runs of calls print what they print on a JDK', () => {
  const digests = allScripts().map(({ name, code, output }) => [name, digestOf(code, output)]);
  const advice = `If a table has changed, or to see the difference, put JDK 21 on the PATH and run ${RECORD}`;
  expect(Object.fromEntries(digests), advice).toEqual(readRecorded().scripts);
});
