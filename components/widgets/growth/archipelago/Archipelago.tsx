import type { JSX } from 'preact';
import { MAX_ISLANDS } from '#engine/growth/archipelago.ts';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import {
  TracedFigure,
  type Editor,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import { ISLANDS } from '../shared/archipelago-program.ts';
import {
  ARCHIPELAGO_STATE,
  LARGEST_ISLAND,
  type ArchipelagoState,
} from '../shared/archipelago-settings.ts';

export function IslandControls({
  settings,
  change,
  offers,
}: Editor<ArchipelagoState>): JSX.Element {
  return (
    <>
      {offers('islands') && (
        <Slider
          label="Number of islands"
          value={settings.islands}
          min={1}
          max={MAX_ISLANDS}
          onChange={(islands) => change({ islands })}
        />
      )}
      {offers('sizes') && (
        <>
          <Slider
            typed
            label="Min island size"
            value={settings.minSize}
            min={1}
            max={LARGEST_ISLAND}
            onChange={(minSize) => change({ minSize })}
          />
          <Slider
            typed
            label="Max island size"
            value={settings.maxSize}
            min={1}
            max={LARGEST_ISLAND}
            onChange={(maxSize) => change({ maxSize })}
          />
        </>
      )}
      {offers('halo') && (
        <Toggle label="Halo" on={settings.halo} onChange={(halo) => change({ halo })} />
      )}
      {offers('randomSeed') && (
        <RandomSeed value={settings.randomSeed} onChange={(randomSeed) => change({ randomSeed })} />
      )}
    </>
  );
}

export const ARCHIPELAGO: TracedWidget<ArchipelagoState> = {
  name: 'Archipelago',
  program: ISLANDS,
  schema: ARCHIPELAGO_STATE,
  Settings: IslandControls,
};

export default function Archipelago(props: TracedProps<ArchipelagoState>): JSX.Element {
  return <TracedFigure {...props} widget={ARCHIPELAGO} />;
}
