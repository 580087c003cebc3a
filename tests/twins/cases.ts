// Seeded calls, which the engine and both twins must answer alike.
import { growWithClass } from '#engine/classes/class-archipelago.ts';
import { Coordinates } from '#engine/classes/coordinates.ts';
import { SWIsland } from '#engine/classes/sw-island.ts';
import { roughenEdge } from '#engine/coast/displace.ts';
import { walkDividers } from '#engine/coast/dividers.ts';
import { guardedPass } from '#engine/coast/guarded-pass.ts';
import { traceOutline } from '#engine/coast/outline.ts';
import { koch } from '#engine/coast/shapes.ts';
import { cutCorners } from '#engine/coast/sw-fractal-island.ts';
import { doomedCost, pondOf } from '#engine/experiments/doomed-cost.ts';
import { cellsOf, LAND, makeBrokenOcean, makeOcean, PIT, withCells } from '#engine/grid/ocean.ts';
import { growArchipelago } from '#engine/growth/archipelago.ts';
import { listCandidates, validNeighbours } from '#engine/growth/candidates.ts';
import { growByFirstChoice } from '#engine/growth/first-choice.ts';
import { growIsland } from '#engine/growth/grow.ts';
import { placeSeed } from '#engine/growth/island.ts';
import { countByRecursion, countWithQueue } from '#engine/growth/room.ts';
import { isValidExpansion } from '#engine/growth/rules.ts';
import { measureToShore, measureWithNoBaseCase } from '#engine/growth/shore.ts';
import { Random } from '#engine/random/random.ts';
import { shuffle } from '#engine/random/shuffle.ts';
import { findRegions } from '#engine/regions/find-regions.ts';
import { advance, spreadEverywhere } from '#engine/regions/waves.ts';
import { listPaths } from '#engine/sandbars/paths.ts';
import { tightestFirst, withRoom } from '#engine/sandbars/strategies.ts';
import { countCuts } from '#engine/treasure/every-map.ts';
import { fairTreasureMap } from '#engine/treasure/fair-draw.ts';
import { blankMap } from '#engine/treasure/pieces.ts';
import { treasureMap } from '#engine/treasure/trial.ts';
import { chooseCapture } from '#engine/xonix/capture.ts';
import { moveEnemy } from '#engine/xonix/enemy.ts';
import { stripTypeScriptTypes } from 'node:module';
import { findSnippet } from '#site/snippets.ts';
import { isGrid, written } from './literals.ts';

const source = new Random(17);
const draw = (bound) => source.nextInt(bound);
const pick = (items) => items[draw(items.length)];
const grid = (rows, cols, values) =>
  makeOcean(rows, cols).map((row) => row.map(() => pick(values)));
const walls = () => grid(3, 4, [false, false, true]);
const random = (seed = draw(1000)) =>
  written(() => new Random(seed), `Random(${seed})`, `new Random(${seed})`);
const point = (x, y) => written(() => [x, y], `(${x}, ${y})`, `new Point(${x}, ${y})`);
const anyPoint = () => point(draw(20), draw(20) + 0.5);
const cell = (row, col) => ({ row, col });
const sea = (rows, cols) => withCells(grid(rows, cols, [0, 0, 0, PIT]), [cell(1, 1)], 0);
const island = (target) =>
  growIsland({ ocean: makeOcean(6, 6), seed: cell(2, 2), target, random: source }).island;
const star = () =>
  Array.from({ length: 9 }, (_, turn) => {
    const angle = (turn * 2 * Math.PI) / 9;
    const radius = turn % 2 ? 9 : 1 + source.nextDouble();
    return point(radius * Math.cos(angle), radius * Math.sin(angle));
  });
const fenced = (matrix) =>
  matrix.map((values, row) => values.map((is, col) => is || row % 3 === 0 || col % 3 === 0));
const enemy = () => ({
  row: 1 + draw(2),
  col: 1 + draw(2),
  down: pick([1, -1]),
  across: pick([1, -1]),
});

/** The engine does not export it. */
const slipped = new Function(
  `${stripTypeScriptTypes(findSnippet('slipped').code)}; return slipped`,
)();

