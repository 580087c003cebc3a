import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { layOutData } from '#components/code-player/data/blocks.ts';
import { highlightsOf } from '#components/code-player/data/highlights.ts';
import { filledLine } from '#components/code-player/filled-line.ts';
import { labelsOf } from '#components/code-player/labels.ts';
import { narrate } from '#components/code-player/narrate.ts';
import { nextQuestion } from '#components/code-player/quiz.ts';
import { CallTree } from '#components/code-player/tree/call-tree.ts';
import { resultText, Snapshot } from '#components/code-player/values.ts';
import { Timeline } from '#components/player/timeline.ts';
import { EXAMPLES } from '#content/examples/examples.ts';
import { FIB, replayOf } from '../sandbox/helpers.ts';

function at(replay, step) {
  const [data, stack] = [new Snapshot(replay, step), replay.trace.stackAt(step)];
  const layout = layOutData(data, stack);
  return {
    layout,
    blocks: layout.blocks.map(({ name, shape }) => `${name} ${shape}`),
    sentence: () => narrate(data, layout, stack, replay.lastStep),
    highlights: (index) =>
      highlightsOf(layout.blocks[index], data, layout, stack, replay.changesOf(step), []),
  };
}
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
  expect(line.map(({ text }) => text).join('')).toBe('found = 2 + routes(0, 1)');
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
        const [root, above] = tree.around(path, tree.anchorOf(path));
        const drawn = nodes(root).slice(1);
        expect(drawn.length).toBeLessThan(200);
        expect(drawn.map(({ call }) => call.id)).toContain(id);
        expect(drawn.reduce((sum, { folded }) => sum + 1 + folded, 0)).toBe(
          above ? tree.sizeOf(path[above]) : tree.total,
        );
      }
    },
  );
});

describe.each(EXAMPLES)('the example $name', ({ file }) => {
  test('has a whole sentence at every step', async () => {
    const replay = await example(file);
    expect(replay.recording.ending.kind).toBe('returned');
    for (const step of steps(replay)) {
      expect(at(replay, step).sentence()).toMatch(/[.]\**$/);
      expect(at(replay, step).sentence()).not.toMatch(/NaN|\[object|line 0/);
    }
  });

  test('can be quizzed, with the run’s own answers', async () => {
    const replay = await example(file);
    for (const asked of [0, 1]) {
      const { choices, right, pauseStep, answerStep } = nextQuestion(replay, 0, asked);
      const { kind, call } = replay.trace.event(answerStep);
      const about = replay.trace.call(call);
      expect(new Set(choices).size).toBe(choices.length);
      expect(pauseStep).toBeLessThan(answerStep);
      expect(choices[right]).toBe(
        kind === 'call'
          ? labelsOf(replay).of(about)
          : resultText(replay, replay.resultOf(about), 30),
      );
    }
  });
});
