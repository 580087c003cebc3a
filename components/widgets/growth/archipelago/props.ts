// The props that Archipelago and Sandbox share. This runs at build time only.
import * as v from 'valibot';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import { SEASCAPE_PROPS } from '../shared/ocean-settings.ts';
import { DEFAULTS } from '../shared/archipelago-settings.ts';

const loose = (fallback: unknown): v.GenericSchema => v.optional(v.unknown(), fallback);

export const ARCHIPELAGO_PROPS = {
  ...SEASCAPE_PROPS,
  ...Object.fromEntries(Object.entries(DEFAULTS).map(([name, value]) => [name, loose(value)])),
  randomSeed: loose(1),
  version: loose('functions'),
  halo: loose(false),
  speed: v.optional(PLAYHEAD_FIELDS.speed, 5),
};
