// Each structure is drawn as a textbook would draw it.
import { describe, expect, test } from 'vitest';
import { SHOW_ALL } from '#components/code-player/views.ts';
import { callText } from '#components/code-player/calls.ts';
import { replayOf } from '../sandbox/helpers.ts';
import homework from './homework.json' with { type: 'json' };
import { pictureAt, readBack } from './read-back.ts';

const python = (code, call = '') => replayOf(code, call, { language: 'python' });
const java = (code, call = '') => replayOf(code, call, { language: 'java' });
function program(name) {
  const { code, language } = homework.programs.find((one) => one.name === name);
  return replayOf(code, '', { language });
}
const steps = (replay) => Array.from({ length: replay.lastStep + 1 }, (_, step) => step);
const nodesAt = (replay, step = replay.lastStep, views = {}) =>
  readBack(replay, step, views).find(({ scene }) => scene.nodes);
const titleOf = ({ scene }, id) => scene.nodes.find((node) => node.id === id).fields[0]?.item.text;
const arrowsOf = (block) =>
  block.scene.arrows.map(
    ({ from, to, end, link, label }) =>
      `${titleOf(block, from)} ${link?.field ?? label} ${to === null ? end : titleOf(block, to)}`,
  );

/** Where each node is drawn, by its title. */
function spotsOf(block) {
  const spots = {};
  function visit(part) {
    if (Array.isArray(part)) part.forEach(visit);
    else if (part?.props?.at) spots[part.props.lines[0]?.item.text] = part.props.at;
    else if (part?.props) visit(part.props.children);
  }
  visit(block.drawing.picture);
  return spots;
}

const INSERT = `function insert(t, v) {
  if (!t) return { v };
  if (v < t.v) t.left = insert(t.left, v);
  else t.right = insert(t.right, v);
  return t;
}`;
const grown = (values) =>
  replayOf(`${INSERT}\nlet root;\nfor (const v of ${values}) root = insert(root, v);`);

describe('a tree', () => {
  test('has its sides by their names, whichever was set first', async () => {
    const spots = spotsOf(nodesAt(await grown('[5, 8, 2]')));
    expect(spots[2][0]).toBeLessThan(spots[5][0]);
    expect(spots[8][0]).toBeGreaterThan(spots[5][0]);
  });

  test.each([
    ['[10, 20, 30]', 1],
    ['[30, 20, 10]', -1],
  ])('of %s leans', async (values, way) => {
    const spots = spotsOf(nodesAt(await grown(values)));
    const [a, b, c] = JSON.parse(values).map((value) => spots[value][0]);
    expect([Math.sign(b - a), Math.sign(c - b)]).toEqual([way, way]);
  });

  test('has its sides when its leaves are made first', async () => {
    const spots = spotsOf(
      nodesAt(
        await replayOf(
          'const leaf = { key: 8, right: null, left: null };\nconst top = { key: 5, right: leaf, left: null };',
        ),
      ),
    );
    expect(spots[8][0]).toBeGreaterThan(spots[5][0]);
  });

  test('tells apart nodes that hold the same', async () => {
    const replay = await grown('[4, 4, 9]');
    expect([3, 4].map((id) => callText(replay, replay.trace.call(id)))).toEqual([
      'insert(⟨4⟩, 9)',
      'insert(⟨4⟩₂, 9)',
    ]);
    expect(Object.keys(spotsOf(nodesAt(replay))).sort()).toEqual(['4', '4₂', '9']);
  });

  test('with parent links has its root at the top, whichever node a variable holds', async () => {
    const block = nodesAt(
      await python(`class N:
    def __init__(self, key, parent):
        self.parent, self.key, self.left, self.right = parent, key, None, None
leaf = N(3, N(2, N(5, None)))
leaf.parent.right = leaf
leaf.parent.parent.left = leaf.parent`),
    );
    const spots = spotsOf(block);
    expect(Object.keys(spots).sort((a, b) => spots[a][1] - spots[b][1])).toEqual(['5', '2', '3']);
    expect(block.scene.arrows.filter(({ link }) => link.isBack)).toHaveLength(3);
  });

  test.each(['trie-nested-dicts', 'trie-map-children', 'trie-array-26'])(
    '%s has its letters',
    async (name) => {
      const { scene } = nodesAt(await program(name));
      const letters = scene.arrows.map(({ label, link }) => label || link.field);
      expect(letters).toHaveLength(scene.nodes.length - 1);
      expect(letters.join('')).toMatch(/^[a-z]{7,9}$/);
    },
  );

  test('of letters names a node by the letters that lead to it', async () => {
    const replay = await java(
      `static class T { T[] kids = new T[26]; }
static void put(T t, String w) {
  if (w.isEmpty()) return;
  put(t.kids[w.charAt(0) - 'a'] = new T(), w.substring(1));
}`,
      'put(new T(), "sea")',
    );
    const calls = Array.from({ length: replay.trace.callCount }, (_, id) =>
      callText(replay, replay.trace.call(id)),
    );
    expect(calls.filter((call) => call.startsWith('put'))).toEqual([
      'put(⟨top⟩, "sea")',
      'put(⟨s⟩, "ea")',
      'put(⟨se⟩, "a")',
      'put(⟨sea⟩, "")',
    ]);
  });

  test.each([
    ['expression-classes-eval', 8],
    ['expression-interface', 8],
    ['animal-guessing-dict-tree', 4],
    ['folder-sizes', 8],
    ['org-chart-payroll', 7],
    ['word-count-bst', 6],
  ])('%s is one picture of %i nodes', async (name, count) => {
    const { scene } = nodesAt(await program(name));
    expect(scene.nodes).toHaveLength(count);
    expect(scene.arrows.filter(({ to, link }) => to !== null && !link.isBack)).toHaveLength(
      count - 1,
    );
  });

  test('that is too large keeps the running call’s node, says that it is cut, and opens', async () => {
    const replay = await grown('Array.from({ length: 120 }, (_, n) => (n * 37) % 121)');
    const step = replay.trace.call(replay.trace.callCount - 2).start;
    const cut = nodesAt(replay, step);
    expect(cut.scene.rest).toBe('32 nodes shown, and more are not');
    expect(cut.nodes.has(cut.highlights.path.at(-1))).toBe(true);
    expect(nodesAt(replay, step, Object.fromEntries([SHOW_ALL])).scene).toMatchObject({
      rest: '',
      nodes: { length: 119 },
    });
  });
});

