import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { definePlayer } from '#components/player/define.tsx';
import type { ArchipelagoState } from '../shared/archipelago-settings.ts';
import type { OceanOptions } from '../shared/ocean-settings.ts';
import { SANDBOX } from '../shared/sandbox.tsx';

export default definePlayer<ArchipelagoState, ArchipelagoEvent, OceanOptions>({
  ...SANDBOX,
  name: 'Sandbox',
  about: 'Every control. With `version="class"` it also shows the Java command.',
  example: { islands: 2 },
});
