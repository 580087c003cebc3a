import { LAND, PIT } from '#engine/grid/ocean.ts';
import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { flag } from '#state/fields.ts';
import { oceanOf } from '#worker/runs/growth.ts';
import { mapBrush } from '#components/board/map-brush.ts';
import { count } from '#components/controls/words.ts';
import { setting } from '#components/figure/settings.tsx';
import { definePlayer } from '#components/player/define.tsx';
import { startingMap } from '#components/widgets/growth/shared/islands-at.ts';
import {
  sizeProblem,
  type OceanOptions,
} from '#components/widgets/growth/shared/ocean-settings.ts';
import { SandboxFooter } from '#components/widgets/growth/shared/sandbox.tsx';
import { COAST_SANDBOX, COAST_SETTINGS, lowered } from '../shared/coast-sandbox.tsx';
import { MapBar, type PlaygroundState } from './MapBar.tsx';

export default definePlayer<PlaygroundState, ArchipelagoEvent, OceanOptions>({
  ...COAST_SANDBOX,
  name: 'Playground',
  about: 'The sandbox, on a map that may hold land and can be imported and exported.',
  example: { map: '..... .##.. .....', paintsLand: true },
  settings: { ...COAST_SETTINGS, paintsLand: setting(flag(), { default: false }) },
  check: sizeProblem,
  cosmetic: [...COAST_SANDBOX.cosmetic, 'paintsLand'],
  narrate(moment) {
    const { islands } = startingMap(moment.settings);
    if (moment.event.step > 0 || islands.length === 0) return COAST_SANDBOX.narrate(moment);
    const largest = Math.max(...islands.map(({ length }) => length));
    const sizes = islands.length > 1 ? `; the largest has ${count(largest, 'cell')}` : '';
    return `The map has **${count(islands.length, 'island')}** and ${count(islands.flat().length, 'cell')} of land${sizes}. ${lowered(moment) ?? 'Start grows more.'}`;
  },
  Footer: (props) => (
    <>
      <MapBar {...props} />
      <SandboxFooter {...props} />
    </>
  ),
  input({ settings, change }, transport) {
    if (!settings.drawing && !settings.paintsLand) return {};
    // A run belongs to the map that it grew on, so painting goes back to before Start.
    function onMap(map: string): void {
      transport.seek(0);
      change({ map });
    }
    return { brush: mapBrush(oceanOf(settings), settings.drawing ? PIT : LAND, onMap) };
  },
});
