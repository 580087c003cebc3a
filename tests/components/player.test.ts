import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Timeline } from '#components/player/timeline.ts';
import { callsUnder, FOLD_LIMITS } from '#components/player/tree-calls.ts';
import { foldTree } from '#components/player/tree/fold.ts';
import { stopsPerSecond } from '#components/player/use-playback.ts';
import { judge } from '#components/question/judge.ts';
import { resolveQuestion } from '#components/question/trace-question.ts';
import Growth from '#components/widgets/growth/growth/Growth.tsx';
import ShoreWalk from '#components/widgets/growth/shore-walk/ShoreWalk.tsx';
import Shuffle from '#components/widgets/growth/shuffle/Shuffle.tsx';
import { traceOf } from '../engine/helpers.ts';

const GROW = Growth.definition;
const SHORE = ShoreWalk.definition;
const growth = (rows, cols, target, shuffled = false) => ({
  rows,
  cols,
  target,
  shuffled,
  seedCell: [0, 0],
  randomSeed: 1,
});
const run = (program, settings) => traceOf((tracer) => program.run(settings, tracer));
const pond = run(GROW, growth(2, 2, 5));
const huge = run(GROW, growth(3, 4, 13));

describe('the timeline', () => {
  test('steps out to the return, and from there to the caller’s', () => {
    const timeline = new Timeline(pond, null);
    const inner = pond.call(2);
    expect(timeline.out(inner.start)).toBe(inner.end);
    expect(timeline.out(inner.end)).toBe(pond.call(inner.parent).end);
    expect(timeline.out(pond.call(0).end)).toBeNull();
  });

  test('at the pace of cells stops at each change, and at both ends', () => {
    const timeline = new Timeline(pond, ['add', 'backtrack']);
    expect(timeline.lastPosition).toBe(21);
    expect([timeline.stepAt(0), timeline.stepAt(99)]).toEqual([0, pond.length - 1]);
    const add = timeline.stepAt(1);
    expect([timeline.back(add + 1), timeline.back(add), timeline.forward(add + 1)]).toEqual([
      add,
      0,
      timeline.stepAt(2),
    ]);
  });

  test('keeps back what lies beyond a pause', () => {
    const timeline = new Timeline(pond, null, 10, 'backtrack');
    expect([timeline.forward(10), timeline.out(10), timeline.nextLandmark(0)]).toEqual([
      10,
      null,
      null,
    ]);
  });

  test('marks every backtrack of a short run, and a sample of a long one', () => {
    expect(new Timeline(pond, null, undefined, 'backtrack').landmarks(150)).toHaveLength(10);
    expect(
      new Timeline(huge, null, undefined, 'backtrack').landmarks(150).length,
    ).toBeLessThanOrEqual(151);
  });

  test('plays faster at each speed, and any run within 20 seconds at the top', () => {
    const rates = Array.from({ length: 10 }, (_, index) => stopsPerSecond(index + 1, huge.length));
    expect([...new Set(rates)]).toEqual(rates.toSorted((a, b) => a - b));
    expect(huge.length / rates[9]).toBeCloseTo(20);
  });
});

describe('the folded tree', () => {
  const nodes = (node) => [node, ...node.children.flatMap(nodes)];
  function rootAt(trace, step) {
    const path = trace.stackAt(step);
    return foldTree(callsUnder(trace, path[0]), path, FOLD_LIMITS).roots[0];
  }

  test('is the whole tree at every step of a small run', () => {
    for (let step = 1; step < pond.length - 1; step++) {
      expect(nodes(rootAt(pond, step))).toHaveLength(11);
    }
  });

  test.each([
    ['wide', huge],
    ['deep', run(GROW, growth(20, 30, 300))],
  ])('of a %s run is small, holds the current call, and accounts for every call', (_, trace) => {
    fc.assert(
      fc.property(fc.nat(trace.callCount - 1), (id) => {
        const root = rootAt(trace, trace.call(id).start);
        const all = nodes(root);
        expect(all.length).toBeLessThan(130);
        expect(all.map(({ call }) => call.id)).toContain(id);
        expect(all.every(({ call }) => call.depth - root.call.depth < FOLD_LIMITS.levels)).toBe(
          true,
        );
        expect(all.reduce((sum, { folded }) => sum + 1 + folded, 0)).toBe(root.call.size);
      }),
    );
  });
});

test.each([
  ['a doomed grow', GROW, growth(2, 2, 5, true)],
  ['a grow', GROW, growth(5, 5, 12, true)],
  ['a grow of one cell', GROW, growth(1, 1, 1)],
  ['cellsToShore', SHORE, { map: '##.', from: [0, 0], baseCase: true }],
  ['a runaway', SHORE, { map: '##.', from: [0, 0], baseCase: false }],
  ['a shuffle', Shuffle.definition, { length: 5, randomSeed: 1 }],
])('every step of %s has a whole sentence', (_, program, settings) => {
  const trace = run(program, settings);
  for (let step = 0; step < trace.length; step++) {
    const sentence = program.narrate({
      settings,
      trace,
      event: trace.event(step),
      stack: trace.stackAt(step),
      pace: 'lines',
    });
    expect(sentence).toMatch(/[.?]$/);
    expect(sentence).not.toMatch(/undefined|NaN|null|\[object/);
  }
});

describe('a question about a run', () => {
  const words = { why: 'Because.', hint: 'Look.', wrong: [{ answer: [1, 0], why: 'Second.' }] };

  test('takes its answer from the engine, and explains each wrong one', () => {
    const { quiz } = resolveQuestion({ after: 'list', nth: 1, ask: 'cell', ...words }, pond);
    const verdicts = [
      [0, 1],
      [1, 0],
      [1, 1],
    ].map((cell) => judge(quiz, cell).text);
    expect(verdicts).toEqual([
      '**Right.** Because.',
      '**Not (1, 0).** Second.',
      '**Not (1, 1).** Look.',
    ]);
  });

  test.each([
    [{ after: 'list', nth: 99, ask: 'cell', ...words }, 'the run has 11 of them'],
    [
      { after: 'list', nth: 2, ask: 'cell', ...words },
      '(1, 0) is listed under wrong, but it is the answer',
    ],
    [
      { after: 'stuck', nth: 1, ask: 'line', choices: [{ line: 'check' }] },
      'the next line is "backtrack", and no choice has that line',
    ],
  ])('refuses an author’s mistake (%#)', (plan, message) => {
    expect(() => resolveQuestion(plan, pond)).toThrow(message);
  });
});
