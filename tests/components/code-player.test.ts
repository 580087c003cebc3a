import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { layOutData } from '#components/code-player/data/blocks.ts';
import { highlightsOf } from '#components/code-player/data/highlights.ts';
import { filledLine } from '#components/code-player/filled-line.ts';
import { labelsOf } from '#components/code-player/labels.ts';
import { narrate } from '#components/code-player/narrate.ts';
import { nextQuestion } from '#components/code-player/quiz.ts';
import { CallTree, FOLD_LIMITS } from '#components/code-player/tree/call-tree.ts';
import { resultText } from '#components/code-player/calls.ts';
import { Snapshot } from '#components/code-player/values.ts';
import { Timeline } from '#components/player/timeline.ts';
import { foldTree } from '#components/player/tree/fold.ts';
import { recordExamples } from '#components/workbench/record-examples.ts';
import { EXAMPLES } from '#content/examples/examples.ts';
import { FIB, replayOf } from '../sandbox/helpers.ts';

function at(replay, step) {
  const data = new Snapshot(replay, step);
  const stack = replay.trace.stackAt(step);
  const layout = layOutData(data, stack);
  return {
    layout,
    blocks: layout.blocks.map(({ name, shape }) => `${name} ${shape}`),
    sentence: () => narrate(data, layout, stack, replay.lastStep),
    highlights: (index) =>
      highlightsOf(layout.blocks[index], data, layout, stack, replay.changesOf(step), []),
  };
}
const MEMOIZED = `function memoize(f) {
  const cache = {};
  return (n) => (cache[n] ??= f(n));
}
const fib = memoize((n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)));`;
const atEnd = async (code) => {
  const replay = await replayOf(code);
  return at(replay, replay.lastStep);
};
const example = (file) =>
  replayOf(
    readFileSync(`content/examples/${file}.js`, 'utf8'),
    EXAMPLES.find((one) => one.file === file).call,
  );
const steps = (replay) => Array.from({ length: replay.lastStep + 1 }, (_, step) => step);

describe('the data pane', () => {
  test.each([
    ['const a = [1], b = a;', ['a list']],
    ['const a = [1], b = [1];', ['a list', 'b list']],
    ['const g = [[0, 0, 0], [0, 1, 0], [0, 0, 0]];', ['g grid']],
    ['const g = Array(3).fill([0, 0, 0]);', ['g list', 'g[0] list']],
    ['const cells = [{ row: 0, col: 1 }], cell = cells[0];', ['cells list']],
    ['const s = new Set([1]), m = new Map([[1, s]]), o = { n: 1 };', ['m map', 'o record']],
    ['const ring = { n: 1, next: { n: 2 } }; ring.next.next = ring;', ['ring linked']],
    ['const t = { name: "a", kids: [{ name: "b", kids: [] }] }, kid = t.kids[0];', ['t linked']],
    ['const a = []; a.push(a);', ['a list']],
  ])('draws each object of %j once, by its shape', async (code, blocks) => {
    expect((await atEnd(code)).blocks).toEqual(blocks);
  });

  test('stands index variables on a list, and shades their range', async () => {
    const replay = await example('binary-search');
    const { markers, range } = at(
      replay,
      replay.findLine(4, replay.trace.call(1).start, 1),
    ).highlights(0);
    expect(markers.map(({ name, index }) => `${name}=${index}`)).toEqual([
      'mid=6',
      'low=5',
      'high=8',
    ]);
    expect(range).toEqual([5, 8]);
  });

  test('lights a change to a grid, and shows its undoing as a backtrack', async () => {
    const replay = await example('queens');
    const [placed, lifted] = [5, 7].map((line) => at(replay, replay.findLine(line, 0, 1)));
    expect(placed.highlights(0)).toMatchObject({ changed: new Set(['0 0']), undoing: false });
    expect(lifted.highlights(0)).toMatchObject({ changed: new Set(['1 2']), undoing: true });
    expect(lifted.sentence()).toBe(
      '**Backtrack.** On line 7, `board[1][2]` is now `"."`. That undoes what this call did before.',
    );
  });
});

