import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { noLanguageId } from '../../scripts/language-id-rule.ts';
import { plainDeclarations } from '../../scripts/plain-declarations-rule.ts';

const faultsIn = (rule, code, file = 'src/grader/a.js') =>
  new Linter().verify(
    code,
    { plugins: { book: { rules: { rule } } }, rules: { 'book/rule': 'error' } },
    file,
  ).length;

test.each([
  ["language === 'java'", 'src/grader/a.js', 1],
  ['({ python: 1, [js]: versions.js })', 'components/a.js', 2],
  ["language === 'java'", 'src/languages/java/a.js', 0],
  ['language === `python`', 'src/languages/java/a.js', 1],
])('%s in %s names another language %i times', (code, file, faults) =>
  expect(faultsIn(noLanguageId, code, file)).toBe(faults),
);

test.each([
  ['const [a, b] = [1, 2];', 1],
  ['[this.a, this.b] = [a, b];', 1],
  ['[row[i], row[j]] = [row[j], row[i]];', 0],
  ['[a, b] = [b, a + b];', 0],
  ['const [first, ...rest] = [...list, 1];', 0],
])('%s packs %i declarations', (code, faults) =>
  expect(faultsIn(plainDeclarations, code)).toBe(faults),
);
