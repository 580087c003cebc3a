// Every written and generated program, against the JDK's recorded answers.
import { describe, expect, test } from 'vitest';
import { describeAgreement, ourAnswer } from './agree.ts';
import { recordedFor } from './answers.ts';
import { GENERATED, LINES_EACH } from './expressions.ts';
import { BOOK, writtenSubjects } from './programs.ts';

[...writtenSubjects(), BOOK].forEach(describeAgreement);

test('at least 150 programs that the JDK runs must agree, and at least 40 that it refuses', () => {
  const answers = writtenSubjects().flatMap((subject) =>
    subject.programs.filter(({ outside, edge }) => !outside && !edge).map(recordedFor(subject)),
  );
  expect(answers.filter(({ output }) => output).length).toBeGreaterThanOrEqual(150);
  expect(answers.filter(({ refused }) => refused).length).toBeGreaterThanOrEqual(40);
});

describe('generated', () => {
  const recorded = recordedFor(GENERATED);
  for (const program of GENERATED.programs)
    test(program.name, async () => {
      const { output, ...ending } = await ourAnswer(program);
      expect(ending).toEqual({ value: '' });
      // Each answer beside its source, so that a failure shows the expression.
      const sources = program.code.split('\n').slice(-LINES_EACH - 1);
      const beside = (lines: string[]) => lines.map((line, at) => `${line} from ${sources[at]}`);
      expect(beside(output)).toEqual(beside(recorded(program).output));
    });
});
