// Each number that a stage states is worked out here, and must stand in that stage's text.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { number } from '../../components/controls/words.ts';
import { koch } from '../../src/engine/coast/shapes.ts';
import { coastSeed } from '../../src/engine/coast/sw-fractal-island.ts';
import { realCoast } from '../../src/site/real-coasts.ts';
import { unpackCoast } from '../../src/state/real-coast.ts';
import { doomedCost, pondOf } from '../../src/engine/experiments/doomed-cost.ts';
import { tidyPacking } from '../../src/engine/experiments/packing.ts';
import { cellsOf } from '../../src/engine/grid/ocean.ts';
import { fenceOff } from '../../src/engine/growth/halo.ts';
import { validNeighbours } from '../../src/engine/growth/candidates.ts';
import { RUNAWAY_DEPTH } from '../../src/engine/growth/shore.ts';
import {
  countTreasureMaps,
  drawPicture,
  fitDimension,
  growSandbar,
  listPaths,
  MAX_VERTICES,
  measureCoast,
  SWFractalIsland,
  traceOutline,
  growIsland,
  listCandidates,
  makeOcean,
  MAX_STEPS,
  readPicture,
  Tracer,
} from '../../src/engine/index.ts';
import { at, landOf } from '../engine/helpers.ts';

function textOf(slug) {
  const file = readdirSync('content/stages').find((name) => name.slice(3) === `${slug}.mdx`);
  return readFileSync(`content/stages/${file}`, 'utf8');
}

function doomed(rows, cols) {
  const tracer = new Tracer();
  growIsland({ ocean: makeOcean(rows, cols), seed: at(0, 0), target: rows * cols + 1 }, tracer);
  return (label) => number(tracer.count(label));
}

/** The map of a question, as the stage draws it. */
function mapOf(slug, id) {
  const map = new RegExp(`id="${id}" map=\\{\`([^\`]+)`).exec(textOf(slug))[1];
  return [readPicture(map), landOf(map)];
}

function commonest(cells) {
  const [[{ row, col }]] = Object.values(
    Object.groupBy(cells, (cell) => JSON.stringify(cell)),
  ).sort((a, b) => b.length - a.length);
  return `[${row}, ${col}]`;
}

const CLAIMS = {
  seed: () => [
    `20 rows by 30 columns, or ${makeOcean(20, 30).flat().length} cells`,
    `answer={${makeOcean(20, 30).length - 1}}`,
  ],
  'growing-by-hand': () => [
    `answer={${commonest(validNeighbours(...mapOf('growing-by-hand', 'found-most')))}}`,
    `answer={${listCandidates(...mapOf('growing-by-hand', 'count-candidates')).length}}`,
    `answer: ${validNeighbours(...mapOf('growing-by-hand', 'count-candidates')).length}, why: 'That is the length of the list before`,
  ],
  recursion: () => [`gives up at ${number(RUNAWAY_DEPTH)} calls`],
  'step-by-step': () => [
    `from ${doomed(2, 2)('grow')} calls to ${doomed(2, 3)('grow')}`,
    `writes ${doomed(2, 2)('add')} ADD lines`,
    `id="count-backtracks" answer={${doomed(2, 2)('backtrack')}}`,
    `Nine cells take ${doomed(3, 3)('add')} ADDs`,
    `after ${number(MAX_STEPS)} ADDs and BACKTRACKs`,
    `makes ${6 * 5 * 4 * 3 * 2} ways`,
  ],
  pits: () => [
    `pond of 9 cells makes ${number(doomedCost(pondOf(9)).adds)} ADDs`,
    `It is ${number(doomedCost(pondOf(16)).adds)}.`,
    `holds only ${number(doomedCost(pondOf(16)).shapes)} different islands`,
    `of ${number(MAX_STEPS)} ADDs and BACKTRACKs`,
  ],
  coastline: () => [
    `at most ${number(MAX_VERTICES)} vertices`,
    `has ${traceOutline(landOf('.## #.# ###'))[0].length} vertices`,
    `id="count-vertices" answer={${new SWFractalIsland(landOf('.## #.# ###'), { roughness: 0.45, passes: 3, seed: 1 }).getRings()[0].length}}`,
    `seed + i × ${coastSeed(0, 1)}`,
  ],
  'measuring-a-coast': () => {
    const measured = (name) => measureCoast(unpackCoast(realCoast(name)), 160);
    const dimension = (name) => fitDimension(measured(name)).dimension.toFixed(2);
    const roughly = ({ length }) => number(Math.round(length / 100) * 100);
    return [
      `the coast is about ${roughly(measured('britain')[0])} km long`,
      `it is about ${roughly(measured('britain').at(-1))}.`,
      `comes to ${dimension('madagascar')}, and Australia to ${dimension('australia')}. Great Britain is ${dimension('britain')}.`,
      `fjords, is ${dimension('iceland')}.`,
      `id="koch-length" answer={${((koch([0, 0], [27, 0], 3).length * 27) / 3 ** 3).toFixed(0)}}`,
    ];
  },
  sandbars: () => {
    const counts = [1, 2, 3, 4, 5, 6, 7].map((steps) => number(listPaths(steps).length));
    const plan = { ocean: readPicture('..x... ...... .x..x. ...x..'), seed: at(0, 0) };
    let longest = 1;
    while (growSandbar({ ...plan, target: longest + 1 }).outcome === 'grown') longest++;
    return [
      `The counts are ${counts.slice(0, -1).join(', ')} and ${counts.at(-1)}.`,
      `a sandbar of ${longest} cells, and none longer`,
      `target={${longest}} map={\`\n  ${drawPicture(plan.ocean).replaceAll('\n', '\n  ')}`,
    ];
  },
  'treasure-maps': () => [
    `any of the ${number(countTreasureMaps(5))} maps`,
    `has ${number(countTreasureMaps(6))} maps`,
  ],
  archipelago: () => [
    `answer={${JSON.stringify(cellsOf(fenceOff(mapOf('archipelago', 'spot-the-legal-cell')[0]), 0).map(({ row, col }) => [row, col])).replaceAll(',', ', ')}}`,
    `There are ${tidyPacking(5, 7, 1)} blocks`,
    `id="the-bound" answer={${tidyPacking(20, 30, 1)}}`,
  ],
};

test.each(Object.keys(CLAIMS))('the numbers in %s are the engine’s', (slug) => {
  const text = textOf(slug);
  expect(CLAIMS[slug]().filter((claim) => !text.includes(claim))).toEqual([]);
});
