import type { JSX } from 'preact';
import * as v from 'valibot';
import { ANY_CELL, randomSeed, rule, toCell, whole } from '#state/fields.ts';
import { runRace } from '#worker/runs/race.ts';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { Select } from '#components/controls/Select.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count } from '#components/controls/words.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import {
  PIT_FIELDS,
  pitBrush,
  PitControls,
  seededProblem,
} from '#components/widgets/growth/shared/pits.tsx';
import { COURSES } from './courses.ts';
import { clockAt, narrateRace, type RaceState } from './standings.ts';
import { RaceScene } from './RaceScene.tsx';

const LARGEST_TARGET = 300;

function Settings({ settings, change, offers }: SettingsProps<RaceState>): JSX.Element {
  return (
    <>
      {offers('course') && (
        <Select
          label="Course"
          placeholder="Your own"
          options={Object.keys(COURSES)}
          value={Object.keys(COURSES).find((name) => COURSES[name]!.map === settings.map) ?? null}
          onChange={(name) => change(COURSES[name]!)}
        />
      )}
      {offers('pits') && (
        <PitControls settings={settings} change={change} spare={toCell(settings.seedCell)} />
      )}
      {offers('target') && (
        <Slider
          label="Target size"
          value={settings.target}
          min={2}
          max={LARGEST_TARGET}
          onChange={(target) => change({ target })}
        />
      )}
      {offers('randomSeed') && (
        <RandomSeed
          value={settings.randomSeed}
          onChange={(value) => change({ randomSeed: value })}
        />
      )}
    </>
  );
}

export const RACE: TracedWidget<RaceState> = {
  name: 'Race',
  width: 'full',
  program: {
    run: runRace,
    job: 'race',
    inlineEvents: 450,
    cosmetic: ['drawing', 'sprinkle'],
    narrate: narrateRace,
    sceneTitle: 'The race',
    tally: (moment) => `after ${count(clockAt(moment.event), 'step')}`,
    Scene: RaceScene,
  },
  schema: v.pipe(
    v.object({
      ...PLAYHEAD_FIELDS,
      ...PIT_FIELDS,
      seedCell: ANY_CELL,
      target: whole(2, LARGEST_TARGET),
      randomSeed: randomSeed(),
    }),
    rule<RaceState & Playhead>(seededProblem),
  ),
  Settings,
  input: (editor) =>
    editor.offers('pits') && editor.settings.drawing
      ? { brush: pitBrush(editor, toCell(editor.settings.seedCell)) }
      : {},
};

export default function Race(props: TracedProps<RaceState>): JSX.Element {
  return <TracedFigure {...props} widget={RACE} />;
}
