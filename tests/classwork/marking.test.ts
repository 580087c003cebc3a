import { csvParseRows } from 'd3-dsv';
import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BLANK, idOf } from '#classwork/assignment.ts';
import { assignmentsIn, everythingIn, listClass } from '#classwork/class-list.ts';
import { readHandIn } from '#classwork/hand-in.ts';
import { Marker } from '#classwork/marker.ts';
import { piecesOf } from '#classwork/pieces.ts';
import { withLink } from '#classwork/plan.ts';
import { csvOf, mistakesIn } from '#classwork/results.ts';
import { scoreOf, workOn } from '#classwork/work.ts';
import { answerOf, makeDrill } from '#drills/drill.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { fileNameOf } from '#state/files.ts';
import { taskFor } from '../grader/helpers.ts';
import { answered, DIGIT_SUM, drafted, ENDLESS, handIn, passed, UNUSED, WEEK } from './class.ts';

const CATALOGUE = {
  stages: [
    {
      slug: 'bottles',
      number: '3b',
      work: [
        { kind: 'question', id: 'trust-it' },
        { kind: 'exercise', id: 'digit-sum' },
      ],
    },
  ],
  exercises: ['digit-sum', 'digit-sum-again', 'in-bounds'].map((id) => ({
    id,
    title: id,
  })),
};
const PIECES = piecesOf(WEEK, CATALOGUE);
const [EXERCISE, QUESTION] = PIECES;
const SOURCES = {
  runner: runnerInNode,
  taskFor: ({ id }, language) => taskFor(id, language),
  keyTo: async () => ({ right: [820], say: String }),
};
const mark = (piece, entries, language = 'any') =>
  new Marker(SOURCES).mark(piece, entries, { language });
const student = (name, entries, more?) => ({
  ...readHandIn(handIn(name, entries, more)),
  file: `${name}.json`,
});

describe('an exercise', () => {
  test('is right only if its code passes now', async () => {
    expect(await mark(EXERCISE, drafted(DIGIT_SUM.js))).toMatchObject({ state: 'right' });
    expect(
      await mark(EXERCISE, { ...passed(DIGIT_SUM.js), ...drafted('function (') }),
    ).toMatchObject({
      state: 'right',
      work: { code: DIGIT_SUM.js },
    });
    expect(await mark(EXERCISE, passed(UNUSED))).toMatchObject({
      state: 'wrong',
      mistake: 'The result of a recursive call is not used',
      warning: 'is stored as passed, but its code does not pass now',
    });
    expect(await mark(EXERCISE, passed(undefined))).toMatchObject({
      state: 'missing',
      warning: 'is stored as passed, but the file has no code for it',
    });
  });

  test('counts only in the language that was set', async () => {
    const entries = passed(DIGIT_SUM.java, 'digit-sum/java');
    expect((await mark(EXERCISE, entries, 'java')).state).toBe('right');
    expect(await mark(EXERCISE, entries, 'js')).toMatchObject({
      state: 'missing',
      warning: 'was done in Java, and set in JavaScript',
    });
  });

  test('is not done by putting its shuffled lines in order', async () => {
    const entries = passed(DIGIT_SUM.js, 'digit-sum/js/lines');
    expect((await mark(EXERCISE, entries)).state).toBe('missing');
  });

  test('that runs away, or is too long to run, is wrong', async () => {
    expect(await mark(EXERCISE, drafted(ENDLESS))).toMatchObject({
      state: 'wrong',
      warning: 'ran away, and was stopped at a limit',
    });
    expect((await mark(EXERCISE, drafted('1;'.repeat(9000)))).told).toContain(
      'the limit is 16,000',
    );
  });

  test('has no verdict if its cases do not come, and gets one when they do', async () => {
    const verdicts = new Map();
    const broken = {
      ...SOURCES,
      taskFor: () => Promise.reject(new Error('the book cannot be reached')),
    };
    const markWith = (sources) =>
      new Marker(sources, verdicts).mark(EXERCISE, passed(DIGIT_SUM.js), WEEK);
    expect(await markWith(broken)).toMatchObject({
      state: 'unjudged',
      warning: 'has not been marked: the book cannot be reached',
    });
    expect((await markWith(SOURCES)).state).toBe('right');
  });

  test('is marked from a released progress file, which kept no code with a pass', async () => {
    const { entries } = readHandIn(readFileSync('tests/fixtures/progress-v1.json', 'utf8'));
    const pieces = piecesOf(everythingIn([{ entries }], CATALOGUE), CATALOGUE);
    expect(pieces.map(({ id }) => id)).toEqual(['in-bounds']);
    expect((await mark(pieces[0], entries)).state).toBe('right');
  });
});

