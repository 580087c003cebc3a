// What Python's recordings hold.
import { describe, expect, test } from 'vitest';
import { filledLine } from '#components/code-player/filled-line.ts';
import { LIMITS } from '#sandbox/limits.ts';
import { TEST, WRAPPED } from '#recording/ops.ts';
import { FIB as FIB_IN_JS, replayOf, stepsOf, variablesAt } from '../../sandbox/helpers.ts';
import { endingOf, FIB, FILL, OCEAN, recordPython, replayPython } from './python-helpers.ts';
import { PROGRAMS } from './python-programs.ts';

const sourceOf = ({ code }, { from, to }) => code.slice(from, to);
const opsOf = (replay, wanted) =>
  Array.from({ length: replay.lastStep }, (_, step) => replay.opsOf(step))
    .flat()
    .filter(({ op }) => op === wanted);

describe('a traced run agrees with an untraced one', () => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, code) => {
    // Given code has no hooks.
    const plain = await endingOf('', 'main()', { given: code });
    expect(plain.kind, plain.message).toBe('returned');
    const whole = await replayPython(code, 'main()');
    expect(whole.recording).toMatchObject({ ending: plain, full: false });
    expect(whole.trace.stackAt(whole.lastStep)).toEqual([]);
    for (const recordedSteps of [0, 9])
      expect(await recordPython(code, 'main()', { recordedSteps })).toMatchObject({
        ending: plain,
        steps: whole.recording.steps,
      });
  });
});

describe('steps', () => {
  test('fib takes the steps that it takes in JavaScript', async () => {
    const oneLine = FIB.replace(':\n        return n', ': return n');
    expect(stepsOf(await replayPython(oneLine, 'fib(4)'))).toEqual(
      stepsOf(await replayOf(FIB_IN_JS, 'fib(4)')),
    );
  });

  test('a waiting line fills in', async () => {
    const replay = await replayPython(FIB, 'fib(3)');
    const second = replay.trace.children(replay.outermost[0])[1];
    const parts = filledLine(replay, second.start - 1, second);
    expect(parts.map(({ text }) => text).join('')).toBe('return 1 + fib(1)');
  });

  test('a loop’s variable changes in the step of its head', async () => {
    const replay = await replayPython('for i in range(2):\n    x = i');
    expect(stepsOf(replay)).toEqual(['line 1', 'line 2', 'line 1', 'line 2']);
    expect([2, 3].map((step) => variablesAt(replay, step))).toEqual([
      { i: 0, x: 0 },
      { i: 1, x: 0 },
    ]);
  });

  test.each(['sum(size(x) for x in xs)', 'sum([size(x) for x in xs])'])(
    '%s is a loop of the call that it is in',
    async (sum) => {
      const code = `def size(xs):\n    return ${sum} if xs else 1`;
      const replay = await replayPython(code, 'size([[], []])');
      const [outer] = replay.outermost;
      const inner = replay.trace.children(outer);
      expect(inner.map((call) => replay.functionOf(call).name)).toEqual(['size', 'size']);
      expect(replay.siteAt(inner[0].start - 1).loop).toBeDefined();
      expect(variablesAt(replay, inner[0].start, outer)).toEqual({ xs: [[], []], x: [] });
      expect(variablesAt(replay, outer.end, outer)).toEqual({ xs: [[], []] });
    },
  );

  test('a generator pauses and wakes', async () => {
    const replay = await replayPython('def two():\n    yield 1\n    yield 2', 'list(two())');
    expect(
      replay.outermost.map((call) => [replay.isResumed(call), replay.resultOf(call).exit]),
    ).toEqual([
      [false, 'paused'],
      [true, 'paused'],
      [true, 'returned'],
    ]);
  });

  test('a call with no return ends on the last line that it ran', async () => {
    const replay = await replayPython('def f(n):\n    if n:\n        return 1', 'f(0)');
    expect(replay.siteAt(replay.outermost[0].end)).toMatchObject({ line: 2, end: true });
  });

  test('putting back what a call changed is a backtrack', async () => {
    const code = `def walk(path):\n    if len(path) < 2:\n        path.append(1)\n        walk(path)\n        path.pop()`;
    const steps = stepsOf(await replayPython(code, 'walk([])'));
    expect(steps.filter((step) => step.startsWith('backtrack'))).toEqual(
      Array(2).fill('backtrack 5'),
    );
  });

  test('a part of a line is printed in its own step', async () => {
    const replay = await replayPython("print(1, 2, end=' ')\nprint(3)\nprint(4)");
    expect([1, 2, 3].map((step) => replay.outputAt(step).map(({ text }) => text))).toEqual([
      ['1 2 '],
      ['1 2 3'],
      ['1 2 3', '4'],
    ]);
  });

  test('a condition says whether it was a boolean', async () => {
    const replay = await replayPython('xs = [1]\nif xs: pass\nif not xs or 1 > 2: pass');
    expect(opsOf(replay, TEST).map(({ b, c }) => [b, c])).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });
});