describe('a linked list', () => {
  test('keeps its nodes in their places while it is reversed', async () => {
    const replay = await program('reverse-list-three-pointers');
    const whole = steps(replay)
      .map((step) => nodesAt(replay, step))
      .filter((block) => block && arrowsOf(block).length === 5);
    expect(
      new Set(whole.map((block) => [1, 2, 3, 4, 5].map((n) => spotsOf(block)[n]).join())).size,
    ).toBe(1);
    expect(whole.map((block) => arrowsOf(block).sort().join())).toContain(
      '1 next null,2 next 1,3 next 2,4 next 5,5 next null',
    );
  });

  test('that is built from its end is a line', async () => {
    const spots = spotsOf(
      nodesAt(
        await replayOf(
          'let head = null;\nfor (const val of [3, 2, 1]) head = { val, next: head };',
        ),
      ),
    );
    expect(new Set(Object.values(spots).map(([, y]) => y)).size).toBe(1);
  });

  test('that two buckets share says where each of them starts', async () => {
    const block = nodesAt(
      await replayOf(
        'const table = [null, { key: 1, next: { key: 2, next: null } }];\ntable[0] = table[1].next;',
      ),
    );
    expect(
      [...block.highlights.pointers].map(([id, names]) => `${names} ${titleOf(block, id)}`),
    ).toEqual(['table[0] 2', 'table[1] 1']);
  });

  test('with two links tells them apart in the middle of a reversal', async () => {
    const replay =
      await replayOf(`const a = { id: 1, prev: null }, b = { id: 2, prev: a, next: null };
a.next = b;
[a.next, a.prev] = [a.prev, a.next];`);
    expect(arrowsOf(nodesAt(replay)).sort()).toEqual([
      '1 next null',
      '1 prev 2',
      '2 next null',
      '2 prev 1',
    ]);
  });

  test('shows the objects that its nodes hold, and tells its calls apart', async () => {
    const replay = await java(
      `record Sailor(String name, int age) {}
static class Node { Sailor data; Node next; Node(Sailor d, Node n) { data = d; next = n; } }
static int total(Node n) { return n == null ? 0 : n.data.age() + total(n.next); }`,
      'total(new Node(new Sailor("A", 30), new Node(new Sailor("B", 41), null)))',
    );
    const call = replay.outermost.at(-1);
    expect(callText(replay, call)).toBe('total(⟨A⟩)');
    expect(arrowsOf(nodesAt(replay, call.start))[0]).toBe(
      'Sailor[name="A", age=30] next Sailor[name="B", age=41]',
    );
  });

  test('marks a string that is cut, and opens it', async () => {
    const replay = await replayOf(
      'const shelf = { title: "The tides of the far north", next: { title: "x", next: null } };',
    );
    expect(arrowsOf(nodesAt(replay))[0]).toBe('"The tides of the far …" next "x"');
    expect(nodesAt(replay).drawing.isCut).toBe(true);
    expect(arrowsOf(nodesAt(replay, replay.lastStep, Object.fromEntries([SHOW_ALL])))[0]).toContain(
      'far north"',
    );
  });
});

