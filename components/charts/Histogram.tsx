import type { ComponentChildren, JSX } from 'preact';
import type { Tally } from '#worker/protocol.ts';
import { number } from '#components/controls/words.ts';
import { Chart, Marker, percent } from './Chart.tsx';
import { heightScale, linearScale } from './scale.ts';

export interface Summary {
  least: number;
  most: number;
  mean: number;
}

/** Null until there has been a run. */
export function summarise({ runs, counts }: Tally): Summary | null {
  if (runs === 0) return null;
  const values = Object.keys(counts).map(Number);
  const total = values.reduce((sum, value) => sum + value * counts[value]!, 0);
  return { least: Math.min(...values), most: Math.max(...values), mean: total / runs };
}

interface Props {
  title: string;
  tally: Tally;
  /** Values that the axis must reach, whatever the runs give. */
  span: [number, number];
  marker?: { at: number; name: ComponentChildren } | undefined;
  /** How many whole numbers share a bar. */
  bin?: number;
}

/** How often the runs have given each whole number. */
export function Histogram({ title, tally, span, marker, bin = 1 }: Props): JSX.Element {
  const summary = summarise(tally);
  const bars = new Map<number, number>();
  for (const [value, runs] of Object.entries(tally.counts)) {
    const middle = Math.floor(Number(value) / bin) * bin + (bin - 1) / 2;
    bars.set(middle, (bars.get(middle) ?? 0) + runs);
  }
  const x = linearScale(
    [
      Math.min(span[0], summary?.least ?? Infinity) - 1,
      Math.max(span[1], summary?.most ?? 0) + bin,
    ],
    [0, 100],
  );
  const y = heightScale(Math.max(10, ...bars.values()), 4);
  const width = x(bin) - x(0);
  return (
    <Chart
      label={
        summary
          ? `A histogram of ${title.toLowerCase()}, from ${summary.least} to ${summary.most}`
          : 'An empty histogram'
      }
      waiting={!summary}
      x={{ title, at: x, ticks: x.ticks(6).filter(Number.isInteger) }}
      y={{ title: 'Runs', at: y, ticks: y.ticks(4), format: number }}
    >
      {Array.from(bars, ([value, runs]) => (
        <rect
          key={value}
          class="bar"
          x={percent(x(value) - width * 0.42)}
          width={percent(width * 0.84)}
          y={percent(y(runs))}
          height={percent(100 - y(runs))}
        />
      ))}
      {marker && <Marker x={x(marker.at)}>{marker.name}</Marker>}
    </Chart>
  );
}
