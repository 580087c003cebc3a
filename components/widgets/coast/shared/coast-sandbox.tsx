import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { mapCoasts, MAX_VERTICES, passesWithin, type Detail } from '#engine/coast/map-coasts.ts';
import type { Cell } from '#engine/grid/cell.ts';
import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { randomSeed } from '#state/fields.ts';
import { Button } from '#components/controls/Button.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import { count, number } from '#components/controls/words.ts';
import { setting, toggle, type ValuesOf } from '#components/figure/settings.tsx';
import type { ControlsProps } from '#components/player/definition.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import { ISLANDS } from '#components/widgets/growth/shared/archipelago-program.ts';
import { ARCHIPELAGO_SETTINGS } from '#components/widgets/growth/shared/archipelago-settings.ts';
import { ArchipelagoScene } from '#components/widgets/growth/shared/ArchipelagoScene.tsx';
import { progressAt, startingMap } from '#components/widgets/growth/shared/islands-at.ts';
import { SANDBOX, SandboxControls } from '#components/widgets/growth/shared/sandbox.tsx';
import { RIM, SeaChart } from './SeaChart.tsx';
import { TEXTURE } from './texture.ts';

export const COAST_SETTINGS = {
  ...ARCHIPELAGO_SETTINGS,
  version: {
    ...ARCHIPELAGO_SETTINGS.version,
    default: 'class',
  } as typeof ARCHIPELAGO_SETTINGS.version,
  roughness: TEXTURE.roughness,
  passes: TEXTURE.passes,
  grid: toggle('Grid overlay'),
  coastSeed: setting(v.nullable(randomSeed()), {
    default: null,
    about: 'Null while the islands are blocks',
  }),
};
export type CoastState = ValuesOf<typeof COAST_SETTINGS>;

const placedAt = ({ settings, trace, event }: Moment<CoastState, ArchipelagoEvent>): number =>
  startingMap(settings).islands.length + trace.count('grown', event.step);
const islandsAt = (moment: Moment<CoastState, ArchipelagoEvent>): Cell[][] => [
  ...startingMap(moment.settings).islands,
  ...progressAt(moment).placed,
];
const isCharted = (moment: Moment<CoastState, ArchipelagoEvent>): boolean =>
  moment.settings.coastSeed !== null && placedAt(moment) > 0;

function Preview({ islands, settings }: { islands: Cell[][]; settings: CoastState }): JSX.Element {
  const { rows, cols, roughness, passes, randomSeed: seed } = settings;
  const { coasts } = useMemo(() => mapCoasts(islands, { roughness, passes, seed }), []);
  return <SeaChart {...{ rows, cols, coasts }} />;
}

function Scene({ moment, input }: SceneProps<CoastState, ArchipelagoEvent>): JSX.Element {
  const { rows, cols, roughness, passes, coastSeed, grid } = moment.settings;
  const coasts = useMemo(
    () =>
      isCharted(moment)
        ? mapCoasts(islandsAt(moment), { roughness, passes, seed: coastSeed! }).coasts
        : null,
    [moment.trace, placedAt(moment), roughness, passes, coastSeed],
  );
  return (
    <ArchipelagoScene
      moment={moment}
      input={input}
      rim={RIM}
      preview={(islands) => <Preview islands={islands} settings={moment.settings} />}
      chart={
        coasts
          ? (overlay) => <SeaChart {...{ rows, cols, coasts, grid }}>{overlay}</SeaChart>
          : undefined
      }
    />
  );
}

let measured: { key: unknown[]; detail: Detail } | undefined;

/** The last result is cached, since tracing every outline in every frame is slow on a large map. */
function detailAt(moment: Moment<CoastState, ArchipelagoEvent>): Detail {
  const key = [moment.trace, placedAt(moment), moment.settings.passes];
  if (!measured?.key.every((part, index) => part === key[index]))
    measured = { key, detail: passesWithin(islandsAt(moment), moment.settings.passes) };
  return measured.detail;
}

/** What to say if the coasts have fewer passes than were asked for. */
export function lowered(moment: Moment<CoastState, ArchipelagoEvent>): string | null {
  const wanted = moment.settings.passes;
  const passes = isCharted(moment) ? detailAt(moment).passes : wanted;
  return passes < wanted
    ? `**Passes lowered to ${passes}**, because ${wanted} would make more than ${number(MAX_VERTICES)} vertices.`
    : null;
}

function tally(moment: Moment<CoastState, ArchipelagoEvent>): string {
  const pits = ISLANDS.tally(moment);
  if (!isCharted(moment)) return pits;
  const { vertices } = detailAt(moment);
  return [pits, count(vertices, 'vertex', 'vertices')].filter(Boolean).join(' · ');
}

function Controls(props: ControlsProps<CoastState, ArchipelagoEvent>): JSX.Element {
  const { change, controls, moment } = props;
  return (
    <>
      <SandboxControls {...props} onRestart={() => change({ coastSeed: null })} />
      <Button
        look="primary"
        disabled={placedAt(moment) === 0}
        onClick={() => change({ coastSeed: rollSeed() })}
      >
        Apply Fractal Coastline
      </Button>
      {controls('roughness', 'passes', 'grid')}
    </>
  );
}

export const COAST_SANDBOX = {
  ...SANDBOX,
  settings: COAST_SETTINGS,
  cosmetic: [...ISLANDS.cosmetic, 'roughness', 'passes', 'grid', 'coastSeed'] as const,
  Scene,
  narrate: (moment: Moment<CoastState, ArchipelagoEvent>): string =>
    lowered(moment) ?? ISLANDS.narrate(moment),
  tally,
  Controls,
};
