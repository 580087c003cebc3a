import { CHECKED } from './checked.ts';

export { Coordinates } from './classes/coordinates.ts';
export { SWIsland, type Step } from './classes/sw-island.ts';
export type { Point, Ring } from './coast/geometry.ts';
export { MAX_VERTICES } from './coast/map-coasts.ts';
export { SWFractalIsland, type CoastOptions } from './coast/sw-fractal-island.ts';
export type { Cell } from './grid/cell.ts';
export { DC4, DC8, DR4, DR8 } from './grid/directions.ts';
export { LAND, MAX_SIDE, PIT, WATER, type Ocean } from './grid/ocean.ts';
export type { Archipelago, ArchipelagoPlan } from './growth/archipelago.ts';
export type { Growth, GrowthPlan, Outcome } from './growth/grow.ts';
export { MAX_ISLAND, MAX_STEPS } from './growth/grow.ts';
export { parseMap, readMapFile, type MapFile } from './maps/parse-map.ts';
export { MAP_WRITERS } from './maps/write-map.ts';
export { Random } from './random/random.ts';
export type { Matrix } from './regions/matrix.ts';
export { listPaths } from './sandbars/paths.ts';
export type { SandbarPlan, Strategy } from './sandbars/strategies.ts';
export { record, type TraceData } from './trace/recorder.ts';
export { Trace, type Call, type CellChange, type TraceEvent } from './trace/trace.ts';
export { Tracer } from './trace/tracer.ts';
export { countTreasureMaps } from './treasure/fair-draw.ts';
export type { Game, Position, Rules } from './xonix/game.ts';
export type { Input } from './xonix/play.ts';

export const {
  makeOcean,
  formatCell,
  inBounds,
  drawPicture,
  readPicture,
  sprinklePits,
  isValidExpansion,
  listCandidates,
  tipCandidates,
  growIsland,
  growSandbar,
  growArchipelago,
  wander,
  treasureMap,
  fairTreasureMap,
  traceOutline,
  mapCoasts,
  signedArea,
  walkDividers,
  measureCoast,
  fitDimension,
  findRegions,
  listWaves,
  spread,
  spreadEverywhere,
  chooseCapture,
  newGame,
  play,
  progressOf,
  drawPosition,
  readPosition,
} = CHECKED;