test('an answer is judged again, whatever is stored with it', async () => {
  expect(await mark(QUESTION, answered([780, 820]))).toMatchObject({
    state: 'right',
    tries: 2,
    mistake: 'A first answer of 780',
  });
  expect(await mark(QUESTION, answered([780]))).toMatchObject({
    state: 'wrong',
    warning: expect.stringContaining('none of its answers is right'),
  });
  expect((await mark(QUESTION, answered([1, 2], { shown: true }))).state).toBe('shown');
  expect((await mark(QUESTION, {})).state).toBe('missing');

  const drill = { kind: 'drill', id: 'set/x/digits/1', family: 'digits' };
  const right = answerOf(makeDrill({ family: 'digits', seed: 5 }), 'js');
  const typed = (seed, ...tries) => ({
    'answer:set/x/digits/1': { at: 1, guesses: [], solved: true, seed, typed: tries },
  });
  expect(await mark(drill, typed(5, '-99', right))).toMatchObject({ state: 'right', tries: 2 });
  expect((await mark(drill, typed(5, '-99'))).state).toBe('wrong');
  expect((await mark(drill, typed('five', right))).state).toBe('wrong');
});

test('a hand-in holds only the assignment’s work, and no earlier drafts', () => {
  const draft = { at: 1, code: 'new', history: [{ code: 'a private note' }] };
  const all = {
    'draft:digit-sum/python': draft,
    'draft:digit-sum-again': draft,
    'draft:workbench': draft,
    ...answered([820]),
  };
  const { entries } = readHandIn(handIn('Ada', workOn(PIECES, all)));
  expect(entries).toEqual({
    'draft:digit-sum/python': { ...draft, history: [] },
    ...answered([820]),
  });
});

test('a student who hands in twice is marked once, and namesakes are both marked', () => {
  const first = student('Ada', {}, { seed: 1, at: 1 });
  const { students, notes } = listClass([
    { ...first, file: 'early' },
    { ...student('ada ', answered([820]), { seed: 1, at: 2 }), file: 'late' },
    { ...student('ada ', answered([820]), { seed: 1, at: 2 }), file: 'copy' },
    { ...student('Ada', {}, { seed: 2, at: 0 }), file: 'namesake' },
    { ...student('Bo', answered([820]), { seed: 1, at: 0 }), file: 'friend' },
  ]);
  expect(students.map(({ file }) => file)).toEqual(['late', 'namesake', 'friend']);
  expect(notes.map(({ file, text }) => `${file} ${text}`)).toEqual([
    'copy repeats late, and is left out',
    'early is left out, since late is a later hand-in of the same work',
    'namesake has the same name in it as late. Both are marked',
    'friend began from the same record as late. They may have shared a computer, or a file',
  ]);
});

describe('a row', () => {
  const filed = (file, name, entries, more?) => ({ ...student(name, entries, more), file });
  const rowsOf = (files, decisions?) =>
    listClass(files, WEEK, decisions).students.map(({ name, entries }) => [
      name,
      Object.keys(entries).length,
    ]);

  test.each([
    [
      'class.zip/lovelaceada_41_900_Ada - Week 1.json',
      'class.zip/lovelaceada_LATE_41_977_a.json',
      'class.zip/kingada_52_901_a.json',
    ],
    ['anon_x7Gq2_900_a.json', 'anon_x7Gq2_977_a.json', 'anon_p0Lm4_901_a.json'],
    [
      'CS_1_2_week.zip/Ada L_41_assignsubmission_file/a.json',
      'Ada L_41_assignsubmission_file_b.json',
      'CS_1_2_week.zip/Ada K_52_assignsubmission_file/a.json',
    ],
    [
      'Week 1_al41_attempt_2026-09-01-10-00-00_a.json',
      'Week 1_al41_attempt_2026-09-02-10-00-00_a.json',
      'Week 1_ak52_attempt_2026-09-01-10-00-00_a.json',
    ],
  ])(
    'follows the id in %s, whatever name was typed and whichever browser was used',
    (first, again, other) => {
      expect(
        rowsOf([
          filed(first, 'Ada', answered([820]), { seed: 1, at: 1 }),
          filed(again, 'Ada L', passed(DIGIT_SUM.js), { seed: 2, at: 2 }),
          filed(other, 'Ada', answered([820]), { seed: 1, at: 1 }),
        ]),
      ).toEqual([
        ['Ada', 1],
        ['Ada L', 2],
      ]);
    },
  );

  test.each([
    ['handins_2026_09_15.zip/a.json', 'handins_2026_09_15.zip/b.json'],
    ['all.zip/CS_101_2026_Fall/a.json', 'all.zip/CS_101_2026_Fall/b.json'],
    ['ada_2026_10_15_work.json', 'bo_2026_10_15_work.json'],
    [
      'W_ada_smith_attempt_2026-09-01-10-00-00_a.json',
      'W_bo_smith_attempt_2026-09-01-10-00-00_a.json',
    ],
  ])('is not shared by %s and %s', (ada, bo) => {
    expect(rowsOf([filed(ada, 'Ada', {}), filed(bo, 'Bo', {})])).toHaveLength(2);
  });

  test('has the work of two computers that began from one record, and can be split', () => {
    const files = [
      student('Ada', passed(DIGIT_SUM.js), { seed: 1, at: 1 }),
      student('Ada', answered([820]), { seed: 1, at: 2 }),
    ];
    expect(rowsOf(files)).toEqual([['Ada', 2]]);
    expect(rowsOf(files, [{ kind: 'split', files: files.slice(1) }])).toHaveLength(2);
  });

  test('is for the assignment that is marked, even if a later file is for another', () => {
    const other = { ...WEEK, title: 'Week 2', items: WEEK.items.slice(1) };
    const files = [
      filed('ada_41_1_a.json', 'Ada', passed(DIGIT_SUM.js), { at: 1 }),
      filed('ada_41_2_a.json', 'Later', {}, { at: 2, assignment: other }),
    ];
    expect(rowsOf(files)).toEqual([['Ada', 1]]);
  });

  test('can be merged or dropped, and stays so as more files come', () => {
    const ada = student('Ada', answered([820]));
    const again = student('A. L.', passed(DIGIT_SUM.js));
    const bo = student('Bo', {});
    const decisions = [
      { kind: 'merge', files: [ada, again] },
      { kind: 'drop', files: [bo] },
    ];
    expect(rowsOf([ada, again, bo, student('Cy', {})], decisions)).toEqual([
      ['Ada', 2],
      ['Cy', 0],
    ]);
  });
});

