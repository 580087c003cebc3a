import { expect, test } from 'vitest';
import { Random } from '#engine/index.ts';
import { LIMITS } from '#sandbox/limits.ts';
import { damaged, KNOTS, NESTINGS } from './damage.ts';
import { writtenSubjects } from './programs.ts';
import { expectToSurvive } from './survive.ts';

const SOUND = writtenSubjects().filter(({ name }) => !/^(refused|outside|library)/.test(name));

test.for(SOUND)('the $name programs, damaged', async ({ programs }) => {
  const random = new Random(1);
  const kinds = new Set();
  for (const { code, call } of programs) {
    for (let turn = 0; turn < 6; turn++) {
      const once = damaged(code, random);
      kinds.add((await expectToSurvive(turn < 5 ? once : damaged(`${once};`, random), call)).kind);
    }
    if (call) await expectToSurvive(code, damaged(call, random));
  }
  expect(kinds).toContain('refused');
  expect(kinds.size, 'Some of the damage should get past the compiler').toBeGreaterThan(1);
});

test.for(Object.keys(NESTINGS))('%s, as deep as the code has room for', async (name) => {
  for (let n = 4; NESTINGS[name](n).length <= LIMITS.codeCharacters; n *= 3)
    await expectToSurvive(NESTINGS[name](n));
});

test.for(KNOTS)('a knot: %s', (code) => expectToSurvive(code));

test.for(['', ' ', ';', '\0', '\ufeff', '// only this', 'class', 'int f('])(
  'next to nothing: %j',
  async (code) => expect((await expectToSurvive(code)).kind).toBe('refused'),
);
