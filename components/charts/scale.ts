// Places on a chart, in per cent. d3-scale would bring its colours and number formats too: 7 KB.
import { nice, ticks } from 'd3-array';

type Span = readonly [from: number, to: number];

export interface LinearScale {
  (value: number): number;
  /** About `count` round values. */
  ticks: (count: number) => number[];
}

export function linearScale([from, to]: Span, [start, end]: Span): LinearScale {
  const place = (value: number): number =>
    start + (end - start) * (to === from ? 0.5 : (value - from) / (to - from));
  return Object.assign(place, { ticks: (count: number) => ticks(from, to, count) });
}

/** A vertical axis from 0 to a round number, no less than `most`, that suits `count` ticks. */
export function heightScale(most: number, count: number): LinearScale {
  return linearScale(nice(0, most, count), [100, 0]);
}

/** A value beyond the axis is placed at its end. */
export function logScale([from, to]: Span, range: Span): (value: number) => number {
  const place = linearScale([Math.log(from), Math.log(to)], range);
  return (value) => Math.max(0, Math.min(100, place(Math.log(value))));
}
