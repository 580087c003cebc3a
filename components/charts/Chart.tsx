import type { ComponentChildren, JSX } from 'preact';
import './charts.css';

/** An axis. `at` turns a value into per cent of the plot, from the left or from the top. */
export interface Axis {
  title: string;
  at: (value: number) => number;
  ticks: number[];
  format?: (value: number) => string;
}

interface Props {
  /** The chart's text alternative, for screen readers. */
  label: string;
  x: Axis;
  y: Axis;
  /** True if the chart belongs to an experiment that has not run yet. */
  waiting?: boolean;
  children: ComponentChildren;
}

export const percent = (value: number): string => `${value.toFixed(2)}%`;

/** Axes round a plot. Marks are placed in per cent, so text keeps its size on any screen. */
export function Chart({ label, x, y, waiting, children }: Props): JSX.Element {
  return (
    <div class="chart" role="img" aria-label={label}>
      <svg>
        {y.ticks.map((tick) => (
          <svg key={tick} y={percent(y.at(tick))}>
            <line class="grid-line" x2="100%" />
            <text class="tick y" x="-0.6em">
              {y.format?.(tick) ?? tick}
            </text>
          </svg>
        ))}
        {x.ticks.map((tick) => (
          <text key={tick} class="tick x" x={percent(x.at(tick))} y="100%" dy="1.1em">
            {x.format?.(tick) ?? tick}
          </text>
        ))}
        <text class="axis-title x" x="50%" y="100%" dy="2.6em">
          {x.title}
        </text>
        <text class="axis-title" y="-1.3em">
          {y.title}
        </text>
        {children}
      </svg>
      {waiting && <span class="chart-invitation">Press Run to fill this chart</span>}
    </div>
  );
}

export type Spot = readonly [x: number, y: number];

export type Series = 1 | 2 | 3;

interface LineProps {
  spots: Spot[];
  series: Series;
  /** The points that get a dot. By default, all of them do. */
  dots?: Spot[];
}

/** A line through points whose coordinates are given in per cent. */
export function Line({ spots, series, dots = spots }: LineProps): JSX.Element {
  return (
    <g class={`series-${series}`}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline
          class="plot-line"
          points={spots.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ')}
        />
      </svg>
      {dots.map(([x, y]) => (
        <circle class="plot-dot" cx={percent(x)} cy={percent(y)} r="0.24em" />
      ))}
    </g>
  );
}

/** A dashed line across the plot, at per cent `x` or `y`, with a name. */
export function Marker({
  x,
  y,
  children,
}: {
  x?: number;
  y?: number;
  children: ComponentChildren;
}): JSX.Element {
  return x === undefined ? (
    <svg class="marker" y={percent(y ?? 0)}>
      <line x2="100%" />
      <text x="0.3em" y="-0.7em">
        {children}
      </text>
    </svg>
  ) : (
    <svg class="marker" x={percent(x)}>
      <line y2="100%" />
      <text x={x > 40 ? '-0.4em' : '0.4em'} y="0.8em" text-anchor={x > 40 ? 'end' : 'start'}>
        {children}
      </text>
    </svg>
  );
}

/** A short sample of a line, for the chart's legend. */
export function Key({ series }: { series: Series }): JSX.Element {
  return (
    <svg class={`key series-${series}`} aria-hidden="true">
      <line class="plot-line" x2="100%" y1="50%" y2="50%" />
    </svg>
  );
}
