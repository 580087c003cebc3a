import type { JSX } from 'preact';
import * as v from 'valibot';
import { ANY_CELL, flag, picture, offMap, rule, toPair } from '../../../src/state/fields.ts';
import { Toggle } from '../../controls/Toggle.tsx';
import { PLAYHEAD_FIELDS } from '../../player/playhead.ts';
import { TracedFigure, type TracedProps, type TracedWidget } from '../../player/TracedFigure.tsx';
import type { Playhead } from '../../player/use-transport.ts';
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