describe('the outline', () => {
  test.each([
    ['tabs and CRLF', 'def f(s):\r\n\tif s:\r\n\t\treturn "é" + g(s)\r\n'],
    [
      'a byte order mark and emoji',
      '\ufeffdef f(s):\n    if s :  # a: b\n        return "🏝️" + g(s)',
    ],
    ['an indented paste', '    # 🏝️\n    def f(s):\n        if s:\n            return "" + g(s)'],
  ])('counts characters as the page does, with %s', async (_, code) => {
    const recording = await recordPython(code, 'f(1)');
    const sources = recording.sites.map((site) => sourceOf(recording, site).trim());
    expect(sources).toEqual(expect.arrayContaining(['def f(s)', 'if s', 's', 'g(s)']));
    expect(recording.ending).toMatchObject({
      line: code.split('\n').findIndex((line) => line.includes('g(s)')) + 1,
      message: "NameError: name 'g' is not defined",
    });
  });

  test('names functions, their parameters and what they index', async () => {
    const { functions } = await recordPython(`class Node:
    def __init__(self, key): pass
    def at(self, i, *rest, **options): return self.rows[i + 1][0]
half = lambda n: sorted([n], key=lambda x: x)`);
    expect(functions.slice(1)).toMatchObject([
      { name: 'Node', parameters: ['key'] },
      {
        name: 'at',
        parameters: ['i', 'rest', 'options'],
        around: ['', '*', '**'].map((stars) => [stars, '']),
        indexes: [
          ['rows', 'i', null],
          ['rows', 'i'],
        ],
      },
      { name: 'half' },
      { name: null },
    ]);
  });

  test('knows what a call passes, and whether its result can be read', async () => {
    const { sites } = await recordPython('def f():\n    a(1, k=2)\n    x = b(*y)\n    y = c()');
    expect(
      sites.filter(({ callee }) => callee).map((site) => [site.arguments, site.unused]),
    ).toEqual([
      [2, true],
      [undefined, true],
      [0, undefined],
    ]);
  });
});

