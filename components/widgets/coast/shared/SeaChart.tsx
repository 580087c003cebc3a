import type { ComponentChildren, JSX } from 'preact';
import { useContext, useId, useMemo } from 'preact/hooks';
import type { Point, Ring } from '#engine/coast/geometry.ts';
import type { Size } from '#state/fields.ts';
import { byColour, islandColour } from '#components/board/layers.tsx';
import { dotsPath, linePath, ringsPath, rough, thinned } from '#components/board/paths.ts';
import { gridLines } from '#components/board/Sea.tsx';
import { useAtRest } from '#components/controls/use-at-rest.ts';
import { Hydrated } from '#components/figure/contexts.ts';
import './sea-chart.css';

/** The sea that a chart needs round its grid, since a coast may bulge by half a cell. */
export const RIM = 0.7;

/** How far each band of shallows reaches from the shore, in cells. */
const SHALLOWS = [1, 0.62, 0.3];

/** A map with more vertices than this cannot be painted in full in every frame. */
const SIMPLIFY_FROM = 1500;

interface Props extends Size {
  /** The rings of each island. */
  coasts: Ring[][];
  grid?: boolean;
  /** Scales the shallows and the beach, for a map whose units are not cells. */
  scale?: number;
  /** Drawn on the sea, under the land. */
  children?: ComponentChildren;
}

/** Coasts as a chart would show them: shallows, a beach, rising ground and an ink line. */
export function SeaChart(props: Props): JSX.Element {
  const { rows, cols, grid, scale = 1, children } = props;
  // A full coast would be larger than the rest of the page, so a coarser one is drawn until
  // hydration.
  const hydrated = useContext(Hydrated);
  const coasts = useMemo(
    () =>
      hydrated
        ? props.coasts
        : props.coasts.map((rings) => rings.map((ring) => rough(ring, 0.2 * scale))),
    [props.coasts, hydrated],
  );
  const id = `chart-${useId()}`;
  // While a large map is being dragged, its shallows stand still and its land is flat.
  const atRest = useAtRest(props.coasts);
  const simplified = atRest !== props.coasts && coasts.flat(2).length > SIMPLIFY_FROM;
  const shores = simplified ? atRest : coasts;
  const shoresPath = useMemo(() => coarsePath(shores.flat(), 0.4 * scale), [shores, scale]);
  const land = useMemo(
    () =>
      byColour(coasts).map((rings, island) => (
        <Coast
          key={island}
          id={`${id}-${island}`}
          {...{ rings, island, scale }}
          flat={simplified}
        />
      )),
    [coasts, scale, simplified],
  );
  const frame = {
    x: -RIM,
    y: -RIM,
    width: cols + 2 * RIM,
    height: rows + 2 * RIM,
    rx: Math.max(rows, cols) / 70,
  };

  return (
    <g class="sea-chart" aria-busy={simplified || undefined} clip-path={`url(#${id})`}>
      <defs>
        <clipPath id={id}>
          <rect {...frame} />
        </clipPath>
        <path id={`${id}-shores`} d={shoresPath} />
      </defs>
      <rect class="deep" {...frame} />
      {SHALLOWS.map((reach, band) => (
        <g key={band} class={`shallows band-${band}`}>
          <use class="contour" href={`#${id}-shores`} stroke-width={(2 * reach + 0.05) * scale} />
          <use href={`#${id}-shores`} stroke-width={2 * reach * scale} />
        </g>
      ))}
      {children}
      <g class={simplified ? 'simplified' : undefined}>
        {land}
        {grid && <path class="chart-grid" d={gridLines(-1, rows + 1, cols + 1)} />}
      </g>
    </g>
  );
}

/** Wide strokes are slow to draw and hide the detail anyway, so they follow a coarser line. */
function coarsePath(rings: Ring[], gap: number): string {
  return ringsPath(rings.map((ring) => thinned(ring, gap)));
}

interface CoastProps {
  id: string;
  rings: Ring[];
  island: number;
  scale: number;
  flat: boolean;
}

function Coast({ id, rings, island, scale, flat }: CoastProps): JSX.Element {
  const fine = ringsPath(rings);
  const style = { color: islandColour(island) };
  if (flat) return <path class="ink flat" style={style} d={fine} />;
  const coarse = coarsePath(rings, 0.4 * scale);
  return (
    <g class="coast" style={style}>
      <clipPath id={id}>
        <path d={fine} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        <path class="highland" d={coarse} stroke-width={scale} />
        <path class="upland" d={coarse} stroke-width={2.1 * scale} />
        <path class="lowland" d={coarse} stroke-width={1.1 * scale} />
        <path class="beach" d={coarsePath(rings, 0.12 * scale)} stroke-width={0.27 * scale} />
      </g>
      <path class="ink" d={fine} />
    </g>
  );
}

/** The strides of a pair of dividers. */
export function Strides({
  stops,
  faint = false,
}: {
  stops: Point[];
  faint?: boolean;
}): JSX.Element {
  return (
    <g class="strides" opacity={faint ? 0.4 : 1}>
      <path d={linePath(stops)} />
      <path class={stops.length > 150 ? 'stops crowded' : 'stops'} d={dotsPath(stops)} />
    </g>
  );
}

/** Red rings round the points where a coast has a fault. */
export function Faults({ points, radius }: { points: Point[]; radius: number }): JSX.Element {
  return (
    <g class="faults">
      {points.map(([x, y]) => (
        <circle cx={x.toFixed(3)} cy={y.toFixed(3)} r={radius} />
      ))}
    </g>
  );
}
