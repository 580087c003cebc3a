import type { JSX } from 'preact';
import type { RaceEvent } from '#engine/sandbars/race.ts';
import { ANY_CELL, oneOf, toCell } from '#state/fields.ts';
import { runRace } from '#worker/runs/race.ts';
import { Select } from '#components/controls/Select.tsx';
import { count } from '#components/controls/words.ts';
import {
  computed,
  seedField,
  setting,
  slider,
  type SettingsFor,
} from '#components/figure/settings.tsx';
import { definePlayer } from '#components/player/define.tsx';
import type { ControlsProps } from '#components/player/definition.ts';
import { OCEAN_SETTINGS, seededProblem } from '#components/widgets/growth/shared/ocean-settings.ts';
import { pitBrush, PitControls } from '#components/widgets/growth/shared/pits.tsx';
import { COURSES } from './courses.ts';
import { RaceScene } from './RaceScene.tsx';
import { clockAt, narrateRace, type RaceState } from './standings.ts';

function Controls({
  settings,
  change,
  offers,
  controls,
}: ControlsProps<RaceState, RaceEvent>): JSX.Element {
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
      {controls()}
    </>
  );
}

const SETTINGS: SettingsFor<RaceState> = {
  ...OCEAN_SETTINGS,
  rows: computed(OCEAN_SETTINGS.rows),
  cols: computed(OCEAN_SETTINGS.cols),
  map: computed(OCEAN_SETTINGS.map),
  seedCell: computed(setting(ANY_CELL)),
  target: computed(slider('Target size', { min: 2, max: 300 })),
  randomSeed: computed(seedField()),
};

export default definePlayer<RaceState, RaceEvent, { course: string }>({
  name: 'Race',
  about: 'Three strategies side by side.',
  example: { course: 'Open water' },
  settings: SETTINGS,
  options: { course: setting(oneOf(...Object.keys(COURSES)), { default: 'Scattered pits' }) },
  check: seededProblem,
  prepare: ({ course }) => COURSES[course]!,
  otherControls: ['course', 'pits'],
  Controls,
  width: 'full',
  run: runRace,
  job: 'race',
  inlineEvents: 450,
  cosmetic: ['drawing', 'sprinkle'],
  narrate: narrateRace,
  sceneTitle: 'The race',
  tally: (moment) => `after ${count(clockAt(moment.event), 'step')}`,
  Scene: RaceScene,
  input: (editor) =>
    editor.offers('pits') && editor.settings.drawing
      ? { brush: pitBrush(editor, toCell(editor.settings.seedCell)) }
      : {},
});
