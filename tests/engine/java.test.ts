import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ISLANDS } from '#components/widgets/growth/shared/archipelago-program.ts';
import { javaCommand } from '#components/widgets/growth/shared/java-command.ts';
import { PRESETS } from '#components/widgets/growth/shared/presets.ts';
import { isLand } from '#engine/grid/ocean.ts';
import {
  drawPicture,
  isValidExpansion,
  makeOcean,
  Random,
  readPicture,
  sprinklePits,
} from '#engine/index.ts';
import { allSnippets, extensionOf } from '#site/snippets.ts';
import { traceOf } from './helpers.ts';
import { HAS_JDK, withJava } from './jdk.ts';

const RECORDING = 'tests/fixtures/java-runs.txt';
const SEEDS = [0, 1, -1, 42, 2 ** 31, -(2 ** 47), Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];

const source = new Random(7);
const RUNS = [
  ...Object.values(PRESETS),
  ...Array.from({ length: 60 }, (_, run) => ({
    rows: 20,
    cols: 30,
    map:
      run % 3 === 0
        ? null
        : drawPicture(sprinklePits(makeOcean(20, 30), source.nextInt(45), source)),
    islands: 1 + source.nextInt(8),
    minSize: 1 + source.nextInt(run % 4 === 0 ? 9 : 30),
    maxSize: 1 + source.nextInt(run % 4 === 0 ? 9 : 30),
    shuffled: run % 5 !== 0,
    precheck: run % 4 !== 0,
    randomSeed: (source.nextInt(2e9) - 1e9) * 1000,
  })),
];

/** The page's own log, less the lines that Java does not print. */
function pageLog(settings) {
  const trace = traceOf((tracer) => ISLANDS.run({ ...settings, version: 'class' }, tracer));
  const steps = trace.stepsLabelled(
    ISLANDS.log.labels.filter((label) => label !== 'add' && label !== 'backtrack'),
  );
  return Array.from(steps, (step) => ISLANDS.log.line(trace.event(step), trace).text);
}

function draws(seed) {
  const random = new Random(seed);
  const ints = [1, 2, 7, 1024, 2 ** 30, 1.5e9, 2 ** 31 - 1].flatMap((bound) =>
    [0, 1, 2, 3].map(() => random.nextInt(bound)),
  );
  return [...ints, random.nextDouble() * 2 ** 53].join(' ');
}

if (process.env.RECORD_JAVA) {
  writeFileSync(
    RECORDING,
    [
      ...SEEDS.map((seed) => `$ random ${seed}`),
      ...RUNS.map((run) => `$ ${javaCommand(run)}`),
    ].join('\n'),
  );
  writeFileSync(
    RECORDING,
    withJava((java) => java('Replay', RECORDING)),
  );
}
const recorded = readFileSync(RECORDING, 'utf8').replaceAll('\r\n', '\n');

test('the engine and the page’s log give what a real JDK printed', () => {
  expect([
    ...SEEDS.flatMap((seed) => [`$ random ${seed}`, draws(seed)]),
    ...RUNS.flatMap((run) => [`$ ${javaCommand(run)}`, ...pageLog(run)]),
  ]).toEqual(recorded.trimEnd().split('\n'));
  for (const line of ['complete!', 'FAILED\n', 'Too Complex']) expect(recorded).toContain(line);
});

test('Island.java has every method of SWIsland but the step queue', () => {
  const members = (lang, owner) =>
    allSnippets()
      .filter(
        ({ name, code, ...snippet }) =>
          extensionOf(snippet) === lang && name.startsWith(`${owner}.`) && code.includes('\n'),
      )
      .map(({ name }) => name.replace(/^\w+\.#?/, ''));
  expect(
    members('ts', 'SWIsland').filter((name) => !members('java', 'Island').includes(name)),
  ).toEqual(['getStepQueue']);
  expect(members('java', 'Coordinates')).toEqual(members('ts', 'Coordinates'));
});

describe.skipIf(!HAS_JDK)('with a JDK', () => {
  test('the Java still prints the recording, follows stage 2, and refuses bad settings', () => {
    const ocean = readPicture('##... .#... .#### .....');
    const symbol = (row, col) =>
      isValidExpansion(ocean, row, col) ? '+' : isLand(ocean, row, col) ? '#' : '.';
    const stage2 = [-1, 0, 1, 2, 3, 4].map(
      (row) => `${[-1, 0, 1, 2, 3, 4, 5].map((col) => symbol(row, col)).join('')}\n`,
    );
    withJava((java) => {
      expect(java('Replay', RECORDING)).toBe(recorded);
      expect(java('GrowingByHand')).toBe(stage2.join(''));
      expect(java('GrowAgain')).toBe('true false false true [[1, 1, 0], [0, 0, 0]]\n');
      expect(java('Main')).toContain('Usage: java Main');
      expect(java('Main', '1', '9', '8', '30', 'sorted', 'precheck')).toContain(
        'ISLANDS must be from 1 to 8, but it is 9',
      );
      expect(java('Main', '1', '1', '8', '30', 'sorted', 'precheck', '3,4')).toContain(
        'A pit looks like 3:4',
      );
    });
  });
});
