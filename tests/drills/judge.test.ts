import { describe, expect, test } from 'vitest';
import { makeDrill, type Drill } from '#drills/drill.ts';
import type { Argument, Ask } from '#drills/family.ts';
import { judgeAnswer } from '#drills/judge.ts';
import { runProgram } from '#drills/run.ts';

/** A drill that is small enough to check by eye. */
function drillOf(ask: Ask, parameters: string, body: string, ...args: Argument[]): Drill {
  const run = runProgram({ code: `function mystery(${parameters}) { ${body} }`, args });
  return { ...makeDrill({ family: 'digits', seed: 1 }), ask, run };
}

const NEGATIVE = drillOf('returns', 'n', 'return n ? mystery(n - 1) - 600 : 0', 2);
const WORD = drillOf('returns', 's', 'return s ? mystery(s.slice(1)) + s[0] : ""', 'oar');
const BITS = drillOf('returns', 'n', 'return n ? (n % 2) + mystery(n >> 1) : ""', 6);
const TRUTH = drillOf('returns', 'n', 'return n === 0 || mystery(n - 1)', 2);
const UP = drillOf('prints', 'n', 'if (n) { mystery(n - 1); console.log(n); }', 3);
const BOTH = drillOf(
  'prints',
  'n',
  'if (n) { console.log(n * 10); mystery(n - 1); console.log(-n); }',
  2,
);
const TAILS = drillOf('prints', 's', 'if (s) { console.log(s); mystery(s.slice(1)); }', 'oar');
const FIB = drillOf('calls', 'n', 'return n < 2 ? n : mystery(n - 1) + mystery(n - 2)', 4);
const SUMS = drillOf(
  'leaves',
  'data, i',
  'if (i < 2) { mystery(data, i + 1); data[i] += data[i + 1]; }',
  [4, 5, 6],
  0,
);

describe('an answer is read as people type it', () => {
  test.each<[string, Drill, Record<string, string[]>]>([
    [
      'a number',
      NEGATIVE,
      {
        right: [
          '-1200',
          ' −1,200 ',
          '– 1200',
          '-1200.',
          '-1200.0',
          'mystery(2) = -1200',
          'It returns -1200',
          '-１２００',
        ],
        wrong: ['1200', '-1200.5'],
        unread: ['', ' ', '-12,00', '-12 00', '-600 - 600', 'many', '9'.repeat(201)],
      },
    ],
    [
      'a string',
      WORD,
      {
        right: ['rao', '"rao"', '‘rao’', 'Rao', 'r a o'],
        wrong: ['oar', '""'],
        unread: ['r + ao'],
      },
    ],
    ['a string of digits', BITS, { right: ['011', "'011'"], wrong: ['11'] }],
    [
      'a truth',
      TRUTH,
      { right: ['true', 'True', 'TRUE.'], wrong: ['False'], unread: ['1', 'yes'] },
    ],
    [
      'single characters',
      UP,
      {
        right: ['1 2 3', '1,2,3', '1\r\n2\n3\n', '123', '[1, 2, 3]', '1 -> 2 -> 3', '1\\n2\\n3'],
        wrong: ['12 3', '1 2'],
        unread: [',', '1 2 and 3', '1-2-3'],
      },
    ],
    [
      'numbers',
      BOTH,
      { right: ['20, 10, −1, −2', '20;10;-1;-2'], wrong: ['20 10 1 2'], unread: ['2010-1-2'] },
    ],
    [
      'words',
      TAILS,
      {
        right: ['oar ar r', '"oar", "ar", "r"', 'Oar\nAr\nR'],
        wrong: ['oar'],
        unread: ['oararr', '**oar** ar r'],
      },
    ],
    [
      'a count',
      FIB,
      { right: ['9', '9 calls'], wrong: ['0', '99999'], unread: ['-1', '2.5', 'nine'] },
    ],
    [
      'an array',
      SUMS,
      {
        right: ['[15, 11, 6]', '{15,11,6}', 'data = 15 11 6'],
        wrong: ['15 11'],
        unread: ['15116'],
      },
    ],
  ])('%s', (_, drill, kinds) => {
    for (const [kind, answers] of Object.entries(kinds))
      for (const typed of answers) expect(judgeAnswer(drill, typed).kind, typed).toBe(kind);
  });
});

test.each<[string, string, Drill, string, number]>([
  [
    '-600',
    'the inner call `mystery(1)` returns. That goes back to `mystery(2)`',
    NEGATIVE,
    'end',
    1,
  ],
  [
    '7',
    'first call to finish is `mystery(0)`, which returns `0` to `mystery(1)`',
    NEGATIVE,
    'end',
    2,
  ],
  ['oar', 'in the opposite order', WORD, 'end', 3],
  [
    '3 2 1',
    'opposite order. The first line printed is `1`, not `3`. `mystery(1)` prints it, once its call to `mystery(0)` has returned.',
    UP,
    'print',
    0,
  ],
  [
    '20 -2',
    'first line is right. The next line printed is `10`, not `-2`. `mystery(1)` prints it, before it calls `mystery(0)`.',
    BOTH,
    'print',
    1,
  ],
  ['20 10', 'first 2 lines are right. But there is more: the next is `-1`', BOTH, 'print', 2],
  ['1 2 3 4', 'nothing more is printed', UP, 'print', 2],
  ['8', 'The first call, `mystery(4)`, counts too', FIB, 'start', 8],
  ['5', 'Here is `mystery(1)` for the second time', FIB, 'start', 5],
  ['4', 'Those that make none count too', FIB, 'start', 3],
  ['6', 'Call number 7 is `mystery(2)`, made by `mystery(4)`', FIB, 'start', 6],
  ['10', 'fewer', FIB, 'start', 8],
  ['9 9 6', '`data[1]` ends as `11`, not `9`. `mystery(data, 1)` gives it', SUMS, 'change', 1],
  ['15 11 0', 'No call changes it', SUMS, 'end', 0],
  ['15 11', '3 items from start to finish, and you gave 2', SUMS, 'start', 0],
])('%s is told: %s', (typed, words, drill, at, index) => {
  expect(judgeAnswer(drill, typed)).toEqual({
    kind: 'wrong',
    text: expect.stringContaining(words),
    place: { at, index },
  });
});

test('a verdict writes values in the reader’s language', () => {
  expect(judgeAnswer(TRUTH, 'true', 'python').text).toBe('It returns `True`.');
  expect(judgeAnswer(WORD, 'ra', 'python').text).toContain("`mystery('ar')`");
});