describe('data', () => {
  test('values are written as Python writes them', async () => {
    const { atoms } = await recordPython(
      "x = [True, None, 2.0, float('inf'), 2 ** 70, 'a', len, range(3), (1,), 10 ** 5000]",
    );
    expect(atoms).toEqual(
      expect.arrayContaining([
        ...['bTrue', '0None', 'n2.0', 'ninf', 'n1180591620717411303424', 'sa'],
        ...['f<function len>', 'orange(0, 3)', 'vtuple', 'o<int of 16610 bits>'],
      ]),
    );
  });

  test('shared rows and a default list are one object', async () => {
    const code = 'def add(to=[]):\n    return to\nrows = [[0]] * 2\na = add()\nb = add()';
    const replay = await replayPython(code);
    const { rows, a, b, ...others } = variablesAt(replay, replay.lastStep);
    expect([rows[0] === rows[1], a === b, others]).toEqual([true, true, {}]);
  });

  test('an index that wraps round is recorded, unless it was meant to', async () => {
    const replay = await replayPython(`a, d, row, k = [1, 2], {-1: 0}, 0, 1
a[row - 1], a[-1], a[-k], a[-k - 1], d[row - 1], a[row - 1:], a[k - 1]
a[row - 2] = 5`);
    const { recording } = replay;
    expect(
      opsOf(replay, WRAPPED).map(({ a, b, c }) => [sourceOf(recording, recording.sites[a]), b, c]),
    ).toEqual([
      ['a[row - 1]', -1, 2],
      ['a[row - 2]', -2, 2],
    ]);
  });

  test('a variable of a waiting call changes in the step that changes it', async () => {
    const replay = await replayPython(`calls = 0
def outer():
    seen = 0
    def inner():
        global calls
        nonlocal seen
        seen = calls = 7
    inner()
outer()`);
    const step = replay.findLine(7, 0, 1);
    const read = (at) => variablesAt(replay, at, replay.outermost[0], true);
    expect([read(step - 1), read(step)]).toEqual([
      { calls: 0, seen: 0 },
      { calls: 7, seen: 7 },
    ]);
  });

  test('a large set is abridged, and nothing is said to leave it', async () => {
    const replay = await replayPython('s = set(range(0, 9000, 5))\ns |= set(range(9000))');
    const [{ value }] = replay.variables(undefined, 1);
    const [before, after] = [1, 2].map((step) => replay.contents(value >> 2, step));
    expect(after.values.slice(0, 1800)).toEqual(before.values);
    expect([after.values.length, after.size]).toEqual([LIMITS.items, 9000]);
  });

  test('a flood fill records only its changes', async () => {
    const { ops, steps, ending } = await recordPython(FILL, `fill(${OCEAN}, 0, 0)`);
    expect(ending.text).toBe('600');
    expect(ops.length / 4 / steps).toBeLessThan(3);
  });

  test('a heap and a large dict cost no more than their own changes', async () => {
    const code = `from heapq import heappush
heap, counts = [], dict.fromkeys(range(3000), 0)
rows = [[0] for _ in range(1500)]
for i in range(600):
    heappush(heap, i)
    counts[5 * i] += 1`;
    const replay = await replayPython(code);
    const { heap, counts } = variablesAt(replay, replay.lastStep);
    expect([replay.recording.full, heap.length, counts.get(1995)]).toEqual([false, 600, 1]);
  });

  test('lists that have gone are not compared again', async () => {
    // Each call to `operator` has every list compared, and too much of that would end the recording.
    const code = `import operator
def sort(xs):
    if len(xs) < 2: return xs
    operator.neg(1)
    return sorted(sort(xs[::2]) + sort(xs[1::2]))`;
    expect(await recordPython(code, 'len(sort(list(range(900))))')).toMatchObject({
      full: false,
      ending: { text: '900' },
    });
  });
});

describe('a job', () => {
  const given = `from typing import NamedTuple
class Cell(NamedTuple):
    row: int
    col: int
def mark(cells): cells.append(Cell(0, 0))
def fail(): return 1 / 0`;

  test('has its inputs built, and its answers taken apart', async () => {
    const code = `def f(cells, options):
    mark(cells)
    return cells[0].row, {1}, options, None, float('nan'), 2 ** 60, f
if __name__ == '__main__':
    input()`;
    const inputs = (row) => ({ cells: [{ row, col: 2 }], options: { k: true } });
    const more = { given, earlier: [inputs(5)], inputs: inputs(1) };
    const { answers } = await endingOf(code, 'f(cells, options)', more);
    const options = new Map([['k', true]]);
    expect(answers).toEqual(
      [5, 1].map((row) => ({
        value: [row, new Set([1]), options, null, NaN, 2 ** 60, new String('<function f>')],
        inputs: { cells: [...inputs(row).cells, { row: 0, col: 0 }], options },
      })),
    );
  });

  test('records what the given code changes, and none of its steps', async () => {
    const replay = await replayPython('cells = []\nmark(cells)\nx = 1', '', { given });
    expect(stepsOf(replay)).toEqual(['line 1', 'line 2', 'line 3']);
    expect(variablesAt(replay, 2)).toEqual({ cells: [{ row: 0, col: 0 }] });
    expect(await endingOf('x = 1\nfail()', '', { given })).toMatchObject({
      line: 2,
      inGiven: true,
    });
  });

  test('builds inputs from the reader’s own class of that name', async () => {
    const code = 'class Cell:\n    def __init__(self, row, col):\n        self.sum = row + col';
    const more = { given, inputs: { cell: { row: 1, col: 2 } } };
    expect((await endingOf(code, 'cell.sum', more)).text).toBe('3');
  });

  test('with no inputs runs the main block, and its call may set a variable', async () => {
    const code = "n = 1\ndef f(): return 'n' * n\nif __name__ == '__main__': print('a', end='')";
    const replay = await replayPython(code, 'n += 1; f()');
    expect([replay.recording.ending.text, replay.output[0].text]).toEqual(['nn', 'a']);
  });

  test('gives the same recording each time', async () => {
    const code =
      "import os, random\nx = random.random(), list(set('island')), hash('a'), os.urandom(4)";
    expect(await recordPython(code)).toEqual(await recordPython(code));
  });
});
