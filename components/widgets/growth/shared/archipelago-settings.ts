import { MAX_ISLANDS } from '#engine/growth/archipelago.ts';
import { oneOf } from '#state/fields.ts';
import { seedField, setting, slider, toggle, type ValuesOf } from '#components/figure/settings.tsx';
import { OCEAN_SETTINGS } from './ocean-settings.ts';

/** The settings that a preset covers, at their defaults. */
export const DEFAULTS = { islands: 4, minSize: 8, maxSize: 30, shuffled: true, precheck: true };

const SIZES = { min: 1, max: 600, typed: true, offeredAs: 'sizes' };

export const ARCHIPELAGO_SETTINGS = {
  ...OCEAN_SETTINGS,
  islands: slider('Number of islands', { min: 1, max: MAX_ISLANDS, default: DEFAULTS.islands }),
  minSize: slider('Min island size', { ...SIZES, default: DEFAULTS.minSize }),
  maxSize: slider('Max island size', { ...SIZES, default: DEFAULTS.maxSize }),
  halo: toggle('Halo'),
  randomSeed: seedField(),
  shuffled: toggle('Randomize candidate order', { default: DEFAULTS.shuffled }),
  precheck: toggle('Pre-check', { default: DEFAULTS.precheck }),
  version: setting(oneOf('functions', 'class'), { default: 'functions' }),
};
export type ArchipelagoState = ValuesOf<typeof ARCHIPELAGO_SETTINGS>;
