import { describe, expect, test } from 'vitest';
import { LIMITS } from '#grader/limits.ts';
import { sandbox, traced } from './helpers.ts';

const PROGRAMS = {
  'arrow functions':
    'const twice = f => x => f(f(x)), pair = (a, b = a) => ({ a, b }); const main = () => [twice(n => n * 3)(2), pair(1), twice.name]',
  methods: `class A { #n = 1; static make() { return new B(5) } get n() { return this.#n } set n(v) { this.#n = v } }
    class B extends A { constructor(n) { super(); this.n = n } twice() { return super.n * 2 } }
    function main() { return [A.make().twice(), { f() { return this.g }, g: 4 }.f()] }`,
  closures:
    'function main() { const fs = []; for (let i = 0; i < 3; i++) fs.push(() => i++); return fs.map(f => f() + f()) }',
  destructuring:
    'function f({ a, b: [c, , d = 4], ...rest }, ...more) { let [x, y] = [a, c]; [x, y] = [y, x]; return [x, y, d, rest, more] }\nconst main = () => f({ a: 1, b: [2, 3], e: 5 }, 6)',
  'early returns':
    'function f(n) { if (n < 0) return; if (!n) return 1, 2; else if (n > 5) return(n)\n return\n n }\nconst main = () => [-1, 0, 9, 3].map(n => String(f(n)))',
  'loops without braces':
    'function main() { let s = ""; for (let i = 0; i < 3; i++) for (const c of "ab") if (i) s += c; else continue\n let k = 2; while (k--) s += k\n do s += "!"; while (false)\n for (var p in { q: 1 }) s += p; for (;;) break; while (k++ < 3); return s }',
  labels:
    'function main() { let n = 0; outer: for (let i = 0; i < 3; i++) { for (;;) { n++; if (i) break outer; continue outer } } done: { break done } return n }',
  'thrown errors':
    'function boom(n) { if (!n) throw new RangeError("deep"); boom(n - 1) }\nfunction main() { try { boom(3) } catch (e) { return e.name + e.message } }',
  finally:
    'const log = []; function f() { try { try { return 1 } finally { log.push(g()) } } finally { log.push(g()) } }\nfunction g() { try { return 2 } finally { return 3 } }\nconst main = () => [f(), log]',
  hoisting:
    'function main() { var f; return [typeof f, g(), typeof later]; function f() {} function g() { return arguments.length } var later = 1 }',
  'strict mode':
    'function main() { "use strict"\n try { undeclared = 1 } catch (e) { return [e.name, typeof this] } }',
  'no semicolons':
    'function main() {\n let a = 1\n const b = a\n ++a\n ;[a] = [a + b]\n return a // done\n}',
  switches:
    'function main() { let s = ""; for (const n of [1, 2, 3]) switch (n) { case 1: let t = "a"; s += t; case 2: s += "b"; break; default: s += "c" } return s }',
  generators:
    'function* count(n) { for (let i = 0; i < n; i++) yield double(i); return 9 }\nconst double = n => 2 * n, main = () => [...count(3)]',
  getters:
    'let reads = 0; const spy = { get x() { return ++reads }, toString() { return ++reads } };\nfunction f(o) { const same = o; return 1 }\nconst main = () => [f(spy), reads]',
  'empty bodies':
    'function f(){}function main(){if(f());else{}try{}finally{}return[f()===undefined]}',
};

test.each(Object.entries(PROGRAMS))('tracing does not change %s', async (_, code) => {
  const bare = await sandbox.run({ code, call: 'main()', given: '', inputs: {}, bare: true });
  const { ending, steps } = await traced(code);
  expect(bare.kind).toBe('returned');
  expect({ ...ending, recursed: false }).toEqual(bare);
  const times = (...kinds) => steps.filter(({ kind }) => kinds.includes(kind)).length;
  expect(times('return', 'unwind')).toBe(times('call'));
});

