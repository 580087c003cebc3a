import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { definePlayer } from '#components/player/define.tsx';
import type { OceanOptions } from '#components/widgets/growth/shared/ocean-settings.ts';
import { COAST_SANDBOX, type CoastState } from '../shared/coast-sandbox.tsx';

export default definePlayer<CoastState, ArchipelagoEvent, OceanOptions>({
  ...COAST_SANDBOX,
  name: 'CoastSandbox',
  about: 'The sandbox, with coasts.',
  example: { grid: true },
});
