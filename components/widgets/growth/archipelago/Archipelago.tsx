import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { definePlayer } from '#components/player/define.tsx';
import { ISLANDS } from '../shared/archipelago-program.ts';
import type { ArchipelagoState } from '../shared/archipelago-settings.ts';
import type { OceanOptions } from '../shared/ocean-settings.ts';

export default definePlayer<ArchipelagoState, ArchipelagoEvent, OceanOptions>({
  ...ISLANDS,
  name: 'Archipelago',
  about: 'Several islands.',
  example: { halo: true, startAt: 'end' },
});