test('a trace has the learner’s lines, calls, variables, board and output', async () => {
  const { steps } = await traced(
    [
      'function main(ocean, n) {',
      '  const at = { row: 0, col: n };',
      '  ocean[0][n] = 1;',
      '  console.log("n is", n, [at]);',
      '  return n && main(ocean, n - 1);',
      '}',
    ].join('\n'),
    { ocean: [[0, 0]], n: 1 },
  );
  expect(steps.slice(0, 8)).toEqual([
    {
      kind: 'call',
      line: 1,
      name: 'main',
      args: [
        ['ocean', ''],
        ['n', '1'],
      ],
    },
    { kind: 'line', line: 2, locals: [] },
    { kind: 'line', line: 3, locals: [['at', '(0, 1)']] },
    { kind: 'cell', line: 3, row: 0, col: 1, value: 1 },
    { kind: 'line', line: 4, locals: [['at', '(0, 1)']] },
    { kind: 'log', line: 4, text: 'n is 1 [(0, 1)]' },
    { kind: 'line', line: 5, locals: [['at', '(0, 1)']] },
    {
      kind: 'call',
      line: 1,
      name: 'main',
      args: [
        ['ocean', ''],
        ['n', '0'],
      ],
    },
  ]);
  expect(steps.slice(-2)).toEqual(Array(2).fill({ kind: 'return', line: 5, shown: '0' }));
});

test.each([
  ['function main() {\n\n  return (;\n}', 3, 'SyntaxError: Unexpected ";" in column 11'],
  [
    'function main() {\n  const a = [];\n  return a[0]\n    .b;\n}',
    expect.toBeOneOf([3, 4]),
    "TypeError: cannot read property 'b' of undefined",
  ],
  [
    'const f = () =>\n  missing;\nfunction main() { f() }',
    2,
    "ReferenceError: 'missing' is not defined",
  ],
  ['function main() {\n  let a;\n  throw "text";\n}', 3, 'Thrown: "text"'],
  ['function main() {\n  throw null;\n}', 2, 'Thrown: null'],
  ['function other() {}', null, "ReferenceError: 'main' is not defined"],
])('an error has the learner’s own line: %j', async (code, line, message) => {
  expect((await traced(code)).ending).toMatchObject({ kind: 'error', line, message });
});

test.each([
  ['function main(row: number) {}', 'leave it out'],
  ['function main() { if (1) {', 'never closed'],
  ['const f = (n) => { for (d = 0; d < n; d++) f(n - 1) }, main = () => f(2)', '`d` has no `let`'],
  ['const f = (ocean, row) => row, main = () => f(1)', 'A call to `f` left `row` undefined'],
])('%s gives a clue', async (code, clue) => {
  expect((await traced(code)).ending.clue).toContain(clue);
});

describe('a runaway is stopped, and keeps its trace', () => {
  test.each([
    ['time', 'function main() { let n = 0; for (;;) try { while (true) n++ } catch {} }'],
    ['depth', 'function main() { return main() }'],
    ['depth', 'function main() { try { main() } catch { main() } }'],
    ['depth', 'function main() { [1].forEach(() => [1].map(main)) }'],
    ['memory', 'function main() { const all = []; for (;;) all.push(new Array(100000).fill(1)) }'],
    ['memory', 'function main() { let s = "x"; for (;;) s = (s + s).toUpperCase() }'],
    ['output', 'function main() { for (;;) console.log("again") }'],
    ['output', 'function main() { console.log("x".repeat(1e6)) }'],
  ])('%s: %s', async (limit, code) => {
    const { ending, steps } = await traced(code);
    expect(ending).toEqual({ kind: 'limit', limit });
    expect(steps[0]).toMatchObject({ kind: 'call', name: 'main' });
    expect(steps.length).toBeLessThanOrEqual(LIMITS.steps + LIMITS.outputLines + 1);
    expect((await traced('const main = () => 1')).ending.value).toBe(1);
  });
});

test('a long run goes on after its recording is full', async () => {
  const { ending, steps } = await traced(
    'function main() { let n = 0; for (let i = 0; i < 9000; i++) n += i; return n }',
  );
  expect([ending.value, steps.at(-1)]).toEqual([40_495_500, { kind: 'enough' }]);
});

test('there is no page, network or storage, and nothing lasts from one run to the next', async () => {
  await traced('function main() { globalThis.kept = 1 }');
  const names = [
    'window',
    'document',
    'fetch',
    'XMLHttpRequest',
    'localStorage',
    'indexedDB',
    'postMessage',
    'process',
    'require',
    'std',
    'os',
    'kept',
  ];
  const { ending } = await traced(
    `const main = () => ${JSON.stringify(names)}.filter((name) => name in globalThis)`,
  );
  expect(ending.value).toEqual([]);
});
