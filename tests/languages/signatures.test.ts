// What the checker reads from source, including what a regular expression would misread.
import { expect, test } from 'vitest';
import { loadSignatures } from '#languages/signatures.ts';

test.each([
  ['js', 'function  f (a, /* b, */ c = g(1, 2),\n  ...rest) {}', ['f(a, c = g(1, 2), ...rest)']],
  [
    'js',
    'const text = `\nfunction fake(a) {}`;\nfunction real<T>(list: T[]) {',
    ['real(list: T[])'],
  ],
  [
    'python',
    'def f(n, memo={}, # why\n      less=lambda a, b: a < b) -> int:\n    pass',
    ['f(n, memo={}, less=lambda a, b: a < b)'],
  ],
  [
    'python',
    '"""def fake(a):"""\nclass A:\n    def m(self, *all):\n        pass',
    ['m(self, *all)'],
  ],
  [
    'java',
    'static <T> Map<T, List<T>> f(final Map<T, int[]> m, int from, int to) { return null; }',
    ['Map<T, List<T>> f(final Map<T, int[]> m, int from, int to)'],
  ],
  [
    'java',
    'class A { A(int n) { synchronized (this) { } } void m(@SuppressWarnings("x") int n) {} }',
    ['A(int n)', 'void m(@SuppressWarnings("x") int n)'],
  ],
  ['java', 'record Pair(int a, Pair next) {}', ['record Pair(int a, Pair next)']],
])('the heads in this %s are read: %s', async (language, code, heads) => {
  const { headsIn } = await loadSignatures(language);
  expect(headsIn(code).map(({ text }) => text)).toEqual(heads);
});

test.each([
  ['js', 'const other = 1, isLand = () => true;', '/*\nfunction isLand() {}\n*/'],
  ['python', '@cache\ndef isLand():\n    pass', '"""\ndef isLand():\n"""'],
  [
    'java',
    'class A { static int other = 1, isLand = 2; }',
    'static int f() { int isLand = 2; return 0; }',
  ],
])('%s declares a name only at its top level', async (language, declaring, mentioning) => {
  const { declares } = await loadSignatures(language);
  expect([declares(declaring, 'isLand'), declares(mentioning, 'isLand')]).toEqual([true, false]);
});

test('Java’s inputs take the types that the reader declared', async () => {
  const { typesOf } = await loadSignatures('java');
  const code =
    'static int f(final int row[], java.util.List<Long> more, int... rest) { return 0; }';
  expect(typesOf(code, 'f(a, b, c)', [{ a: [1], b: [2], c: [] }])).toEqual({
    a: 'int[]',
    b: 'List<Long>',
    c: 'int[]',
  });
});
