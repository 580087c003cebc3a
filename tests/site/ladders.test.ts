import { describe, expect, test } from 'vitest';
import { LADDERS } from '#content/ladders.ts';
import { runCase } from '#grader/check.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { LANGUAGES } from '#languages/registry.ts';
import { allExercises, findExercise } from '#site/exercises.ts';
import { listLadders } from '#site/ladder-list.ts';
import { exercisesIn } from '#site/stage-exercises.ts';
import { taskFor } from '../grader/helpers.ts';

describe('listing the ladders', () => {
  const exercises = ['a', 'b', 'c'].map((id) => ({ id, title: id.toUpperCase() }));
  const items = [
    { kind: 'figure', id: 'a' },
    { kind: 'exercise', id: 'b' },
  ];
  const stages = [{ number: '3b', title: 'Bottles', slug: 'bottles', items }];
  const plan = (rungs, more = {}) => ({ id: 'sums', title: 'Sums', about: '', rungs, ...more });
  const list = (...plans) => listLadders(plans, exercises, stages);

  test('keeps the order of the rungs, and puts any other exercise under More', () => {
    const stage = { number: '3b', title: 'Bottles', address: '/stages/bottles/' };
    const [sums, more] = list(plan({ b: 'trace', a: 'new' }, { stage: 'bottles' }));
    expect(sums.stage).toEqual(stage);
    expect(sums.rungs).toEqual([
      { id: 'b', title: 'B', address: '/practice/b/', kind: 'trace', stage },
      { id: 'a', title: 'A', address: '/practice/a/', kind: 'new' },
    ]);
    expect(more).toMatchObject({ title: 'More', rungs: [{ id: 'c' }] });
    expect(list(plan({ a: 'gap', b: 'fix', c: 'new' }))).toHaveLength(1);
  });

  test.each([
    [[plan({ d: 'new' })], 'the ladder "sums" names "d", but there is no content/exercises/d.ts'],
    [[plan({ a: 'new' }), plan({ a: 'fix' }, { id: 'two' })], '"a", which is on an earlier ladder'],
    [[plan({ a: 'new' }, { stage: 'jars' })], 'names the stage "jars". Use one of: bottles'],
    [[plan({ a: 'new' }), plan({ b: 'new' })], 'the id "sums" is taken'],
  ])('refuses an unsound plan: %#', (plans, message) => {
    expect(() => list(...plans)).toThrow(message);
  });

  test('refuses an exercise that would take the drills’ address', () => {
    const drills = { id: 'drills', title: 'Drills', file: 'content/exercises/drills.ts' };
    expect(() => listLadders([], [drills], [])).toThrow('drills.ts: /practice/drills/ is taken');
  });
});

test('an exercise that is written in a stage keeps its task outside it', () => {
  const [[, { task }]] = exercisesIn(
    'a.mdx',
    [
      '<Exercise id="a" call="a()">',
      'Count **every** <Term>cell</Term> of `ocean`<Only in="java">, an `int[][]`</Only>.',
      '```js starter\nfunction a() {}\n```',
      'See [stage 1](/stages/seed/).',
      '</Exercise>',
    ].join('\n\n'),
  );
  expect(task).toBe(
    'Count **every** cell of `ocean`<Only in="java">, an `int[][]`</Only>. See stage 1.',
  );
});

describe('the book’s practice', () => {
  const inAllLanguages = allExercises().filter((exercise) =>
    LANGUAGES.every((language) => exercise[language]),
  );

  test('has 60 exercises in three languages, of which 45 must be solved by recursion', () => {
    expect(inAllLanguages.length).toBeGreaterThanOrEqual(60);
    // The build refuses a `recursive` exercise whose solution makes no recursive call.
    expect(inAllLanguages.filter(({ recursive }) => recursive).length).toBeGreaterThanOrEqual(45);
  });

  /** Whether, on some case, a call of the solution makes more than one recursive call. */
  async function triesAgain({ id, js }) {
    const task = await taskFor(id);
    for (const index of task.cases.keys()) {
      const { replay } = await runCase(runnerInNode, task, js.solution, index);
      const { trace } = replay;
      const choices = (call) =>
        trace
          .children(call)
          .filter((child) => replay.patterns.recursive.has(replay.functionIndexOf(child)));
      for (let at = 0; at < trace.callCount; at++)
        if (choices(trace.call(at)).length > 1) return true;
    }
    return false;
  }

  test('has ten different searches, in which a call comes back to try another choice', async () => {
    const searches = LADDERS.filter(({ id }) => ['choices', 'boards'].includes(id))
      .flatMap(({ rungs }) => Object.keys(rungs).filter((id) => rungs[id] !== 'trace'))
      .map(findExercise);
    for (const search of searches) expect(await triesAgain(search), search.id).toBe(true);
    expect(await triesAgain(findExercise('digit-sum'))).toBe(false);
    expect(new Set(searches.map(({ call }) => call.split('(')[0])).size).toBeGreaterThanOrEqual(10);
  }, 120_000);

  test('lets help fade along each ladder that a stage teaches', () => {
    const kinds = ['trace', 'order', 'gap', 'fix', 'write', 'new'];
    for (const { rungs } of LADDERS.filter(({ stage }) => stage)) {
      const places = Object.values(rungs).map((kind) => kinds.indexOf(kind));
      expect(places).toEqual(places.toSorted());
      for (const [id, kind] of Object.entries(rungs))
        expect(findExercise(id).judge === 'secret', id).toBe(kind === 'trace');
    }
  });
});
