import * as v from 'valibot';
import { MAX_ISLANDS } from '../../../src/engine/growth/archipelago.ts';
import { flag, oneOf, randomSeed, rule, whole } from '../../../src/state/fields.ts';
import type { ArchipelagoSettings } from '../../../src/worker/runs/archipelago.ts';
import { PLAYHEAD_FIELDS } from '../../player/playhead.ts';
import type { Playhead } from '../../player/use-transport.ts';
import { PIT_FIELDS, seascapeProblem, type PitTools } from '../growth/pits.tsx';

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
  rule<ArchipelagoState & Playhead>(seascapeProblem),
);

/** The settings that a preset covers, at their defaults. */
export const DEFAULTS = { islands: 4, minSize: 8, maxSize: 30, shuffled: true, precheck: true };
