import type { JSX } from 'preact';
import * as v from 'valibot';
import { ANY_CELL, oneOf, pictureUpTo, offMap, rule, toPair } from '#state/fields.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import {
  TracedFigure,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { ROOM, type RoomSettings } from './program.ts';

export const COUNT_ROOM: TracedWidget<RoomSettings> = {
  name: 'CountRoom',
  program: ROOM,
  schema: v.pipe(
    v.object({
      ...PLAYHEAD_FIELDS,
      map: pictureUpTo({ rows: 20, cols: 30 }),
      from: ANY_CELL,
      method: oneOf('recursion', 'queue'),
    }),
    rule(({ map, from }: RoomSettings & Playhead) => offMap('from', from, map)),
  ),
  input: ({ offers, change }) =>
    offers('pick') ? { onPick: (cell) => change({ from: toPair(cell) }) } : {},
};

export default function CountRoom(props: TracedProps<RoomSettings>): JSX.Element {
  return <TracedFigure {...props} widget={COUNT_ROOM} />;
}
