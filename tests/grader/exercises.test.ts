// Finds every folder in content/exercises/ by itself.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkCode } from '#grader/check.ts';
import { allExercises, findExercise, readExercise } from '#site/exercises.ts';
import { sandbox } from './helpers.ts';

function check(code, { task: built }) {
  const task = JSON.parse(JSON.stringify(built));
  return checkCode(code, task, (tried, index) =>
    sandbox.run({ ...task, code: tried, inputs: task.cases[index].inputs }),
  );
}

const stages = readdirSync('content/stages').map((file) =>
  readFileSync(`content/stages/${file}`, 'utf8'),
);

describe.each(allExercises())('$id', (exercise) => {
  test('is set in one stage', () => {
    expect(stages.filter((text) => text.includes(`<Exercise id="${exercise.id}"`))).toHaveLength(1);
  });

  test('the solution passes, and the starter fails', async () => {
    expect(await check(exercise.solution, exercise)).toMatchObject({
      passed: true,
      ...(exercise.recursive && { recursed: true }),
    });
    expect(await check(exercise.starter, exercise)).toMatchObject({ passed: false });
  });

  test.each(exercise.task.mistakes)('a wrong answer is told: $advice', async ({ code, advice }) => {
    expect(await check(code, exercise)).toMatchObject({ passed: false, advice });
  });
});

test('there are at least 16, and eight of them are recursive', () => {
  expect(allExercises().length).toBeGreaterThanOrEqual(16);
  expect(allExercises().filter(({ recursive }) => recursive).length).toBeGreaterThanOrEqual(8);
});

describe('behaviour is judged, and not wording', () => {
  test('another right island passes', async () => {
    const exercise = findExercise('grow-write');
    const code = exercise.solution.replace(
      'listCandidates(ocean, island)',
      'listCandidates(ocean, island).reverse()',
    );
    expect(await check(code, exercise)).toMatchObject({ passed: true });
  });

  test('a loop passes, and is known not to be recursive', async () => {
    const code =
      'const cellsSouth = (o, r, c) => { let n = 0; while (isLand(o, r + n, c)) n++; return n }';
    expect(await check(code, findExercise('cells-to-shore'))).toMatchObject({
      passed: true,
      recursed: false,
    });
  });

  test('a class may copy its cells', async () => {
    const exercise = findExercise('island-method');
    expect(
      await check(
        exercise.solution.replace('this.cells = cells', 'this.cells = [...cells]'),
        exercise,
      ),
    ).toMatchObject({ passed: true });
  });

  test('a given name may be declared again', async () => {
    const exercise = findExercise('count-room');
    expect(await check(`const DR4 = [1, 0, 0, -1];\n${exercise.solution}`, exercise)).toMatchObject(
      { passed: true },
    );
  });

  test('a known mistake is recognised in other words, on its smallest board', async () => {
    const exercise = findExercise('count-room');
    const code = `function countRoom(o, r, c) {
      if (r < 0 || r >= o.length || o[r][c] !== 0) return 0;
      o[r][c] = 9;
      return [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => countRoom(o, r + a, c + b))).reduce((x, y) => x + y, 1);
    }`;
    const verdict = await check(code, exercise);
    expect(verdict.advice).toContain('A shared corner is not enough');
    expect(exercise.task.cases[verdict.case].inputs.ocean.flat()).toHaveLength(4);
  });

  test('saying true is not enough, and nor is changing the question', async () => {
    const exercise = findExercise('grow-write');
    expect((await check('const grow = () => true', exercise)).passed).toBe(false);
    expect(
      (
        await check(
          'function grow(ocean, island) { island.length = 0; ocean.length = 0; return true }',
          exercise,
        )
      ).passed,
    ).toBe(false);
  });
});

test('a folder with something missing is told what', () => {
  const plan = {
    title: 'T',
    call: 'f()',
    hints: ['h'],
    examples: [{ inputs: {}, expected: 1 }],
    hidden: [],
  };
  const files = { 'starter.js': '', 'solution.js': '' };
  expect(() => readExercise('x', { ...plan, judge: 'kind' }, files)).toThrow(
    'content/exercises/x/exercise.ts: judge must be one of "exact",',
  );
  expect(() => readExercise('x', plan, { 'starter.js': '' })).toThrow(
    'content/exercises/x: solution.js is missing',
  );
  expect(() => readExercise('x', plan, { ...files, 'wrong/a.js': 'f' })).toThrow(
    'wrong/a.js: begin it with a // comment',
  );
  expect(() => findExercise('nope')).toThrow(/no folder content\/exercises\/nope\/.*grow-write/);
});
