import type { JSX } from 'preact';
import { Chart, Key, Line, Marker, type Series, type Spot } from '#components/charts/Chart.tsx';
import { heightScale, linearScale } from '#components/charts/scale.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { number } from '#components/controls/words.ts';
import type { PaneView } from '#components/player/PlayerFrame.tsx';
import { presetsIn, type Program } from './presets.ts';
import type { RunOptions } from './state.ts';

/** The pane for a figure's `chart`, if it has one. */
export function chartPane(options: RunOptions, program: Program): PaneView | undefined {
  const draw = (): JSX.Element => <GrowthChart {...{ options, program }} />;
  return options.slider !== undefined && options.presets[0]!.counts
    ? { name: 'cost', title: 'Chart', draw }
    : undefined;
}

/** What the build counted at each position of the slider. */
function GrowthChart({ options, program }: { options: RunOptions; program: Program }): JSX.Element {
  const presets = presetsIn(options.presets, program.language);
  const chosen = presets.find(({ call }) => call === program.call);
  const sizes = presets.map(({ name }) => Number(name));
  const names = Object.keys(presets[0]!.counts!);
  const x = linearScale([Math.min(0, sizes[0]!), sizes.at(-1)!], [0, 100]);
  const y = heightScale(Math.max(...presets.flatMap(({ counts }) => Object.values(counts!))), 4);
  const spotsOf = (name: string): Spot[] =>
    presets.map(({ counts }, index) => [x(sizes[index]!), y(counts![name]!)]);
  const label = names
    .map((name) => `${name}: ${presets.map(({ counts }) => counts![name]).join(', ')}`)
    .join('. ');
  const isEdited = program.code !== presets[0]!.code;

  return (
    <Pane name="cost" title="Growth" aside={isEdited && 'of the code before your edit'}>
      <div class="growth-chart patterned">
        <div class="keys">
          {names.map((name, index) => (
            <span>
              <Key series={(index + 1) as Series} />
              {name} {chosen && <b>{number(chosen.counts![name]!)}</b>}
            </span>
          ))}
        </div>
        <Chart
          label={`As ${options.slider!} goes through ${sizes.join(', ')}. ${label}.`}
          x={{ title: options.slider!, at: x, ticks: x.ticks(4).filter(Number.isInteger) }}
          y={{ title: '', at: y, ticks: y.ticks(4).filter(Number.isInteger), format: number }}
        >
          {chosen && <Marker x={x(Number(chosen.name))}>{''}</Marker>}
          {names.map((name, index) => (
            <Line key={name} spots={spotsOf(name)} series={(index + 1) as Series} />
          ))}
        </Chart>
      </div>
    </Pane>
  );
}