test('a waiting call shows its own line, with the finished calls filled in', async () => {
  const replay = await example('routes');
  const second = replay.trace.children(replay.trace.call(0))[1];
  const line = filledLine(replay, second.start - 1, second);
  expect(line.map(({ text }) => text).join('')).toBe('found = 2 + routes(sea, 0, 1, [(0, 0)])');
  expect([
    replay.callerLine(replay.trace.call(1)),
    replay.callerLine(second),
    replay.callerLine(replay.trace.call(0)),
  ]).toEqual([7, 8, 0]);
});

test('a call through a callback is filled in with its own value, not the callback’s', async () => {
  const replay = await replayOf(
    'const one = () => 1;\nfunction f() {\n  return [5, 6].map((n) => n + 1).length + one();\n}',
    'f()',
  );
  const last = replay.trace.call(3);
  expect(
    filledLine(replay, last.start - 1, last)
      .map(({ text }) => text)
      .join(''),
  ).toBe('return [6, 7].length + one()');
});

test.each([
  ['const f = ({ n }) => n && f({ n: n - 1 });', 'f({ n: 1 })', '`f({n: 1})` calls `f({n: 0})`'],
  [
    'const f = ([h, ...t], sum = 0) => (h ? f(t, sum + h) : sum);',
    'f([1, 2])',
    '`f([1, 2], 0)` calls `f([2], 1)`',
  ],
  ['const f = (...all) => all.length && f(...all.slice(1));', 'f(7, 8)', '`f(8)` calls `f()`'],
  ['function m() { return arguments[0] ? m(0) : 0; }', 'm(1)', '`m(1)` calls `m(0)`, and waits.\n'],
  [MEMOIZED, 'fib(2)', '`memoize’s function(2)` calls `fib(2)`'],
  [MEMOIZED, 'fib(2)', '`cache[1]` is now `1`'],
  ['for (var i = 0; i < 2; i++) {\n}', '', '`i` is now `0` and `i < 2` is **true**'],
  ['for (let i = 0; i < 2; i++) [i];', '', '`i` is now `2` and `i < 2` is **false**'],
  ['let n = 1;\nif (n) n;', '', '`n` counts as **true**'],
  [
    'const cur = [2], out = [cur];\nconst f = (mine) => mine.pop();',
    'f(cur)',
    '`2` leaves `mine` (`mine` is `out[0]`)',
  ],
])('%s is narrated as it was written (%#)', async (code, call, sentence) => {
  const replay = await replayOf(code, call);
  expect(
    steps(replay)
      .map((step) => at(replay, step).sentence())
      .join('\n'),
  ).toContain(sentence);
});

test('a run of a void method ends with no word of a result', async () => {
  const replay = await replayOf('static void rest() {}', 'rest()', { language: 'java' });
  expect(at(replay, replay.lastStep).sentence()).toBe('The run is over.');
});

test('the quiz does not take a generator’s waking for a new call', async () => {
  const replay = await replayOf(
    'function* count(n) {\n  if (n === 0) return;\n  yield n;\n  yield* count(n - 1);\n}',
    '[...count(2)]',
  );
  const { choices, right } = nextQuestion(replay, 1, 1);
  expect(choices[right]).toBe('count(1)');
});

test('Step over passes a whole call', async () => {
  const { trace } = await replayOf(FIB, 'fib(3)');
  const { start, end } = trace.call(1);
  const timeline = new Timeline(trace, null);
  expect([timeline.over(start - 1), timeline.over(start)]).toEqual([end + 1, start + 1]);
});

