import type { JSX } from 'preact';
import * as v from 'valibot';
import { LAND, PIT } from '#engine/grid/ocean.ts';
import { flag, rule } from '#state/fields.ts';
import { oceanOf } from '#worker/runs/growth.ts';
import { mapBrush } from '#components/board/map-brush.ts';
import { count } from '#components/controls/words.ts';
import {
  TracedFigure,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { startingMap } from '#components/widgets/growth/shared/islands-at.ts';
import { COAST_FIELDS, COAST_SANDBOX, lowered } from '../coast-sandbox/CoastSandbox.tsx';
import { sizeProblem } from '#components/widgets/growth/shared/pits.tsx';
import { hasStarted, SandboxFooter } from '#components/widgets/growth/sandbox/Sandbox.tsx';
import { MapBar, type PlaygroundState } from './MapBar.tsx';

const { program } = COAST_SANDBOX;

export const PLAYGROUND: TracedWidget<PlaygroundState> = {
  name: 'Playground',
  resetLabel: 'Defaults',
  program: {
    ...program,
    cosmetic: [...program.cosmetic!, 'paintsLand'],
    narrate(moment) {
      const { islands } = startingMap(moment.settings);
      if (moment.event.step > 0 || islands.length === 0) return program.narrate(moment);
      const largest = Math.max(...islands.map(({ length }) => length));
      const sizes = islands.length > 1 ? `; the largest has ${count(largest, 'cell')}` : '';
      return `The map has **${count(islands.length, 'island')}** and ${count(islands.flat().length, 'cell')} of land${sizes}. ${lowered(moment) ?? 'Start grows more.'}`;
    },
  },
  schema: v.pipe(
    v.object({ ...COAST_FIELDS, paintsLand: flag() }),
    rule<PlaygroundState & Playhead>(sizeProblem),
  ),
  Settings: COAST_SANDBOX.Settings!,
  Footer: (props) => (
    <>
      <MapBar {...props} />
      <SandboxFooter {...props} />
    </>
  ),
  input({ settings, change }, transport) {
    if (hasStarted(transport) || !(settings.drawing || settings.paintsLand)) return {};
    return {
      brush: mapBrush(oceanOf(settings), settings.drawing ? PIT : LAND, (map) => change({ map })),
    };
  },
};

export default function Playground(props: TracedProps<PlaygroundState>): JSX.Element {
  return <TracedFigure {...props} widget={PLAYGROUND} />;
}