/** The engine grows in a copy of the ocean, and a twin in the ocean itself. */
function grow(ocean, seed, target, random, trace) {
  placeSeed(ocean, seed);
  function list(copy, cells) {
    trace.watched = copy;
    return listCandidates(copy, cells);
  }
  const grown = growIsland({ ocean, seed, target, random, listCandidates: list }, trace);
  return grown.outcome === 'grown' ? grown.island : null;
}

function archipelago(ocean, islands, minSize, maxSize, shuffled, precheck, random, trace) {
  const plan = { ocean, islands, minSize, maxSize, shuffled, precheck };
  return growArchipelago(plan, random, trace).islands;
}

function withClass(ocean, islands, minSize, maxSize, shuffled, precheck, maxSteps, random) {
  const plan = { ocean, islands, minSize, maxSize, shuffled, precheck, maxSteps };
  Object.assign(ocean, growWithClass(plan, random).ocean);
  return null;
}

function stepQueue({ row, col }, maxSteps, random) {
  const grown = new SWIsland(new Coordinates(row, col), maxSteps, random);
  return [grown.grow(5, makeOcean(2, 2), 2, 2, true), grown.getStepQueue()];
}

/**
 * `times` cases of one function. `engine` takes the twin's arguments, and then a tracer if `steps`
 * names the snippets whose lit lines are compared. A first argument that is a grid is compared at
 * each of those lines, and at the end. `wrap` turns a call into an expression that can be printed.
 */
function cases(times, name, engine, makeArgs, options = {}) {
  return Array.from({ length: times }, (_, index) => {
    const args = makeArgs(index);
    return { name, engine, args, steps: [], watches: isGrid(args[0]), ...options };
  });
}

const lit = (...steps) => ({ steps });
const inJava = (wrapper) => ({ wrap: { java: (call) => `${wrapper}(${call})` } });
const GRID = inJava('Arrays.deepToString');

