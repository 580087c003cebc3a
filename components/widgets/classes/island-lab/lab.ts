// A live SWIsland, rebuilt from the list of calls that the reader has made on it.
import { Coordinates } from '#engine/classes/coordinates.ts';
import { SWIsland } from '#engine/classes/sw-island.ts';
import type { Ocean } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { Random } from '#engine/random/random.ts';
import { argumentFrom, exchange, literal, type Exchange } from '../shared/typed.ts';

const MAP = '......x.. ......x.. ..x...xxx ..x...... ......... ##....... ##....x..';
export const ROWS = 7;
export const COLS = 9;
const SEED = new Coordinates(2, 4);

/**
 * The limit is low, so that a call that cannot succeed ends at once and `wasAborted()` returns
 * true.
 */
const MAX_STEPS = 500;

const STEPS_SHOWN = 8;

export interface Lab {
  island: SWIsland;
  ocean: Ocean;
}

interface Method {
  /** The arguments that the reader types, each with its first value. */
  fields: [name: string, initial: string][];
  code: (a: string, b: string) => string;
  run: (lab: Lab, a: never, b: never) => string;
}

const position: Method['fields'] = [
  ['row', '2'],
  ['col', '5'],
];
const fixed = `ocean, ${ROWS}, ${COLS}`;

export const METHODS: Record<string, Method> = {
  grow: {
    fields: [
      ['targetSize', '6'],
      ['useRandom', 'true'],
    ],
    code: (target, useRandom) => `island.grow(${target}, ${fixed}, ${useRandom})`,
    run: ({ island, ocean }, target, useRandom) =>
      String(island.grow(target, ocean, ROWS, COLS, useRandom)),
  },
  toString: {
    fields: [],
    code: () => 'island.toString()',
    run: ({ island }: Lab) => literal(island.toString()),
  },
  contains: {
    fields: position,
    code: (row, col) => `island.contains(${row}, ${col})`,
    run: ({ island }, row, col) => String(island.contains(row, col)),
  },
  isValidExpansion: {
    fields: position,
    code: (row, col) => `island.isValidExpansion(${row}, ${col}, ${fixed})`,
    run: ({ island, ocean }, row, col) =>
      String(island.isValidExpansion(row, col, ocean, ROWS, COLS)),
  },
  getCells: {
    fields: [],
    code: () => 'island.getCells()',
    run: ({ island }) => `[${island.getCells().join(', ')}]`,
  },
  getStepQueue: {
    fields: [],
    code: () => 'island.getStepQueue()',
    run({ island }) {
      const steps = island.getStepQueue().map(({ type, row, col }) => `${type} (${row}, ${col})`);
      const more = steps.length > STEPS_SHOWN ? `, and ${steps.length - STEPS_SHOWN} more` : '';
      return `[${steps.slice(0, STEPS_SHOWN).join(', ')}${more}]`;
    },
  },
  wasAborted: {
    fields: [],
    code: () => 'island.wasAborted()',
    run: ({ island }) => String(island.wasAborted()),
  },
  countReachableCells: {
    fields: [
      ['row', '0'],
      ['col', '8'],
    ],
    code: (row, col) => `SWIsland.countReachableCells(new Coordinates(${row}, ${col}), ${fixed})`,
    run: ({ ocean }, row, col) =>
      String(SWIsland.countReachableCells(new Coordinates(row, col), ocean, ROWS, COLS)),
  },
};

export interface LabCall {
  method: string;
  args: string[];
}

export function runLab(calls: LabCall[]): Lab & { exchanges: Exchange[] } {
  const lab = { island: new SWIsland(SEED, MAX_STEPS, new Random(3)), ocean: readPicture(MAP) };
  const made = {
    code: `island = new SWIsland(new Coordinates${SEED.toString()}, ${MAX_STEPS}, random)`,
    result: lab.island.toString(),
    threw: false,
  };
  const exchanges = calls.map(({ method, args }) => {
    const { code, run } = METHODS[method]!;
    const [a, b] = args.map(argumentFrom);
    return exchange(code(literal(a), literal(b)), () => run(lab, a as never, b as never));
  });
  return { ...lab, exchanges: [made, ...exchanges] };
}
