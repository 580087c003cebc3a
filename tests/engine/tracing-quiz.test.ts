import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeQuiz } from '#engine/experiments/tracing-quiz.ts';
import { Random } from '#engine/index.ts';
import { anySeed } from './helpers.ts';

test('every random seed gives six short questions, whose keys hold together', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      const [shore, growth, doomed, room, sandbar, waves] = makeQuiz(new Random(seed));
      const balance = ({ lines }) =>
        lines.reduce((sum, line) => sum + (line.startsWith('ADD') ? 1 : -1), 0);
      expect(shore.lines.map((line) => Number(line.at(-1)))).toEqual([...shore.lines.keys()]);
      expect(growth.numbers).toHaveLength(7);
      expect([balance(doomed), balance(sandbar)]).toEqual([0, 4]);
      expect(room.numbers[0]).toEqual([room.start, room.numbers.length]);
      expect(waves.numbers[0]).toEqual([waves.start, 0]);
    }),
    { numRuns: 30 },
  );
});
