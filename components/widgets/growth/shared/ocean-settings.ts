// The settings of an ocean with pits in it.
import * as v from 'valibot';
import { cellsOf, LAND, MAX_SIDE, PIT } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import { sprinklePits } from '#engine/grid/sprinkle.ts';
import { Random } from '#engine/random/random.ts';
import { cellIn, flag, picture, problemWith, sizeOf, whole, type Pair } from '#state/fields.ts';
import { oceanOf, type OceanSettings } from '#worker/runs/growth.ts';
import { setting, slider, type SettingsFor, type ValuesOf } from '#components/figure/settings.tsx';

export interface PitTools {
  drawing: boolean;
  sprinkle: number;
}

export const SPRINKLE = slider('Share to sprinkle', {
  min: 1,
  max: 50,
  default: 10,
  bare: true,
  format: (share) => `${share}%`,
});

export const OCEAN_SETTINGS: SettingsFor<OceanSettings & PitTools> = {
  rows: setting(whole(1, MAX_SIDE), { default: 20 }),
  cols: setting(whole(1, MAX_SIDE), { default: 30 }),
  map: setting(v.nullable(picture()), {
    default: null,
    about: 'It sets the size as well as the pits',
  }),
  drawing: setting(flag(), { default: false, about: 'Starts with pit placement on' }),
  sprinkle: setting(SPRINKLE.schema, {
    default: SPRINKLE.default!,
    about: 'The share of the water that Sprinkle takes',
  }),
};

export const OCEAN_OPTIONS = {
  pitPercent: setting(whole(0, 100), { default: 0, about: 'Sprinkles more pits on the ocean' }),
};
export type OceanOptions = ValuesOf<typeof OCEAN_OPTIONS>;

export function prepareOcean({
  rows,
  cols,
  map,
  pitPercent,
}: OceanSettings & OceanOptions): OceanSettings {
  if (map === null && pitPercent === 0) return { rows, cols, map };
  const ocean = sprinklePits(oceanOf({ rows, cols, map }), pitPercent, new Random(0));
  return { ...sizeOf(ocean), map: drawPicture(ocean) };
}

export function sizeProblem(settings: OceanSettings): string | null {
  const { rows, cols } = sizeOf(oceanOf(settings));
  if (rows === settings.rows && cols === settings.cols) return null;
  return `map must be ${settings.rows}×${settings.cols}, but it is ${rows}×${cols}`;
}

export function oceanProblem(settings: OceanSettings): string | null {
  const hasLand = cellsOf(oceanOf(settings), LAND).length > 0;
  return (
    sizeProblem(settings) ?? (hasLand ? 'map must hold only water and pits, but it has land' : null)
  );
}

/** For an ocean with a seed cell in it. */
export function seededProblem(state: OceanSettings & { seedCell: Pair }): string | null {
  const [row, col] = state.seedCell;
  return (
    oceanProblem(state) ??
    problemWith('seedCell', cellIn(state), state.seedCell) ??
    (oceanOf(state)[row]![col] === PIT ? 'seedCell is on a pit' : null)
  );
}
