// Looks for gaps in an exercise's cases: mutants of its solution that pass, and yet are wrong.
import { expect, test } from 'vitest';
import { checkCode } from '#grader/check.ts';
import { faultOf } from '#grader/judges.ts';
import { answersOf, jobFor } from '#grader/trial.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { recordWith } from '#recording/recording.ts';
import { allExercises, randomInputs } from '#site/exercises.ts';
import { taskFor } from './helpers.ts';

async function answers(version, code, problems, steps) {
  return answersOf(await recordWith(runnerInNode, { ...jobFor(version, code, problems), steps }));
}

async function isRightOn(task, code, cases, steps) {
  const all = await answers(task, code, cases, steps);
  return all.length > 0 && cases.every((wanted, at) => !faultOf(task, wanted, all[at]));
}

export function testMutants(language, mutantsOf) {
  // Without random inputs, there is nothing to compare a mutant on.
  const exercises = allExercises().filter((exercise) => exercise.random && exercise[language]);

  test.each(exercises)(`$id: no mutant in ${language} passes that is wrong`, async (exercise) => {
    const task = await taskFor(exercise.id, language);
    const { solution } = exercise[language];
    const problems = randomInputs(exercise, 2, 200).map((inputs) => ({ inputs }));
    const right = await answers(task.versions.js, task.solution, problems, 5_000_000);
    const unseen = problems.map((problem, at) => ({ ...problem, expected: right[at].value }));
    expect(await isRightOn(task, solution, unseen, 5_000_000)).toBe(true);

    const [example] = task.cases;
    const plain = task.cases.filter(({ twisted }) => !twisted);
    const steps = plain.reduce((sum, item) => sum + item.steps, 0);
    const mutants = mutantsOf(solution, language);
    const gaps = [];
    for (const mutant of mutants) {
      // A whole check would go on to explain each failure, which takes far longer than finding it.
      if (!(await isRightOn(task, mutant, [example], 20 * example.steps + 500))) continue;
      if (!(await isRightOn(task, mutant, plain, 20 * steps))) continue;
      if (await isRightOn(task, mutant, unseen, 2_000_000)) continue;
      if ((await checkCode(runnerInNode, task, mutant)).passed) gaps.push(mutant);
    }
    expect(mutants.length).toBeGreaterThan(0);
    expect(gaps).toEqual([]);
  });
}
