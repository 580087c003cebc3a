import type { ComponentChildren, JSX } from 'preact';
import type { Fit, Measurement } from '#engine/coast/dividers.ts';
import { Chart, Line, percent } from '#components/charts/Chart.tsx';
import { logScale } from '#components/charts/scale.ts';
import { number } from '#components/controls/words.ts';

export function formatRuler(ruler: number): string {
  if (ruler >= 1) return String(Number(ruler.toPrecision(3)));
  return `1/${Number((1 / ruler).toPrecision(ruler < 0.01 ? 3 : 2))}`;
}

interface Props {
  unit: string;
  /** The longest ruler, and how many times it is halved along the axis. */
  longest: number;
  halvings: number;
  /** The length that the axis starts a little below. */
  base: number;
  /** The axis ends at this many times `base`. */
  growth?: number;
  measurements: Measurement[];
  /** A straight line to draw across the chart, and its name. */
  line?: { lengthAt: Fit['lengthAt']; name: ComponentChildren } | undefined;
}

/** Length against ruler. The axes keep their proportions, so a steeper line is a rougher coast. */
export function LogLogChart({
  unit,
  longest,
  halvings,
  base,
  growth = 3.4,
  measurements,
  line,
}: Props): JSX.Element {
  const rulers = Array.from({ length: halvings + 1 }, (_, halving) => longest / 2 ** halving);
  const shortest = rulers.at(-1)!;
  const x = logScale([longest * 1.15, shortest / 1.15], [0, 100]);
  const y = logScale([base * 0.8, base * growth], [100, 0]);
  // Each mark is the same multiple of the last, so the marks are evenly spaced.
  const first = Number(base.toPrecision(2));
  const factor = growth > 4.2 ? 2 : 1.5;
  const lengths = [0, 1, 2, 3]
    .map((power) => first * factor ** power)
    .filter((length) => length < base * growth);
  // The line stops where it would leave the chart.
  const end = line && rulers.findLast((ruler) => line.lengthAt(ruler) < base * growth);
  return (
    <Chart
      label={`Measured length against ruler, on log scales, with ${measurements.length} points`}
      x={{
        title: `Ruler, in ${unit}`,
        at: x,
        ticks: rulers.filter((_, index) => halvings < 6 || index % 2 === 0),
        format: formatRuler,
      }}
      y={{
        title: `Length, in ${unit}`,
        at: y,
        ticks: lengths,
        format: (length) => number(Number(length.toPrecision(3))),
      }}
    >
      {line && end !== undefined && (
        <g class="marker">
          <line
            x1={percent(x(longest))}
            y1={percent(y(line.lengthAt(longest)))}
            x2={percent(x(end))}
            y2={percent(y(line.lengthAt(end)))}
          />
          <text
            x={percent(x(end))}
            y={percent(y(line.lengthAt(end)))}
            dy="-1.2em"
            text-anchor="end"
          >
            {line.name}
          </text>
        </g>
      )}
      <Line series={2} spots={measurements.map(({ ruler, length }) => [x(ruler), y(length)])} />
    </Chart>
  );
}
