// Finds every exercise by itself.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { growIsland, readPicture, Tracer } from '#engine/index.ts';
import { checkCode } from '#grader/check.ts';
import { faultOf } from '#grader/judges.ts';
import { standingAlone } from '#grader/languages.ts';
import { answersOf, jobFor } from '#grader/trial.ts';
import { written } from '#grader/words.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { recordWith } from '#sandbox/recording/recording.ts';
import { allExercises, findExercise, randomInputs, readExercise, taskOf } from '#site/exercises.ts';
import { exercisesIn } from '#site/stage-exercises.ts';
import { check, taskFor } from './helpers.ts';
import { mutantsOf } from './mutants.ts';

const stages = readdirSync('content/stages').map((file) =>
  readFileSync(`content/stages/${file}`, 'utf8'),
);

async function answers(task, code, problems, steps) {
  return answersOf(await recordWith(runnerInNode, { ...jobFor(task, code, problems), steps }));
}

async function isRightOn(task, code, cases, steps) {
  const all = await answers(task, code, cases, steps);
  return all.length > 0 && cases.every((wanted, at) => !faultOf(task, wanted, all[at]));
}

describe.each(allExercises())('$id', (exercise) => {
  const { id, js } = exercise;

  test('is set in one stage', () => {
    expect(stages.filter((text) => text.includes(`<Exercise id="${id}"`))).toHaveLength(1);
  });

  test('the solution passes, and the starter fails', async () => {
    expect(await check(id, js.solution)).toEqual({ passed: true });
    expect(await check(id, js.starter)).toMatchObject({ passed: false });
  });

  test('it stands alone in the workbench', async () => {
    const task = await taskFor(id);
    const [{ inputs, expected }] = task.cases;
    const { ending } = await recordWith(runnerInNode, {
      language: 'js',
      ...standingAlone(task, js.solution, inputs),
    });
    expect(ending.text).toBe(written(task, expected));
  });

  // Without random inputs, there is nothing to compare a mutant on.
  if (exercise.random)
    test('no mutant passes that is wrong on random inputs', async () => {
      const task = await taskFor(id);
      const problems = randomInputs(exercise, 2, 200).map((inputs) => ({ inputs }));
      const right = await answers(task, js.solution, problems, 5_000_000);
      const unseen = problems.map((problem, at) => ({ ...problem, expected: right[at].value }));
      const [example] = task.cases;
      const plain = task.cases.filter(({ twisted }) => !twisted);
      const steps = plain.reduce((sum, item) => sum + item.steps, 0);
      const gaps = [];
      for (const mutant of mutantsOf(js.solution)) {
        // A whole check would go on to explain each failure, which takes far longer than finding it.
        if (!(await isRightOn(task, mutant, [example], 20 * example.steps + 500))) continue;
        if (!(await isRightOn(task, mutant, plain, 20 * steps))) continue;
        if (await isRightOn(task, mutant, unseen, 2_000_000)) continue;
        if ((await checkCode(runnerInNode, task, mutant)).passed) gaps.push(mutant);
      }
      expect(gaps).toEqual([]);
    });
});

test('the answers to the tracing exercise are what happens, and none is in its starter', async () => {
  const trace = new Tracer();
  const options = { ocean: readPicture('... ... .#.'), seed: { row: 2, col: 1 }, target: 4 };
  const last = growIsland(options, trace).island.at(-1);
  const [calls, adds] = [trace.count('grow'), trace.count('add')];
  expect((await taskFor('grow-trace')).cases).toMatchObject([
    { expected: { calls, adds, lastRow: last.row, lastCol: last.col } },
  ]);
  expect(findExercise('grow-trace').js.starter).not.toMatch(/: \d/);
});

describe('an author', () => {
  const plan = {
    title: 'T',
    call: 'f(n)',
    js: { starter: '//', solution: 'const f = (n) => n.a.b;' },
    examples: [{ n: 1 }],
  };

  test.each([
    [{ judge: 'kind' }, 'x.ts: in "x", judge must be one of "exact",'],
    [{ js: { starter: '//' } }, 'js.solution is missing'],
    [{ helpers: ['isLnad'] }, /no helper "isLnad".*isLand/],
    [{ keeps: ['m'] }, 'keeps names "m", which is no input'],
    [{}, /x\.ts: in "x", the solution fails on its line 1 with .*n\.a is undefined.*\{"n":1\}/],
    [{ js: { starter: '//', solution: 'function f() {}' } }, 'the solution returns nothing'],
    [{ js: { starter: '//', solution: 'f = (n) => n' }, recursive: true }, 'no recursive call'],
  ])('who writes %j is told what is wrong', async (change, message) => {
    const build = async () => taskOf(readExercise('x', 'x.ts', { ...plan, ...change }));
    await expect(build()).rejects.toThrow(message);
  });

  test('is told the known exercises', () => {
    expect(() => findExercise('nope')).toThrow(/no file content\/exercises\/nope\.ts.*grow-write/);
  });

  test('can write one inside a stage', async () => {
    const fence = (part, code) => `\`\`\`js ${part}\n${code}\n\`\`\`\n\n`;
    const tag = (examples) =>
      `---\ntitle: A\n---\n\n<Exercise id="old" />\n\n<Exercise id="twice" title="Twice" call="twice(n)" examples={${examples}}>\n\nDouble it.\n\n${fence('starter', 'function twice(n) {}')}${fence('solution', 'const twice = (n) => 2 * n;')}</Exercise>`;
    const [[id, written], ...others] = exercisesIn('a.mdx', tag('[{ n: 4 }]'));
    expect(others).toEqual([]);
    expect(await taskOf(readExercise(id, 'a.mdx', written))).toMatchObject({
      cases: [{ expected: 8 }],
    });
    expect(() => exercisesIn('a.mdx', tag('CASES'))).toThrow('examples must be plain data');
  });
});
