import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerOf, DRILL_KEY, makeDrill } from '#drills/drill.ts';
import { FAMILY_IDS, familyNamed } from '#drills/families.ts';
import { judgeAnswer } from '#drills/judge.ts';
import { makeSheet } from '#drills/sheet.ts';
import { suggestDrill } from '#drills/suggest.ts';
import { answeredDrills, drillName, tallyOf, triesIn, withTry } from '#drills/tally.ts';
import { LANGUAGES } from '#languages/registry.ts';
import { LARGEST_SEED } from '#state/fields.ts';
import { writeLink } from '#state/link.ts';
import { exportProgress, importProgress, readProgressFile } from '#state/progress/progress-file.ts';
import { ProgressStore } from '#state/progress/store.ts';
import { colour } from '#components/drill/DrillCode.tsx';
import { stateFromLink } from '#components/figure/use-figure.ts';
import { expectAgreement } from './agreement.ts';

const FIXTURE = 'tests/fixtures/drills.json';
const released = JSON.parse(readFileSync(FIXTURE, 'utf8'));

describe.each(FAMILY_IDS)('%s', (family) => {
  const drills = Array.from({ length: 50 }, (_, seed) => makeDrill({ family, seed }));

  test('varies, takes its own answers, and is shown whole', () => {
    expect(new Set(drills.map((drill) => answerOf(drill, 'js'))).size).toBeGreaterThan(8);
    const extremes = [LARGEST_SEED, -LARGEST_SEED].map((seed) => makeDrill({ family, seed }));
    for (const drill of [...drills, ...extremes])
      for (const language of LANGUAGES) {
        expect(judgeAnswer(drill, answerOf(drill, language)).kind).toBe('right');
        const { code } = drill.sources[language];
        const lines = colour(code).map((tokens) => tokens.map(([text]) => text).join(''));
        expect(lines.join('\n')).toBe(code);
      }
  });

  test('gives the drills that it was released with', () => {
    const checksum = createHash('sha256')
      .update(JSON.stringify(drills.map(({ ask, sources }) => [ask, sources])))
      .digest('hex')
      .slice(0, 16);
    if (process.env.RECORD_DRILLS) {
      const link = writeLink('drill', { family, seed: 7 });
      released.families[family] ??= { link, answer: answerOf(drills[7]!, 'js'), checksum };
      writeFileSync(FIXTURE, `${JSON.stringify(released, null, 2)}\n`);
    }
    const kept = released.families[family];
    expect(kept?.checksum, 'a new family needs one run with RECORD_DRILLS=1').toBe(checksum);
    const opened = stateFromLink(kept.link, { family: '', seed: 0 }, DRILL_KEY);
    expect('value' in opened && answerOf(makeDrill(opened.value), 'js')).toBe(kept.answer);
  });

  test.each(LANGUAGES)('runs in %s as its answer says', (language) =>
    expectAgreement(drills[0]!, language),
  );
});

test('no released family has gone, and a printed quiz keeps its drills', () => {
  expect(FAMILY_IDS).toEqual(expect.arrayContaining(Object.keys(released.families)));
  for (const mix of ['gentle', 'mixed'] as const)
    expect(
      makeSheet(mix, 77)
        .map(({ family, seed }) => `${family}/${seed}`)
        .join(' '),
    ).toBe(released.quiz77[mix]);
});

describe('the tally', () => {
  // With storage blocked, a store keeps its entries in memory.
  const newStore = (): ProgressStore => new ProgressStore([]);
  function answer(store: ProgressStore, family: string, seed: number, ...rights: boolean[]): void {
    const name = drillName({ family, seed });
    for (const [at, right] of rights.entries())
      store.write(name, withTry(store.read(name), `try ${at}`, right, at));
  }

  test('counts first tries, and adds up across an import without counting twice', () => {
    const home = newStore();
    const school = newStore();
    answer(home, 'digits', 1, true);
    answer(home, 'digits', -2, false, true);
    answer(school, 'digits', 3, true);
    answer(school, 'halving', 3, false);
    for (let times = 0; times < 2; times++)
      importProgress(home, readProgressFile(exportProgress(school)));
    expect(tallyOf(answeredDrills(home), 'digits')).toEqual({ tried: 3, right: 2 });
    expect(tallyOf(answeredDrills(home))).toEqual({ tried: 4, right: 2 });
  });

  test('keeps the first try and the latest, and ignores what is not text', () => {
    const store = newStore();
    answer(store, 'digits', 1, ...Array<boolean>(30).fill(false));
    const { entry } = answeredDrills(store)[0]!;
    expect(triesIn(entry)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 29].map((at) => `try ${at}`));
    expect(triesIn({ ...entry, typed: [4, '5', null] })).toEqual(['5']);
  });

  test('steers the next drill to a family that has not been right yet', () => {
    const store = newStore();
    const gentle = FAMILY_IDS.filter((id) => familyNamed(id).level === 1);
    for (const family of gentle) answer(store, family, 1, family !== 'digits');
    expect(suggestDrill(answeredDrills(store), 1, 5).family).toBe('digits');
    expect(suggestDrill(answeredDrills(store), 1, 5, 'digits').family).not.toBe('digits');
  });
});
