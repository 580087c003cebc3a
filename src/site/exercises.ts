// Finds and checks the folders in content/exercises/. This runs at build time only.
import * as v from 'valibot';
import { JUDGES } from '#grader/judges.ts';
import type { Case, Task } from '#grader/protocol.ts';
import { check, flag, listOf, oneOf, text } from '#state/fields.ts';

/** What a folder's exercise.ts exports. */
export interface ExercisePlan extends Pick<Task, 'prepare' | 'call' | 'result'> {
  title: string;
  hints: string[];
  /** The reader sees these, and can run them. */
  examples: Case[];
  hidden: Case[];
  judge?: Task['judge'];
  mayChange?: boolean;
  /** A pass with no recursion still counts, and is told that it has missed the point. */
  recursive?: boolean;
}

const CASE = v.strictObject({
  inputs: v.record(v.string(), v.unknown()),
  expected: v.unknown(),
  expectedOcean: v.optional(v.unknown()),
});

const PLAN = v.strictObject({
  title: text(),
  prepare: v.optional(text()),
  call: text(),
  result: v.optional(text()),
  hints: v.pipe(listOf(text()), v.nonEmpty('must hold a hint')),
  examples: v.pipe(listOf(CASE), v.nonEmpty('must hold a case')),
  hidden: listOf(CASE),
  judge: v.optional(oneOf(...(Object.keys(JUDGES) as Task['judge'][])), 'exact'),
  mayChange: v.optional(flag(), false),
  recursive: v.optional(flag(), false),
});

export interface Exercise extends Pick<ExercisePlan, 'title' | 'hints' | 'examples'> {
  id: string;
  recursive: boolean;
  starter: string;
  solution: string;
  task: Task;
}

const ADVICE = /^(?:\/\/ .*\n)+/;

/** `files` holds the text of each .js file, by its path within the folder. */
export function readExercise(id: string, plan: unknown, files: Record<string, string>): Exercise {
  const folder = `content/exercises/${id}`;
  const checked = check(PLAN, plan);
  if ('problem' in checked) throw new Error(`${folder}/exercise.ts: ${checked.problem}.`);
  const { title, hints, examples, hidden, recursive, ...rules } = checked.value;
  const [starter, solution] = ['starter.js', 'solution.js'].map((name) => {
    if (files[name] === undefined) throw new Error(`${folder}: ${name} is missing. Add it.`);
    return files[name];
  }) as [string, string];
  const mistakes = Object.entries(files)
    .filter(([name]) => name.startsWith('wrong/'))
    .map(([name, code]) => {
      const comment = ADVICE.exec(code)?.[0];
      if (!comment)
        throw new Error(`${folder}/${name}: begin it with a // comment that holds its advice.`);
      return { code: code.slice(comment.length), advice: comment.replace(/\s*\/\/ /g, ' ').trim() };
    });
  const task = {
    ...rules,
    given: files['given.js'] ?? '',
    cases: [...examples, ...hidden] as Case[],
    mistakes,
  };
  return { id, title, hints, examples: examples as Case[], recursive, starter, solution, task };
}

const PLANS = import.meta.glob<unknown>('../../content/exercises/*/exercise.ts', {
  import: 'default',
  eager: true,
});
const CODE = import.meta.glob<string>('../../content/exercises/*/**/*.js', {
  query: '?raw',
  import: 'default',
  eager: true,
});

let everyExercise: Exercise[] | undefined;

export function allExercises(): Exercise[] {
  everyExercise ??= Object.entries(PLANS).map(([path, plan]) => {
    const folder = path.slice(0, -'exercise.ts'.length);
    const files = Object.entries(CODE)
      .filter(([file]) => file.startsWith(folder))
      .map(([file, code]): [string, string] => [
        file.slice(folder.length),
        code.replaceAll('\r\n', '\n'),
      ]);
    return readExercise(folder.split('/').at(-2)!, plan, Object.fromEntries(files));
  });
  return everyExercise;
}

export function findExercise(id: string): Exercise {
  const exercises = allExercises();
  const found = exercises.find((exercise) => exercise.id === id);
  if (found) return found;
  throw new Error(
    `there is no folder content/exercises/${id}/ with an exercise.ts. The known ones are: ${exercises.map((exercise) => exercise.id).join(', ')}`,
  );
}
