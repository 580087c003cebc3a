// Makes an exercise in which the code is correct, and the reader predicts what it does.
import { nameIn, type Language } from '#languages/registry.ts';
import type { ExercisePlan } from '#site/exercise-plan.ts';

type Question = [answer: number | string, asks: string];
type Line = (name: string, value: string | null, question: Question) => string;

const FORMS: Record<Language, [opening: string, line: Line, closing: string]> = {
  js: [
    'const prediction = {',
    (name, value, [, asks]) => `  // ${asks}\n  ${name}: ${value ?? 'null'},`,
    '};',
  ],
  python: [
    'prediction = {',
    (name, value, [, asks]) => `    # ${asks}\n    "${name}": ${value ?? 'None'},`,
    '}',
  ],
  java: [
    'static class Prediction {',
    (name, value, [answer, asks]) =>
      `    // ${asks}\n    ${typeof answer === 'string' ? 'String' : 'Integer'} ${name} = ${value ?? 'null'};`,
    '}',
  ],
};

export function tracing(
  questions: Record<string, Question>,
  code: Record<Language, string>,
): Pick<ExercisePlan, Language | 'result' | 'judge'> {
  function written(language: Language, isAnswered: boolean): string {
    const [opening, line, closing] = FORMS[language];
    const lines = Object.entries(questions).map(([name, question]) =>
      line(nameIn(language, name), isAnswered ? JSON.stringify(question[0]) : null, question),
    );
    return [opening, ...lines, closing, code[language]].join('\n');
  }
  const version = (language: Language): ExercisePlan['js'] => ({
    starter: written(language, false),
    solution: written(language, true),
  });
  return {
    js: version('js'),
    python: version('python'),
    java: { ...version('java'), result: 'new Prediction()' },
    result: 'prediction',
    judge: 'secret',
  };
}
