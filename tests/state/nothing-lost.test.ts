// Two tabs do all that a reader can, in any order. Whatever was run or checked must still be there.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { overwrites } from '#state/progress/drafts.ts';
import {
  earlierDrafts,
  editDraft,
  isOwnCode,
  keepAttempt,
  keepPass,
  replaceDraft,
} from '#state/progress/exercise-work.ts';
import { programsIn, ProgramTab, takeInSingleDrafts } from '#state/progress/programs.ts';
import { exportProgress, importProgress, readProgressFile } from '#state/progress/progress-file.ts';
import { ProgressStore } from '#state/progress/store.ts';
import { memoryShelf } from '#state/shelves.ts';

const STARTER = 'function grow() {}';
const EXAMPLE = { language: 'js', code: 'function example(n) { return n; }', call: 'example(1)' };

/** One tab, with an exercise and the workbench open. It does what their pages do. */
class Tab {
  tabShelf = memoryShelf();
  link = null;

  constructor(shelf) {
    this.shelf = shelf;
    this.reload();
  }

  reload() {
    this.store = new ProgressStore([this.shelf, this.tabShelf]);
    this.place = { store: this.store, name: 'draft:grow', starter: STARTER };
    this.programs = new ProgramTab(this.store, this.tabShelf);
    this.program = this.programs.ownProgram('js') ?? EXAMPLE;
  }

  get code() {
    return this.link ?? this.store.read('draft:grow')?.code ?? STARTER;
  }

  write(code) {
    editDraft(this.place, this.code, code);
    this.link = null;
  }

  replace(code) {
    replaceDraft(this.place, code);
    this.link = null;
  }

  edit(change) {
    const next = { ...this.program, ...change };
    this.programs.edit(this.program, next);
    this.program = next;
  }
}

const pick = (list, at) => list[at % list.length];
const fresh = (n) => `function f${n % 3}() { return "program number ${n}"; }`;
const keyOf = ({ code, call }) => `${code} | ${call}`;

/** Each is given a tab, a number that no other move has, and what must be found at the end. */
const MOVES = {
  type: (tab, n) => tab.write(tab.code + (n % 10)),
  backspace: (tab) => tab.write(tab.code.slice(0, -1)),
  paste(tab, n, must) {
    if (tab.link === null && tab.code.length > 30) must.drafts.add(tab.code);
    tab.write(`/* ${n} is a wholly different program ${n} */ ${n}`);
  },
  link: (tab, n) => (tab.link = `// another reader's ${n}`),
  closeLink: (tab) => (tab.link = null),
  reset: (tab) => tab.replace(STARTER),
  openEarlier(tab, n) {
    const earlier = pick(earlierDrafts(tab.place), n);
    if (earlier) tab.replace(earlier.code);
  },
  check(tab, n, must) {
    const { code, link, place, store } = tab;
    keepAttempt(place, code);
    if (n % 2 && isOwnCode(place, code)) keepPass(store, 'pass:grow', code);
    if (link === null) must.drafts.add(code);
    else expect(store.read('pass:grow')?.code).not.toBe(link);
  },
  import(tab, n, must) {
    const elsewhere = new Tab(memoryShelf());
    for (const move of ['paste', 'check', 'type', 'pasteProgram', 'run'])
      MOVES[move](elsewhere, 2 * n + 1001, must);
    keepPass(elsewhere.store, 'pass:grow', `// passed elsewhere ${n}`);
    must.drafts.add(`// passed elsewhere ${n}`);
    importProgress(tab.store, readProgressFile(exportProgress(elsewhere.store)));
  },
  backUp: (tab, n, must) => must.files.push(exportProgress(tab.store)),
  importBackup(tab, n, { files }) {
    if (files.length > 0) importProgress(tab.store, readProgressFile(pick(files, n)));
  },
  typeProgram: (tab, n) => tab.edit({ code: tab.program.code + (n % 10) }),
  changeCall: (tab, n) => tab.edit({ call: `f(${n})` }),
  pasteProgram: (tab, n) => tab.edit({ code: fresh(n) }),
  example: (tab) => (tab.program = EXAMPLE),
  programLink: (tab, n) => (tab.program = { ...EXAMPLE, code: `linked(${n});` }),
  openProgram(tab, n) {
    const program = pick(programsIn(tab.store), n);
    if (program) tab.program = tab.programs.open(program);
  },
  run(tab, n, must) {
    const { program } = tab;
    tab.programs.run(program);
    const isUnedited = keyOf(program) === keyOf(EXAMPLE) || /^linked\(\d+\);$/.test(program.code);
    if (!isUnedited || program.call !== EXAMPLE.call) must.programs.add(keyOf(program));
  },
  reload(tab) {
    const own = tab.programs.entryOf(tab.program) && tab.program;
    tab.reload();
    if (own) expect(tab.program).toEqual(own);
  },
};

test('whatever two tabs do, all code that was checked, run or pasted over can be opened', () => {
  const move = fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.constantFrom(0, 1));
  fc.assert(
    fc.property(fc.array(move, { minLength: 30, maxLength: 90 }), (moves) => {
      const shelf = memoryShelf();
      const tabs = [new Tab(shelf), new Tab(shelf)];
      const must = { drafts: new Set(), programs: new Set(), files: [] };
      for (const [n, [name, tab]] of moves.entries()) MOVES[name](tabs[tab], n, must);

      const { place, store, code } = new Tab(shelf);
      const drafts = [STARTER, '', code, store.read('pass:grow')?.code];
      drafts.push(...earlierDrafts(place).map((earlier) => earlier.code));
      const programs = programsIn(store).flatMap((kept) => [kept, ...kept.history].map(keyOf));
      expect([...must.drafts].filter((one) => !drafts.includes(one))).toEqual([]);
      expect([...must.programs].filter((one) => !programs.includes(one))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['return a + b;', 'return a + b;;', false],
  ['return a + b;', 'return a - b;', false],
  ['return first + second;', 'return first + ;', false],
  ['if (a) {\nb();\nc();\n}', 'if (a) {\n  b();\n  c();\n}', false],
  ['return a + b;', 'x', true],
  ['return a + b;', '', true],
  ['return first + second;', 'return third + second;', true],
])('an edit from %j to %j overwrites: %s', (before, after, expected) =>
  expect(overwrites(before, after)).toBe(expected),
);

test('a released workbench draft and its history become programs, once', () => {
  const store = new ProgressStore([memoryShelf()]);
  const history = [{ at: 1, code: 'def old(n):\n    pass\n# Call: old(2)' }, { code: 'print(1)' }];
  for (let again = 0; again < 2; again++) {
    store.write('draft:workbench', {
      at: 3,
      code: 'const twice = (n) => 2 * n;\n// Call: ',
      history: [],
    });
    store.write('draft:workbench/python', {
      at: 2,
      code: 'def new():\n    pass\n# Call: new()',
      history,
    });
    takeInSingleDrafts(store);
  }
  expect(Object.keys(store.entries())).toHaveLength(4);
  expect(
    programsIn(store).map(({ title, language, code, call }) => [title, language, code, call]),
  ).toEqual([
    ['twice', 'js', 'const twice = (n) => 2 * n;', ''],
    ['new', 'python', 'def new():\n    pass', 'new()'],
    ['old', 'python', 'def old(n):\n    pass', 'old(2)'],
    ['print(1)', 'python', 'print(1)', ''],
  ]);
});
