import type { JSX } from 'preact';
import * as v from 'valibot';
import { Random } from '#engine/random/random.ts';
import { shuffle } from '#engine/random/shuffle.ts';
import { randomSeed, whole } from '#state/fields.ts';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { Moment } from '#components/player/program.ts';
import {
  TracedFigure,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import { LETTERS, listAt, ShuffleScene, type ShuffleSettings } from './ShuffleScene.tsx';

export const SHUFFLE: TracedWidget<ShuffleSettings> = {
  name: 'Shuffle',
  program: {
    run: (settings, trace) =>
      shuffle(LETTERS.slice(0, settings.length), new Random(settings.randomSeed), trace),
    source: () => 'shuffle',
    narrate,
    sceneTitle: 'List',
    Scene: ShuffleScene,

    cellLabels: ['swap'],
  },
  schema: v.object({
    ...PLAYHEAD_FIELDS,
    length: whole(2, LETTERS.length),
    randomSeed: randomSeed(),
  }),
  Settings: ({ settings, change, offers }) => (
    <>
      {offers('length') && (
        <Slider
          label="Length"
          value={settings.length}
          min={2}
          max={LETTERS.length}
          onChange={(length) => change({ length })}
        />
      )}
      {offers('randomSeed') && (
        <RandomSeed value={settings.randomSeed} onChange={(seed) => change({ randomSeed: seed })} />
      )}
    </>
  ),
};

function narrate(moment: Moment<ShuffleSettings>): string {
  const { list, last = 0, pick = 0 } = listAt(moment);
  switch (moment.event.label) {
    case 'pick':
      return `Place ${last} is next to be filled. Of the ${last + 1} places from 0 to ${last}, chance picks **${pick}**, which holds **${list[pick]!}**.`;
    case 'swap':
      return pick === last
        ? `**${list[last]!}** swaps with itself, and is settled where it stood.`
        : `**${list[last]!}** and **${list[pick]!}** change places, and **${list[last]!}** is settled for good.`;
    case 'shuffled':
      return `Only **${list[0]!}** is left for place 0, so the shuffle is done: **${list.join(' ')}**.`;
    default:
      return 'The list starts in order, and no item is settled.';
  }
}

export default function Shuffle(props: TracedProps<ShuffleSettings>): JSX.Element {
  return <TracedFigure {...props} widget={SHUFFLE} />;
}
