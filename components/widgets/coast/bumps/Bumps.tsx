import type { JSX } from 'preact';
import { displaceMidpoint, largestBump, PASSES } from '#engine/coast/displace.ts';
import { between, distance, type Point } from '#engine/coast/geometry.ts';
import { Random } from '#engine/random/random.ts';
import { linePath } from '#components/board/paths.ts';
import { Sketch } from '#components/board/Sketch.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { twoPlaces } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { seedButton, slider, type ValuesOf } from '#components/figure/settings.tsx';
import { TEXTURE } from '../shared/texture.ts';
import './bumps.css';

const SETTINGS = {
  pass: slider('Pass', { min: 0, max: PASSES.max - 1, default: 1 }),
  roughness: TEXTURE.roughness,
  hurst: TEXTURE.hurst,
  randomSeed: seedButton('Re-roll'),
};
type State = ValuesOf<typeof SETTINGS>;

interface Bump {
  a: Point;
  b: Point;
  u: number;
  middle: Point;
}

/** Each edge of the line at the start of the chosen pass, and what that pass does to it. */
function bumpsOf(state: State): Bump[] {
  const random = new Random(state.randomSeed);
  let edges: [Point, Point][] = [
    [
      [0, 0],
      [10, 0],
    ],
  ];
  for (let pass = 0; ; pass++) {
    const bumps = edges.map(([a, b]) => {
      const u = 2 * random.nextDouble() - 1;
      return { a, b, u, middle: displaceMidpoint(a, b, u * largestBump(state, pass)) };
    });
    if (pass === state.pass) return bumps;
    edges = bumps.flatMap(({ a, b, middle }): [Point, Point][] => [
      [a, middle],
      [middle, b],
    ]);
  }
}

function View({ state, controls }: ViewProps<State>): JSX.Element {
  const bumps = bumpsOf(state);
  const { a, b, u, middle } = bumps[bumps.length >> 1]!;
  const largest = largestBump(state, state.pass);
  const across = (edge: Pick<Bump, 'a' | 'b'>, share: number): string =>
    linePath([-share, share].map((bump) => displaceMidpoint(edge.a, edge.b, bump)));
  const terms: [look: string, name: JSX.Element | string, value: number, where: string][] = [
    ['u', 'u', u, 'place on the bar'],
    ['reach', 'roughness', state.roughness, 'dashed reach'],
    ['edge', '|AB|', distance(a, b), 'thick edge'],
    [
      'damped',
      <>
        2<sup>−H × pass</sup>
      </>,
      largest / state.roughness,
      'shrinks it to the bar',
    ],
  ];

  return (
    <>
      <div class="settings">{controls()}</div>
      <Pane title={`Pass ${state.pass}`} aside="each bar is as far as a midpoint may go">
        <div class="bumps">
          <Sketch view={[-3, -3.7, 16, 7.4]} label={`A line during pass ${state.pass}`}>
            <rect class="sea" x={-3} y={-3.7} width={16} height={7.4} />
            <path class="pen before" d={bumps.map((edge) => linePath([edge.a, edge.b])).join('')} />
            <path
              class="pen damped"
              opacity={0.35}
              d={bumps.map((edge) => across(edge, largest)).join('')}
            />
            <path class="pen chosen" d={linePath([a, b])} />
            <path class="pen reach" d={across({ a, b }, state.roughness)} />
            <path class="pen damped" d={across({ a, b }, largest)} />
            <path
              class="pen"
              d={bumps.map((edge) => linePath([edge.a, edge.middle, edge.b])).join('')}
            />
            <path class="pen u" d={`${linePath([middle])}h0`} />
          </Sketch>
        </div>
      </Pane>
      <div class="equation" role="status">
        {terms.map(([look, name, value, where]) => (
          <div key={look} class={look}>
            <i>{name}</i>
            <b>{twoPlaces(value)}</b>
            <small>{where}</small>
          </div>
        ))}
        <div>
          <i>shift</i>
          <b>{twoPlaces(Math.sign(u) * distance(between(a, b), middle))}</b>
          <small>edge to dot</small>
        </div>
      </div>
    </>
  );
}

export default defineFigure({
  name: 'Bumps',
  about: 'The formula for a bump, term by term.',
  example: { hurst: 0.8 },
  settings: SETTINGS,
  View,
});
