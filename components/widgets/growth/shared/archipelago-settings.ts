import * as v from 'valibot';
import { MAX_ISLANDS } from '#engine/growth/archipelago.ts';
import { flag, oneOf, randomSeed, rule, whole } from '#state/fields.ts';
import type { ArchipelagoSettings } from '#worker/runs/archipelago.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { Playhead } from '#components/player/use-transport.ts';
import { PIT_FIELDS, oceanProblem, type PitTools } from './pits.tsx';

export const LARGEST_ISLAND = 600;

export type ArchipelagoState = ArchipelagoSettings & PitTools & { halo: boolean };

export const ARCHIPELAGO_FIELDS = {
  ...PLAYHEAD_FIELDS,
  ...PIT_FIELDS,
  islands: whole(1, MAX_ISLANDS),
  minSize: whole(1, LARGEST_ISLAND),
  maxSize: whole(1, LARGEST_ISLAND),
  shuffled: flag(),
  precheck: flag(),
  randomSeed: randomSeed(),
  version: oneOf('functions', 'class'),
  halo: flag(),
};

export const ARCHIPELAGO_STATE = v.pipe(
  v.object(ARCHIPELAGO_FIELDS),
  rule<ArchipelagoState & Playhead>(oceanProblem),
);

/** The settings that a preset covers, at their defaults. */
export const DEFAULTS = { islands: 4, minSize: 8, maxSize: 30, shuffled: true, precheck: true };