// prettier-ignore
export const CASES = [
  ...cases(1, 'makeOcean', makeOcean, () => [2, 3], GRID),
  ...cases(1, 'placeSeed', placeSeed, () => [written(() => makeBrokenOcean(3, 2), 'make_broken_ocean(3, 2)', 'makeBrokenOcean(3, 2)'), cell(1, 1)], { watches: true }),
  ...cases(16, 'isValidExpansion', isValidExpansion, (at) => [[[0, 1], [0, 0]], (at >> 2) - 1, (at % 4) - 1]),
  ...cases(3, 'validNeighbours', validNeighbours, (_, cells = island(9)) => [withCells(makeOcean(6, 6), cells, LAND), cells]),
  ...cases(8, 'growIsland', grow, (at) => [sea(2, 2 + (at % 2)), cell(1, 1), 3 + draw(3), at < 4 ? null : random()], lit('growIsland.grow')),
  ...cases(4, 'growByFirstChoice', growByFirstChoice, (at) => [makeOcean(2, 2), cell(1, 1), 2 + at]),
  ...cases(3, 'shuffle', (list, ...rest) => (shuffle(list, ...rest), list), (at) => [pondOf(1 + 3 * at), random()], {
    ...lit('shuffle'),
    wrap: { python: (call) => call.replace('shuffle', 'shuffled'), java: (call) => call.replace('shuffle', 'shuffled') },
  }),
  ...cases(5, 'measureToShore', measureToShore, (at) => [grid(1, 4, [1, 1, 1, 0]), cell(0, at - 1)], lit('measureToShore.cellsToShore')),
  ...cases(1, 'measureWithNoBaseCase', measureWithNoBaseCase, () => [cell(1, 1)], { ...lit('measureWithNoBaseCase.cellsToShore'), stopsAfter: 100 }),
  ...cases(4, 'countByRecursion', countByRecursion, () => [sea(3, 3), cell(draw(3), 1)], lit('countByRecursion.countRoom')),
  ...cases(4, 'countWithQueue', countWithQueue, (at) => [sea(3, 4), cell(at - 1, 1)], lit('countWithQueue')),
  ...cases(3, 'doomedCost', doomedCost, (at) => [pondOf(1 + 4 * at)], inJava('Arrays.toString')),
  ...cases(2, 'listPaths', listPaths, (at) => [3 * at]),
  ...cases(3, 'withRoom', withRoom, (_, ocean = grid(4, 4, [0, PIT])) => [ocean, cellsOf(ocean, 0), 3]),
  ...cases(3, 'tightestFirst', tightestFirst, (_, ocean = sea(3, 4)) => [ocean, cellsOf(ocean, 0)]),
  ...cases(4, 'growArchipelago', archipelago, (at) => [sea(4, 5), 4, 2, 5, at > 1, at % 2 === 0, random()], { ...lit('growArchipelago.addIsland'), watches: false }),
  ...cases(4, 'growWithClass', withClass, (at) => [sea(5, 6), 4, 2, 6, at > 1, at % 2 === 0, 100, random()], { only: 'python', wrap: { python: (call) => `${call} and None` } }),
  ...cases(2, 'SWIsland', stepQueue, (at) => [cell(0, 0), 7 + 30 * at, random()], {
    only: 'python',
    wrap: { python: (call) => `(it := ${call}).grow(5, make_ocean(2, 2), 2, 2, True), it.get_step_queue()` },
  }),
  ...cases(3, 'traceOutline', (cells, trace) => traceOutline(cells, trace)[0], (at) => [island(1 + 3 * at)], lit('traceOutline.walkRing')),
  ...cases(3, 'roughenEdge', roughenEdge, (passes) => [anyPoint(), anyPoint(), { roughness: 0.45, hurst: 0.3, passes }, random()], lit('roughenEdge.subdivide')),
  ...cases(1, 'cutCorners', cutCorners, () => [star()]),
  ...cases(4, 'guardedPass', (ring, bumps) => guardedPass([ring], [], () => bumps.shift())[0], () => {
    const bumps = Array.from({ length: 9 }, () => 1.6 * source.nextDouble() - 0.8);
    return [star(), written(() => [...bumps], `[${bumps}]`, `new double[] {${bumps}}`)];
  }),
  ...cases(3, 'koch', koch, (depth) => [anyPoint(), anyPoint(), depth]),
  ...cases(2, 'walkDividers', walkDividers, (at) => [star(), 2.5 + 4 * at]),
  ...cases(2, 'Random', (seed) => new Random(seed).next(31), (at) => [-5 + 99 * at], {
    wrap: { python: (call) => `${call}.next(31)`, java: (call) => `new Generator.${call}.next(31)` },
  }),
  // With the last random seed, a call gives up.
  ...cases(3, 'treasureMap', treasureMap, (at) => [[3, 5, 4][at], random([1, 2, 362][at])], { ...lit('treasureMap.keepTrying', 'treasureMap.cutFrom'), ...GRID }),
  ...cases(1, 'countCuts', countCuts, () => [blankMap(3), 0], lit('countCuts')),
  ...cases(3, 'fairTreasureMap', fairTreasureMap, () => [3, random()], GRID),
  ...cases(3, 'advance', advance, () => [walls(), walls()], { ...lit('advance'), ...GRID, watches: false }),
  ...cases(3, 'spreadEverywhere', spreadEverywhere, () => [walls()], { ...lit('spreadEverywhere'), ...inJava('matrices'), watches: false }),
  ...cases(3, 'findRegions', findRegions, () => [walls()], { watches: false }),
  ...cases(12, 'moveEnemy', moveEnemy, () => [enemy(), fenced(grid(4, 4, [false, false, true]))], lit('moveEnemy')),
  ...cases(6, 'chooseCapture', chooseCapture, (at) => [findRegions(at ? grid(4, 4, [false, true]) : [[false]]), [enemy()]]),
  ...cases(12, 'slipped', slipped, () => [{ ...enemy(), row: 1, col: 1 }, { ...enemy(), row: 2, col: 2 }, { territory: walls(), trail: grid(3, 4, [false, true]) }]),
];
