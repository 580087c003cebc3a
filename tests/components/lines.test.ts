import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, codeOf } from '#components/exercise/lines/arrangement.ts';
import { LANGUAGES } from '#languages/registry.ts';
import { allExercises } from '#site/exercises.ts';
import { shuffledLines } from '#site/shuffled-lines.ts';

const linesOf = (...texts) => texts.map((text) => [[text, '']]);

test('blank lines and comments are not shuffled, and one line is nothing to order', () => {
  expect(shuffledLines('def f():\n    # Easy.\n\n    return 1  # One.\n')).toEqual([3, 0]);
  expect(shuffledLines('// Easy.\nconst f = () => 1;\n')).toEqual([]);
});

test('shuffled lines are all there, and never in order, even when some are alike', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('  a;', '  b;', '  }', '}'), { minLength: 1 }), (body) => {
      const texts = ['f() {', ...body];
      const order = shuffledLines(texts.join('\n'));
      expect(order.toSorted((a, b) => a - b)).toEqual([...texts.keys()]);
      expect(order.map((place) => texts[place])).not.toEqual(texts);
    }),
  );
});

test('every solution in the book can be shuffled, with few lines left beside their neighbours', () => {
  for (const exercise of allExercises())
    for (const language of LANGUAGES.filter((each) => exercise[each])) {
      const order = shuffledLines(exercise[language].solution);
      const kept = order.filter((place, at) => order[at + 1] === place + 1);
      expect(kept.length, `${exercise.id} in ${language}`).toBeLessThan(order.length / 4);
    }
});

test('a draft takes each line from the pile once, and leaves out what the solution has not', () => {
  const lines = linesOf('}', '  }', 'f() {', '  }');
  const { placed, pile } = arrange(lines, 'f() {\n  }\n  old();\nf() {\n');
  expect(codeOf(placed)).toBe('f() {\n  }\n');
  expect(codeOf(pile)).toBe('}\n  }\n');
});