test.each([
  ['note', { note: 'By Friday.' }],
  ['title', { title: 'Week one' }],
  [
    'other items',
    {
      items: [
        { kind: 'exercise', id: 'in-bounds' },
        { kind: 'drills', family: 'digits', count: 2 },
      ],
    },
  ],
])(
  'a released hand-in keeps its drills when the %s of the assignment is edited',
  async (_, edit) => {
    const released = readHandIn(
      JSON.stringify(JSON.parse(readFileSync('tests/fixtures/classwork-v1.json', 'utf8')).handIn),
    );
    const before = { ...released.assignment, note: 'By Fridya.' };
    for (const marked of [
      { ...before, ...edit },
      { ...withLink(BLANK, released.assignment), ...edit },
    ]) {
      const [{ entries }] = listClass([{ ...released, file: 'a.json' }], marked).students;
      const drill = { kind: 'drill', id: `set/${idOf(marked)}/digits/1`, family: 'digits' };
      expect((await mark(drill, entries)).state).toBe('right');
    }
  },
);

test('a choice earns its mark on the first try, unless any try may', async () => {
  const choice = { ...QUESTION, isChoice: true };
  const marksFor = async (guesses, rules) => [
    (await new Marker(SOURCES).mark(choice, answered(guesses), rules)).state,
    scoreOf([choice], answered(guesses), rules),
  ];
  expect(await marksFor([820], WEEK)).toEqual(['right', 1]);
  expect(await marksFor([1, 820], WEEK)).toEqual(['wrong', 0]);
  expect(await marksFor([1, 820], { ...WEEK, anyTry: true })).toEqual(['right', 1]);
});

test('a file cannot change what its class was set', () => {
  const shortened = { ...WEEK, items: WEEK.items.slice(1) };
  const students = [
    student('Al', {}, { assignment: shortened }),
    student('Bo', {}),
    student('Cy', {}),
  ];
  const [{ assignment }] = assignmentsIn(students);
  expect(assignment).toEqual(WEEK);
  expect(listClass(students, assignment).notes).toEqual([
    { file: 'Al.json', text: 'was handed in for a different version of this assignment' },
  ]);
});

test('one mistake is counted as one, in any language', async () => {
  const java =
    'static int digitSum(int n) {\n  if (n < 10) return n;\n  digitSum(n / 10);\n  return n % 10;\n}';
  const all = [
    drafted(ENDLESS),
    drafted(UNUSED),
    drafted(java, 'digit-sum/java'),
    passed(DIGIT_SUM.js),
  ];
  const rows = [];
  for (const entries of all) rows.push({ marks: [await mark(EXERCISE, entries)] });
  expect(mistakesIn(rows).map(({ mistake, rows }) => [mistake, rows.length])).toEqual([
    ['The result of a recursive call is not used', 2],
    ['It takes too many steps', 1],
  ]);
});

test('no cell of the CSV can be taken for a formula, and no name is lost', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\' \t\r\n1aé＝'), minLength: 1 });
  fc.assert(
    fc.property(text, (name) => {
      const csv = csvOf({
        pieces: [{ title: name }],
        rows: [
          { student: { name, file: name, files: [] }, marks: [{ state: 'right', warning: name }] },
        ],
        notes: [],
        unread: [],
      });
      const [head, row] = csvParseRows(csv.slice(1));
      expect([head.length, row.length]).toEqual([10, 10]);
      for (const cell of [...head, ...row].flatMap((whole) => whole.split(';')))
        expect(cell).not.toMatch(/^\s*[=+\-@＝]/);
      expect(row[0].replaceAll("'", '')).toBe(name.replaceAll("'", ''));
    }),
  );
});

test.each([
  [['Zoë O’Neil', 'Week 1: trees'], 'Zoë O’Neil - Week 1 trees.json'],
  [['../../etc', 'a/b\\c'], 'etc - a b c.json'],
  [['李 雷', '?'], '李 雷.json'],
  [['', 'swisland-progress'], 'swisland-progress.json'],
])('%j names the file %s', (parts, name) => expect(fileNameOf(parts, 'json')).toBe(name));
