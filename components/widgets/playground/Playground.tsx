import type { JSX } from 'preact';
import * as v from 'valibot';
import { LAND, PIT } from '../../../src/engine/grid/ocean.ts';
import { flag, rule } from '../../../src/state/fields.ts';
import { oceanOf } from '../../../src/worker/runs/growth.ts';
import { mapBrush } from '../../board/map-brush.ts';
import { count } from '../../controls/words.ts';
import { TracedFigure, type TracedProps, type TracedWidget } from '../../player/TracedFigure.tsx';
import type { Playhead } from '../../player/use-transport.ts';
import { chartOf } from '../archipelago/survey.ts';
import { COAST_FIELDS, COAST_SANDBOX, lowered } from '../coast-sandbox/CoastSandbox.tsx';
import { sizeProblem } from '../growth/pits.tsx';
import { hasStarted, SandboxFooter } from '../sandbox/Sandbox.tsx';
import { MapBar, type PlaygroundState } from './MapBar.tsx';

const { program } = COAST_SANDBOX;

export const PLAYGROUND: TracedWidget<PlaygroundState> = {
  name: 'Playground',
  resetLabel: 'Defaults',
  program: {
    ...program,
    cosmetic: [...program.cosmetic!, 'paintsLand'],
    narrate(moment) {
      const { islands } = chartOf(moment.settings);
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
