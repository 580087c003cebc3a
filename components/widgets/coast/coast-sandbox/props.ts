// This runs at build time only.
import * as v from 'valibot';
import { PASSES, ROUGHNESS } from '#engine/coast/displace.ts';
import { FIGURE_PROPS } from '#site/authoring.ts';
import { ARCHIPELAGO_PROPS } from '#components/widgets/growth/archipelago/props.ts';

export const COAST_SANDBOX_PROPS = {
  ...FIGURE_PROPS,
  ...ARCHIPELAGO_PROPS,
  version: v.optional(v.unknown(), 'class'),
  roughness: v.optional(v.unknown(), ROUGHNESS.usual),
  passes: v.optional(v.unknown(), PASSES.usual),
  grid: v.optional(v.unknown(), false),
  coastSeed: v.optional(v.unknown(), null),
};