describe('the tree', () => {
  const nodes = (node) => [node, ...node.children.flatMap(nodes)];

  test('folds helpers away, and can show them', async () => {
    const replay = await example('merge-sort');
    expect([false, true].map((helpers) => new CallTree(replay, helpers).total)).toEqual([9, 13]);
    expect(labelsOf(replay).of(replay.trace.call(0))).toBe('sort([5, 2, 7, 1, 4])');
  });

  test('tells apart calls that share one growing list', async () => {
    const replay = await replayOf(
      'function grow(island, target) {\n  if (island.push({ row: 0, col: 0 }) < target) grow(island, target);\n}',
      'grow([], 4)',
    );
    expect(labelsOf(replay).of(replay.trace.call(3))).toBe('grow([3 items], 4)');
  });

  test.each([
    [
      'const f = (sea, col) => col < 2 && (sea[0][col] = 1) && f(sea, col + 1);',
      'f([[0, 0]], 0)',
      'f(1)',
    ],
    ['const f = (sea) => sea[0][0]++ < 2 && f(sea);', 'f([[0, 0]])', 'f(sea)'],
  ])('does not spell out a grid that the calls share (%#)', async (code, call, label) => {
    const replay = await replayOf(code, call);
    expect(labelsOf(replay).of(replay.trace.call(1))).toBe(label);
  });

  test.each([
    [FIB, 'fib(16)'],
    ['function down(n) { return n && down(n - 1); }', 'down(900)'],
    ['const id = (n) => n;\nfor (let i = 0; i < 2000; i++) id(i);', ''],
  ])(
    'of a large run is small, holds the running call, and accounts for the rest (%#)',
    async (code, call) => {
      const replay = await replayOf(code, call);
      const tree = new CallTree(replay, false);
      for (let id = 0; id < replay.trace.callCount; id += 37) {
        const path = tree.pathAt(replay.trace.call(id).start);
        const { roots, levelsAbove } = foldTree(tree, path, FOLD_LIMITS);
        const drawn = roots.flatMap(nodes);
        expect(drawn.length).toBeLessThan(200);
        expect(drawn.map(({ call }) => call.id)).toContain(id);
        expect(drawn.reduce((sum, { folded }) => sum + 1 + folded, 0)).toBe(
          levelsAbove ? tree.sizeOf(path[levelsAbove]) : tree.total,
        );
      }
    },
  );
});

const recorded = await recordExamples(EXAMPLES, (file) =>
  readFileSync(`content/examples/${file}`, 'utf8'),
);

describe.each(recorded)('the example $preset.name, in $preset.language', ({ preset, loaded }) => {
  const { replay } = loaded;
  const twin = recorded.find((other) => other.preset.name === preset.name).loaded.replay;

  test('recurses as the JavaScript does, and draws its data', () => {
    const recursive = (run) => new CallTree(run, false).sizeOf(run.outermost.at(-1));
    expect(recursive(replay)).toBe(recursive(twin));
    const shapes = (run) => at(run, run.outermost.at(-1).start).blocks.length > 0;
    expect(shapes(replay)).toBe(shapes(twin));
    expect(replay.patterns.backtracks.size).toBe(twin.patterns.backtracks.size);
  });

  test('has a whole sentence at every step', () => {
    expect(replay.recording.ending.kind).toBe('returned');
    for (const step of steps(replay)) {
      expect(at(replay, step).sentence()).toMatch(/[.]\**$/);
      expect(at(replay, step).sentence()).not.toMatch(/NaN|\[object|line 0/);
    }
  });

  test('can be quizzed, with the run’s own answers', () => {
    for (const asked of [0, 1]) {
      const { choices, right, pauseStep, answerStep } = nextQuestion(replay, 0, asked);
      const { kind, call } = replay.trace.event(answerStep);
      const about = replay.trace.call(call);
      expect(new Set(choices).size).toBe(choices.length);
      expect(pauseStep).toBeLessThan(answerStep);
      expect(choices[right]).toBe(
        kind === 'call'
          ? labelsOf(replay).inFull(about)
          : resultText(replay, replay.resultOf(about), 30),
      );
    }
  });
});

test.each([
  [
    'python',
    `x = [(1,), ("it's", 'a'), set(), {1: None}, 2.0, True]`,
    `[(1,), ("it's", 'a'), set(), {1: None}, 2.0, True]`,
  ],
  [
    'python',
    'from collections import namedtuple\nx = namedtuple("Pair", "a b")(1, 2)',
    'Pair(a=1, b=2)',
  ],
  [
    'java',
    `static Object[] x = {'a', 2.0, 3L, new StringBuilder("hi"), new TreeMap<>(Map.of(1, true))};`,
    `['a', 2.0, 3, "hi", {1=true}]`,
  ],
  ['java', 'record Pair(int a, int b) {}\nstatic Pair x = new Pair(1, 2);', 'Pair[a=1, b=2]'],
])('values look as %s writes them: %s', async (language, code, text) => {
  const replay = await replayOf(code, 'x', { language });
  const { value } = replay.variables(undefined, replay.lastStep).find(({ name }) => name === 'x');
  expect(new Snapshot(replay, replay.lastStep).text(value, 80)).toBe(text);
});
