import type { JSX } from 'preact';
import * as v from 'valibot';
import { ANY_CELL, flag, picture, offMap, rule, toPair } from '#state/fields.ts';
import { Toggle } from '#components/controls/Toggle.tsx';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import {
  TracedFigure,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { SHORE, type ShoreSettings } from './program.ts';

export const SHORE_WALK: TracedWidget<ShoreSettings> = {
  name: 'ShoreWalk',
  program: SHORE,
  schema: v.pipe(
    v.object({ ...PLAYHEAD_FIELDS, map: picture(), from: ANY_CELL, baseCase: flag() }),
    rule(({ map, from }: ShoreSettings & Playhead) => offMap('from', from, map)),
  ),
  input: ({ offers, change }) =>
    offers('pick') ? { onPick: (cell) => change({ from: toPair(cell) }) } : {},
  Settings: ({ settings, change }) => (
    <Toggle
      label="Base case"
      on={settings.baseCase}
      onChange={(baseCase) => change({ baseCase })}
    />
  ),
};

export default function ShoreWalk(props: TracedProps<ShoreSettings>): JSX.Element {
  return <TracedFigure {...props} widget={SHORE_WALK} />;
}
