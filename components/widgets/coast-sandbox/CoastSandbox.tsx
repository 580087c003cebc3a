import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { mapCoasts, MAX_VERTICES, passesWithin } from '../../../src/engine/coast/map-coasts.ts';
import { flag, randomSeed, rule } from '../../../src/state/fields.ts';
import { RIM, SeaChart } from '../../board/SeaChart.tsx';
import { Button } from '../../controls/Button.tsx';
import { rollSeed } from '../../controls/RandomSeed.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { count, number } from '../../controls/words.ts';
import type { Moment, SceneProps } from '../../player/program.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '../../player/TracedFigure.tsx';
import type { Playhead } from '../../player/use-transport.ts';
import { ArchipelagoScene } from '../archipelago/ArchipelagoScene.tsx';
import { ISLANDS } from '../archipelago/program.ts';
import { ARCHIPELAGO_FIELDS, type ArchipelagoState } from '../archipelago/state.ts';
import { surveyAt } from '../archipelago/survey.ts';
import { TEXTURE_FIELDS, TextureSliders } from '../coast/texture.tsx';
import { seascapeProblem } from '../growth/pits.tsx';
import { SANDBOX, SandboxControls, SandboxFooter } from '../sandbox/Sandbox.tsx';

interface State extends ArchipelagoState {
  roughness: number;
  passes: number;
  grid: boolean;
  /** Null while the islands are blocks. */
  coastSeed: number | null;
}

const placedAt = ({ trace, event }: Moment<State>): number => trace.count('grown', event.step);
const isCharted = (moment: Moment<State>): boolean =>
  moment.settings.coastSeed !== null && placedAt(moment) > 0;

function Scene({ moment, input }: SceneProps<State>): JSX.Element {
  const { rows, cols, roughness, passes, coastSeed, grid } = moment.settings;
  const coasts = useMemo(
    () =>
      isCharted(moment)
        ? mapCoasts(surveyAt(moment).placed, { roughness, passes, seed: coastSeed! }).coasts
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
          ? (afloat) => <SeaChart {...{ rows, cols, coasts, grid }}>{afloat}</SeaChart>
          : undefined
      }
    />
  );
}

function narrate(moment: Moment<State>): string {
  if (!isCharted(moment)) return ISLANDS.narrate(moment);
  const { passes } = passesWithin(surveyAt(moment).placed, moment.settings.passes);
  if (passes < moment.settings.passes) {
    return `**Passes lowered to ${passes}**, because ${moment.settings.passes} would make more than ${number(MAX_VERTICES)} vertices.`;
  }
  return ISLANDS.narrate(moment);
}

function tally(moment: Moment<State>): string {
  const pits = ISLANDS.tally!(moment);
  if (!isCharted(moment)) return pits;
  const { vertices } = passesWithin(surveyAt(moment).placed, moment.settings.passes);
  return [pits, count(vertices, 'vertex', 'vertices')].filter(Boolean).join(' · ');
}

function Settings(props: SettingsProps<State>): JSX.Element {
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

export const COAST_SANDBOX: TracedWidget<State> = {
  ...SANDBOX,
  name: 'CoastSandbox',
  program: {
    ...ISLANDS,
    cosmetic: [...ISLANDS.cosmetic!, 'roughness', 'passes', 'grid', 'coastSeed'],
    Scene,
    narrate,
    tally,
  },
  schema: v.pipe(
    v.object({
      ...ARCHIPELAGO_FIELDS,
      roughness,
      passes,
      grid: flag(),
      coastSeed: v.nullable(randomSeed()),
    }),
    rule<State & Playhead>(seascapeProblem),
  ),
  Settings,
  Footer: SandboxFooter,
};

export default function CoastSandbox(props: TracedProps<State>): JSX.Element {
  return <TracedFigure {...props} widget={COAST_SANDBOX} />;
}