describe('a graph', () => {
  const WALK = `
const seen = new Set();
function walk(at) {
  seen.add(at);
  for (const next of around(at)) if (!seen.has(next)) walk(next);
}`;
  test.each([
    ['lists', 'const adj = [[1], [2, 3], [0], []];\nconst around = (n) => adj[n];', '0'],
    [
      'a map',
      'const m = new Map([["0", ["1"]], ["1", ["2", "3"]], ["2", ["0"]]]);\nconst around = (n) => m.get(n) ?? [];',
      '"0"',
    ],
    [
      'a matrix',
      'const graph = [[0,1,0,0], [0,0,1,1], [1,0,0,0], [0,0,0,0]];\nconst around = (n) => [0, 1, 2, 3].filter((to) => graph[n][to]);',
      '0',
    ],
  ])('from %s holds still, with what is visited and the path marked', async (_, code, start) => {
    const replay = await replayOf(code + WALK, `walk(${start})`);
    const blocks = steps(replay)
      .map((step) => nodesAt(replay, step))
      .filter(Boolean);
    expect(arrowsOf(blocks.at(-1))).toEqual(['0  1', '1  2', '1  3', '2  0']);
    expect(new Set(blocks.map((block) => JSON.stringify(spotsOf(block)))).size).toBe(1);
    expect(
      blocks.map(
        ({ highlights }) => `${highlights.path.join('')} ${[...highlights.visited].join('')}`,
      ),
    ).toContain('012 012');
  });

  test('from linked nodes is no tree', async () => {
    expect(nodesAt(await program('friends-bfs-objects')).shape).toBe('graph');
  });

  test('is not guessed from a list of results', async () => {
    const { blocks } = pictureAt(await replayOf('const found = [[], [0], [1], [0, 1]];'));
    expect(blocks[0].shape).toBe('list');
  });
});

describe('the cells that a step read', () => {
  const fills = (replay) =>
    steps(replay)
      .flatMap((step) => pictureAt(replay, step).blocks.map(({ highlights }) => highlights))
      .filter(({ sources }) => sources.size > 0)
      .map(({ sources, changed }) => `${[...sources].sort().join(' + ')} → ${[...changed]}`);

  test.each([
    ['const t = [1, 1, 0];\nlet i = 2;\nt[i] = t[i - 1] + t[i - 2];', ['0 + 1 → 2']],
    ['const t = [1, 1];\nt.push(t[0] + t[1]);', ['0 + 1 → 2']],
    [
      'const w = [2], t = [5, 6, 7, 0];\nt[3] = Math.max(t[3 - w[0]], t[2 * (3 - 2)]);',
      ['1 + 2 → 3'],
    ],
    ['const t = new Map([[1, 1]]);\nt.set(2, t.get(1) + 1);', ['0 → 1']],
    [
      'const t = [[1, 1], [1, 0]], r = 1, c = 1;\nt[r][c] = t[r - 1][c] + t[r][c - 1];',
      ['0 1 + 1 0 → 1 1'],
    ],
    // Which side ran, and what these indexes come to, is not known.
    ['const t = [1, 2, 0];\nt[2] = t[0] > 0 ? t[0] : t[1];', []],
    ['const t = [1, 2, 0], n = 2;\nt[2] = t[n / 2] + t[n % 2];', []],
    ['const t = [1, 2, 0];\nt[2] = "t[0]".length /* t[1] */;', []],
  ])('in %j point to the one that it wrote', async (code, arrows) => {
    expect(fills(await replayOf(code))).toEqual(arrows);
  });

  test('are those that the calls of a memo handed back', async () => {
    const replay = await python(
      `memo = {0: 0, 1: 1}
def fib(n):
    if n in memo:
        return memo[n]
    memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]`,
      'fib(4)',
    );
    expect(fills(replay)).toEqual(['0 + 1 → 2', '1 + 2 → 3', '2 + 3 → 4']);
  });
});

test.each([
  ['hanoi-three-lists', ['pile', 'pile', 'pile']],
  ['quicksort-lomuto', ['bars']],
  ['knapsack-items', ['table', 'grid']],
  ['merge-sort-students', ['table', 'list']],
])('%s ends as %j', async (name, shapes) => {
  expect(pictureAt(await program(name)).blocks.map(({ shape }) => shape)).toEqual(shapes);
});

test('a chosen view is used only where it would be true', async () => {
  const replay = await replayOf('const a = [3, 1], b = ["x"];');
  const { blocks } = pictureAt(replay, replay.lastStep, { a: 'bars', b: 'bars' });
  expect(blocks.map(({ shape }) => shape)).toEqual(['bars', 'list']);
});

test('an emoji is one letter of a Python string', async () => {
  const replay = await python('def f(s, i):\n    return s[i]', 'f("a🌊b", 2)');
  expect(
    readBack(replay, replay.trace.call(0).start)[0].scene.cells.map(({ item }) => item.text),
  ).toEqual(['a', '🌊', 'b']);
});
