// The answers that the book gives for Python and Java, held against the code that it shows.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeQuiz } from '#engine/experiments/tracing-quiz.ts';
import { formatCell } from '#engine/grid/cell.ts';
import { Random } from '#engine/index.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { nameIn } from '#languages/registry.ts';
import { fencesIn } from '#site/stage-items.ts';
import { findTwin } from '#site/twins.ts';
import { spell } from '#state/spelling.ts';

const HELPERS = `WATER LAND COUNTED DR4 DC4 Cell inBounds isLand isOpen isEmpty sharesEdge
  isValidExpansion validNeighbours listCandidates tipCandidates placeSeed`.split(/\s+/);
const SPIED_ON = [
  'measureToShore.cellsToShore',
  'countByRecursion.countRoom',
  'addCell',
  'removeLastCell',
];

/** Each spy stands in for a listing, calls it under another name, and writes what a student would. */
const SPIES = {
  python: `
def cells_to_shore(row, col):
    value = listed_cells_to_shore(row, col)
    log.append(f"cells_to_shore({row}, {col}) returns {value}")
    return value
def count_room(row, col):
    value = listed_count_room(row, col)
    if value > 0: log.append(f"({row}, {col}) {value}")
    return value
def add_cell(ocean, island, cell):
    log.append(f"ADD ({cell.row}, {cell.col})")
    listed_add_cell(ocean, island, cell)
def remove_last_cell(ocean, island):
    log.append(f"BACKTRACK ({island[-1].row}, {island[-1].col})")
    listed_remove_last_cell(ocean, island)
log, random = [], None
def trace(sea, row, col, target):
    global ocean
    ocean = sea
    START
    return log`,
  java: `
int cellsToShore(int row, int col) {
    int value = listed_cellsToShore(row, col);
    log.add("cellsToShore(" + row + ", " + col + ") returns " + value);
    return value;
}
int countRoom(int row, int col) {
    int value = listed_countRoom(row, col);
    if (value > 0) log.add("(" + row + ", " + col + ") " + value);
    return value;
}
void addCell(int[][] ocean, List<Cell> island, Cell cell) {
    log.add("ADD (" + cell.row() + ", " + cell.col() + ")");
    listed_addCell(ocean, island, cell);
}
void removeLastCell(int[][] ocean, List<Cell> island) {
    Cell cell = island.get(island.size() - 1);
    log.add("BACKTRACK (" + cell.row() + ", " + cell.col() + ")");
    listed_removeLastCell(ocean, island);
}
List<String> log = new ArrayList<>();
Random random = null;
int[][] ocean;
List<String> trace(int[][] sea, int row, int col, int target) {
    ocean = sea;
    START;
    return log;
}`,
};

const typesOf = (inputs) =>
  Object.fromEntries(Object.keys(inputs).map((name) => [name, name === 'sea' ? 'int[][]' : 'int']));

describe.each(['python', 'java'])('in %s', { timeout: 60_000 }, (language) => {
  const isJava = language === 'java';
  const listing = (name) => findTwin(name, language).code;
  const helpers = () => [...HELPERS, ...(isJava ? ['byRowThenCol'] : [])].map(listing);

  function run(parts, call, inputs) {
    const code = [isJava ? '' : 'from typing import NamedTuple', ...parts].join('\n');
    return runnerInNode.run(
      { language, code, call, inputs, types: inputs && typesOf(inputs) },
      () => {},
    );
  }

  async function trace({ ocean, start, task }, begin, candidates = 'listCandidates') {
    const renamed = SPIED_ON.map((name) => listing(name).replace(/\w+\(/, 'listed_$&'));
    const grow = listing('growIsland.grow').replace(
      nameIn(language, 'listCandidates'),
      nameIn(language, candidates),
    );
    const spies = SPIES[language].replace('START', spell(begin, language));
    const target = Number(/target of (\d+)/.exec(task)?.[1] ?? 0);
    const ending = await run(
      [...helpers(), ...renamed, grow, spies],
      'trace(sea, row, col, target)',
      {
        sea: ocean,
        ...start,
        target,
      },
    );
    expect(ending).toMatchObject({ kind: 'returned' });
    return ending.answers[0].value;
  }

  // The sixth part is about waves, and shows no code.
  test.each([1, 77])('the key of tracing quiz %i is what the listings do', async (seed) => {
    const [shore, growth, doomed, room, sandbar] = makeQuiz(new Random(seed));
    const grow = `grow(placeSeed(ocean, ${isJava ? 'new ' : ''}Cell(row, col)), target)`;
    expect(await trace(shore, 'cellsToShore(row, col)')).toEqual(
      shore.lines.map((line) => spell(line, language)),
    );
    expect(await trace(growth, grow)).toEqual(
      growth.numbers.slice(1).map(([cell]) => `ADD ${formatCell(cell)}`),
    );
    expect(await trace(doomed, grow)).toEqual(doomed.lines);
    expect((await trace(room, 'countRoom(row, col)')).sort()).toEqual(
      room.numbers.map(([cell, count]) => `${formatCell(cell)} ${count}`).sort(),
    );
    expect(await trace(sandbar, grow, 'tipCandidates')).toEqual(sandbar.lines);
  });

  /** Runs the lines that a question shows as the body of cellsToShore, three cells from the shore. */
  function runQuestion(id) {
    const { code } = fencesIn(readFileSync('content/stages/03-recursion.mdx', 'utf8'), id).find(
      (fence) => fence.language === language,
    );
    const whole = isJava
      ? `static int[][] ocean = {{1, 1, 1, 0}};\nstatic int cellsToShore(int row, int col) {\n${code}\n}`
      : `ocean = [[1, 1, 1, 0]]\ndef cells_to_shore(row, col):\n${code.replace(/^/gm, '    ')}`;
    return run([...helpers(), whole], spell('cellsToShore(0, 0)', language));
  }

  test('a dropped return fails as its question says', async () => {
    expect(await runQuestion('dropped-return')).toMatchObject(
      isJava
        ? { kind: 'refused', message: expect.stringMatching(/missing return statement/i) }
        : { kind: 'error', message: expect.stringMatching(/^TypeError.*'int' and 'NoneType'/) },
    );
  });

  test('a base case that is never reached overflows the stack', async () => {
    expect(JSON.stringify(await runQuestion('never-reached'))).toMatch(
      /"limit":"depth"|RecursionError|StackOverflowError/,
    );
  });

  test.each([
    [-1, 2, '3'],
    [0, -1, '1'],
    [2, 0, null],
    [0, 3, null],
  ])('a look at (%i, %i) goes as stages 1 and 2 say', async (row, col, wrapsTo) => {
    const sea = [
      [0, 0, 1],
      [0, 0, 3],
    ];
    const look = isJava
      ? 'static int look(int[][] sea, int row, int col) { return sea[row][col]; }'
      : 'def look(sea, row, col): return sea[row][col]';
    const error = isJava ? 'ArrayIndexOutOfBoundsException' : 'IndexError';
    expect(await run([look], 'look(sea, row, col)', { sea, row, col })).toMatchObject(
      wrapsTo && !isJava
        ? { text: wrapsTo }
        : { kind: 'error', message: expect.stringContaining(error) },
    );
  });
});
