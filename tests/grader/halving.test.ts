// Where a task says to halve, right answers are not enough.
import { expect, test } from 'vitest';
import { LANGUAGES } from '#languages/registry.ts';
import { check, solutionOf } from './helpers.ts';

const TOO_SLOW = /^The answers are right, but `.*` took [\d,]+ steps, and halving can do it in/;

async function checkEdited(id, language, from, to) {
  expect(solutionOf(id, language)).toMatch(from);
  return check(id, solutionOf(id, language).replace(from, to), language);
}

test.each(
  LANGUAGES.flatMap((language) => [
    ['first-deep-enough', language, 'low'],
    ['find-depth', language, 'low'],
    ['whole-root', language, 'low + 1'],
    ['whole-root', language, 'high'],
  ]),
)('%s in %s fails if its middle is %s', async (id, language, mid) => {
  const { advice } = await checkEdited(id, language, /(?<=mid = )[^;\n]*/, mid);
  expect(advice.text).toMatch(TOO_SLOW);
});

test('a search that overflows the stack one item at a time is asked about halving', async () => {
  const { advice } = await checkEdited('first-deep-enough', 'js', /(?<=mid = )[^;]*/, 'high');
  expect(advice.text).toMatch(/stack overflow.*Does each call halve its problem\?/);
});

test.each(LANGUAGES)('a power in %s fails if it works out its half twice', async (language) => {
  const [, call] = /half = ([^;\n]*)/.exec(solutionOf('fast-power', language));
  const { advice } = await checkEdited('fast-power', language, /half \* half/, `half * ${call}`);
  expect(advice.text).toMatch(TOO_SLOW);
});

test('a search fails if it halves only until it finds an equal depth', async () => {
  const walkBack = `if (depths[mid] === wanted) {
    let first = mid;
    while (depths[first - 1] === wanted) first--;
    return first;
  }
  $&`;
  const { advice } = await checkEdited('first-deep-enough', 'js', /if \(depths\[mid\]/, walkBack);
  expect(advice.text).toMatch(TOO_SLOW);
});

test('a long-winded power passes, although it halves only at every other call', async () => {
  const code = `
def times(a, b):
    product = a * b
    product = product % 1000
    return product

def lock_code(base, exponent):
    print(base, exponent)
    if exponent == 0:
        answer = 1
    elif exponent == 1:
        answer = base
    elif exponent % 2 == 1:
        rest = lock_code(base, exponent - 1)
        answer = times(base, rest)
    else:
        half = lock_code(base, exponent // 2)
        answer = times(half, half)
    print(answer)
    return answer
`;
  expect(await check('fast-power', code, 'python')).toEqual({ passed: true });
});
