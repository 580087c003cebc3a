import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { mapCoasts, MAX_VERTICES, passesWithin, type Detail } from '#engine/coast/map-coasts.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { flag, randomSeed, rule } from '#state/fields.ts';
import { RIM, SeaChart } from '../shared/SeaChart.tsx';
import { Button } from '#components/controls/Button.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count, number } from '#components/controls/words.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Playhead } from '#components/player/use-transport.ts';
import { ArchipelagoScene } from '#components/widgets/growth/shared/ArchipelagoScene.tsx';
import { ISLANDS } from '#components/widgets/growth/shared/archipelago-program.ts';
import {
  ARCHIPELAGO_FIELDS,
  type ArchipelagoState,
} from '#components/widgets/growth/shared/archipelago-settings.ts';
import { startingMap, progressAt } from '#components/widgets/growth/shared/islands-at.ts';
import { TEXTURE_FIELDS, TextureSliders } from '../shared/texture.tsx';
import { oceanProblem } from '#components/widgets/growth/shared/pits.tsx';
import {
  SANDBOX,
  SandboxControls,
  SandboxFooter,
} from '#components/widgets/growth/sandbox/Sandbox.tsx';

export interface CoastState extends ArchipelagoState {
  roughness: number;
  passes: number;
  grid: boolean;
  /** Null while the islands are blocks. */
  coastSeed: number | null;
}

const placedAt = ({ settings, trace, event }: Moment<CoastState>): number =>
  startingMap(settings).islands.length + trace.count('grown', event.step);
const islandsAt = (moment: Moment<CoastState>): Cell[][] => [
  ...startingMap(moment.settings).islands,
  ...progressAt(moment).placed,
];
const isCharted = (moment: Moment<CoastState>): boolean =>
  moment.settings.coastSeed !== null && placedAt(moment) > 0;

function Scene({ moment, input }: SceneProps<CoastState>): JSX.Element {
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
      chart={
        coasts
          ? (overlay) => <SeaChart {...{ rows, cols, coasts, grid }}>{overlay}</SeaChart>
          : undefined
      }
    />
  );
}

let measured: { key: unknown[]; detail: Detail } | undefined;

/** The last answer is kept, since tracing every outline in every frame is slow on a large map. */
function detailAt(moment: Moment<CoastState>): Detail {
  const key = [moment.trace, placedAt(moment), moment.settings.passes];
  if (!measured?.key.every((part, index) => part === key[index]))
    measured = { key, detail: passesWithin(islandsAt(moment), moment.settings.passes) };
  return measured.detail;
}

/** What to say if the coasts have fewer passes than were asked for. */
export function lowered(moment: Moment<CoastState>): string | null {
  const wanted = moment.settings.passes;
  const passes = isCharted(moment) ? detailAt(moment).passes : wanted;
  return passes < wanted
    ? `**Passes lowered to ${passes}**, because ${wanted} would make more than ${number(MAX_VERTICES)} vertices.`
    : null;
}

function tally(moment: Moment<CoastState>): string {
  const pits = ISLANDS.tally!(moment);
  if (!isCharted(moment)) return pits;
  const { vertices } = detailAt(moment);
  return [pits, count(vertices, 'vertex', 'vertices')].filter(Boolean).join(' · ');
}

function Settings(props: SettingsProps<CoastState>): JSX.Element {
  const { settings, change, moment } = props;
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
      <TextureSliders names={['roughness', 'passes']} values={settings} onChange={change} />
      <Toggle label="Grid overlay" on={settings.grid} onChange={(grid) => change({ grid })} />
    </>
  );
}

const { roughness, passes } = TEXTURE_FIELDS;

export const COAST_FIELDS = {
  ...ARCHIPELAGO_FIELDS,
  roughness,
  passes,
  grid: flag(),
  coastSeed: v.nullable(randomSeed()),
};

export const COAST_SANDBOX: TracedWidget<CoastState> = {
  ...SANDBOX,
  name: 'CoastSandbox',
  program: {
    ...ISLANDS,
    cosmetic: [...ISLANDS.cosmetic!, 'roughness', 'passes', 'grid', 'coastSeed'],
    Scene,
    narrate: (moment) => lowered(moment) ?? ISLANDS.narrate(moment),
    tally,
  },
  schema: v.pipe(v.object(COAST_FIELDS), rule<CoastState & Playhead>(oceanProblem)),
  Settings,
  Footer: SandboxFooter,
};

export default function CoastSandbox(props: TracedProps<CoastState>): JSX.Element {
  return <TracedFigure {...props} widget={COAST_SANDBOX} />;
}
