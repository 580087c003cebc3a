import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

test('the linter names each API that one of the oldest browsers lacks', async () => {
  const code = `export function f(line: HTMLLIElement, list: readonly number[]): unknown {
    line.ariaCurrent = 'step';
    return [list.at(0), list.toSorted(), URL.canParse(''), new Highlight(), line.matches(':has(b)')];
  }`;
  const [{ messages }] = await new ESLint().lintText(code, {
    filePath: 'components/controls/words.ts',
  });
  const named = messages.map(({ message }) => message.split(' is missing from ')[0]);
  expect(named).toEqual(['ariaCurrent', 'toSorted', 'canParse', 'Highlight', ':has()']);
}, 120_000);
