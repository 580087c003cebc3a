import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runnerInNode } from '#sandbox/in-node.ts';
import { recordWith } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import { HAS_JDK } from '../engine/jdk.ts';
import { CASES } from './cases.ts';
import { callOf, literal } from './literals.ts';
import { EXPECTED, followedFiles } from './steps.ts';

const JAVA_CASES = CASES.filter(({ only }) => only !== 'python');

const HELPERS = `
static String followed;
static int[][] watched;
static int left;

static void tell(String first) {
    System.out.println("[" + first + ", " + (watched == null ? "null" : Arrays.deepToString(watched)) + "]");
}

static void step(String name, String label) {
    if (!followed.contains(name + " ")) return;
    tell("\\"" + label + "\\"");
    if (--left == 0) throw new IllegalStateException();
}

static List<Cell> shuffled(List<Cell> list, Random random) {
    shuffle(list, random);
    return list;
}

static List<String> matrices(List<boolean[][]> list) {
    List<String> texts = new ArrayList<>();
    for (boolean[][] matrix : list) texts.add(Arrays.deepToString(matrix));
    return texts;
}`;

/** Statements that print a line for each step of a case, and then an empty one. */
const statementsOf = (each) => `
    followed = "${each.steps.join(' ')} ";
    watched = ${literal(each.watches ? each.args[0] : null, 'java')};
    left = ${each.stopsAfter ?? 0};
    try { tell("" + ${callOf(each, 'java')}); } catch (IllegalStateException enough) {}
    System.out.println();`;

function expectSteps(printed, cases) {
  // A record prints as Cell[row=1, col=2].
  const runs = printed.replace(/\r|[A-Z]\w*(?=\[)|\w+=/g, '').split('\n\n');
  cases.forEach((each, index) => {
    const lines = JSON.parse(`[${runs[index].replaceAll('\n', ',')}]`);
    expect(lines, statementsOf(each)).toEqual(EXPECTED.get(each));
  });
}

const methodsOf = (cases) => `
${cases.map((each, index) => `static void case${index}() {${statementsOf(each)}}`).join('\n')}
static void all() { ${cases.map((_, index) => `case${index}();`).join(' ')} }`;

/** A reader's code may be only so long, and print only so much. */
const CASES_A_RUN = 25;

test('the Java twins take the engine’s steps through the book’s own compiler', async () => {
  // It takes one text, so each file gives its members. Generator's Random stays in its class.
  const members = followedFiles('java').map(([file, source]) =>
    file === 'Generator.java'
      ? source.slice(source.search(/^class /m))
      : /^class \w+ \{$(.*)^\}/ms.exec(source)[1],
  );
  const given = [...members, HELPERS].join('\n');
  for (let from = 0; from < JAVA_CASES.length; from += CASES_A_RUN) {
    const cases = JAVA_CASES.slice(from, from + CASES_A_RUN);
    const job = { language: 'java', given, code: methodsOf(cases), call: 'all()' };
    const recording = await recordWith(runnerInNode, job);
    expect(recording.ending.message ?? recording.ending.kind).toBe('returned');
    expectSteps(new Replay(recording).output.map(({ text }) => `${text}\n`).join(''), cases);
  }
});

test.skipIf(!HAS_JDK)('the Java twins take the engine’s steps on a JDK', () => {
  const folder = mkdtempSync(join(tmpdir(), 'swisland-twins-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const twins = followedFiles('java');
  // Generator has a Random of its own.
  const imports = twins
    .filter(([file]) => file !== 'Generator.java')
    .map(([file]) => `import static saga.${file.replace('.java', '')}.*;`);
  const main = `package saga; import java.util.*; ${imports.join(' ')}
class Cases { ${HELPERS}
${methodsOf(JAVA_CASES)}
public static void main(String[] args) { all(); } }`;
  const files = [
    ...twins.map(([file, source]) => [file, source.replaceAll(' step("', ' Cases.step("')]),
    ['Cases.java', main],
  ];
  for (const [file, source] of files) writeFileSync(join(folder, file), source);
  const run = (...[command, ...args]) =>
    execFileSync(command, args, { cwd: folder, encoding: 'utf8' });
  run(
    'javac',
    '-Xlint:all',
    '-Werror',
    '-encoding',
    'US-ASCII',
    '-d',
    '.',
    ...files.map(([file]) => file),
  );
  expectSteps(run('java', 'saga.Cases'), JAVA_CASES);
});
