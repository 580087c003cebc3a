import { makeOcean, PIT, WATER } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import { sprinklePits } from '#engine/grid/sprinkle.ts';
import { Random } from '#engine/random/random.ts';
import { DEFAULTS, type ArchipelagoState } from './archipelago-settings.ts';

type Preset = Partial<ArchipelagoState>;

const OPEN: Preset = { ...DEFAULTS, rows: 20, cols: 30, map: null };

/** Open water, but for a western half that walls cut into ponds of one size. */
function ponds(rows: number, cols: number): string {
  const isWall = (row: number, col: number): boolean =>
    col < 15 && (row % (rows + 1) === rows || col % (cols + 1) === cols);
  return drawPicture(
    makeOcean(20, 30).map((values, row) =>
      values.map((_, col) => (isWall(row, col) ? PIT : WATER)),
    ),
  );
}

/**
 * Each preset's random seed was chosen to show what the preset's name says, and a test checks that
 * it does.
 */
export const PRESETS: Record<string, Preset> = {
  'Open water': { ...OPEN, randomSeed: 1 },
  'Boxy and sorted': { ...OPEN, shuffled: false, randomSeed: 2 },
  'Among the pits': {
    ...OPEN,
    map: drawPicture(sprinklePits(makeOcean(20, 30), 30, new Random(0))),
    islands: 6,
    randomSeed: 1,
  },
  'A trapped seed': { ...OPEN, map: ponds(2, 2), islands: 3, precheck: false, randomSeed: 1 },
  'Too Complex': {
    ...OPEN,
    map: ponds(3, 4),
    islands: 1,
    minSize: 20,
    maxSize: 20,
    precheck: false,
    randomSeed: 2,
  },
  'A full ocean': { ...OPEN, islands: 8, minSize: 80, maxSize: 110, randomSeed: 1 },
  'One continent': { ...OPEN, islands: 1, minSize: 600, maxSize: 600, randomSeed: 1 },
};

export function presetOf(settings: ArchipelagoState): string | null {
  const matches = (preset: Preset): boolean =>
    Object.entries(preset).every(([name, value]) => settings[name as keyof Preset] === value);
  return Object.keys(PRESETS).find((name) => matches(PRESETS[name]!)) ?? null;
}
