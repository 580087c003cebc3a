// What a random seed gave in one release, it gives in the next. To pin another result, add it here
// and run the tests once with RECORD_SEEDS=1, which never changes an old one.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as engine from '#engine/index.ts';

const { drawPicture, makeOcean, Random } = engine;
const FIXTURE = 'tests/fixtures/seeds.json';
const readFixture = () => JSON.parse(readFileSync(FIXTURE, 'utf8'));

const rowsOf = (text) => text.split('\n').join(' ');
const cellsOf = ({ island }) => island.map(engine.formatCell).join('');
const digitsOf = (map) => map.map((row) => row.join('')).join(' ');
const plan = (seed) => ({
  ocean: makeOcean(8, 12),
  seed: { row: 4, col: 6 },
  target: 14,
  random: new Random(seed),
});

const RESULTS = {
  island: (seed) => cellsOf(engine.growIsland(plan(seed))),
  sandbar: (seed) => cellsOf(engine.growSandbar({ ...plan(seed), strategy: 'tightest' })),
  pits: (seed) => rowsOf(drawPicture(engine.sprinklePits(makeOcean(4, 8), 25, new Random(seed)))),
  archipelago(seed) {
    const sizes = { islands: 3, minSize: 4, maxSize: 12, shuffled: true, precheck: true };
    const { ocean } = engine.growArchipelago(
      { ocean: makeOcean(8, 12), ...sizes },
      new Random(seed),
    );
    return rowsOf(drawPicture(ocean));
  },
  buildIsland: (seed) =>
    String(engine.SWIsland.buildIsland(makeOcean(8, 12), 8, 8, 12, true, 1000, new Random(seed))),
  coast(seed) {
    const { island } = engine.growIsland(plan(seed));
    const [shore] = new engine.SWFractalIsland(island, {
      roughness: 0.6,
      passes: 4,
      seed,
    }).getRings();
    return `${shore.length} points, area ${engine.signedArea(shore).toFixed(6)}`;
  },
  treasureMap: (seed) => digitsOf(engine.treasureMap(5, new Random(seed))),
  fairTreasureMap: (seed) => digitsOf(engine.fairTreasureMap(5, new Random(seed))),
  xonix(randomSeed) {
    const start = engine.newGame({ board: 'small', arcade: false, randomSeed }, 3);
    return JSON.stringify(Array(20).fill('wait').reduce(engine.play, start).enemies);
  },
};

test.each(Object.keys(RESULTS))('%s is as it was released', (name) => {
  const results = Object.fromEntries([1, 42, -2026].map((seed) => [seed, RESULTS[name](seed)]));
  if (process.env.RECORD_SEEDS)
    writeFileSync(FIXTURE, `${JSON.stringify({ [name]: results, ...readFixture() }, null, 2)}\n`);
  expect(results).toEqual(readFixture()[name]);
});

test('no released export is gone', () => {
  expect(Object.keys(engine)).toEqual(expect.arrayContaining(readFixture().exports.split(' ')));
});
