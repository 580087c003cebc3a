import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { displaceMidpoint, ROUGHNESS } from '#engine/coast/displace.ts';
import type { Point } from '#engine/coast/geometry.ts';
import { dotsPath, linePath } from '#components/board/paths.ts';
import { Sketch } from '#components/board/Sketch.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { twoPlaces } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { slider, type ValuesOf } from '#components/figure/settings.tsx';
import './midpoint.css';

const SETTINGS = {
  u: slider('u', { min: -1, max: 1, step: 0.01, format: twoPlaces, default: 0.6 }),
  length: slider('Length of AB', { min: 2, max: 10, default: 8 }),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state: { u, length }, update, controls }: ViewProps<State>): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const a: Point = [-length / 2, 0];
  const b: Point = [length / 2, 0];
  const reach = ROUGHNESS.usual * length;
  const middle = displaceMidpoint(a, b, u * ROUGHNESS.usual);
  const line: Point[] = [[-10, 0], a, middle, b, [10, 0]];

  function drag(event: PointerEvent): void {
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    const { y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.current!.getScreenCTM()!.inverse(),
    );
    update({ u: Math.round(Math.max(-1, Math.min(1, -y / reach)) * 100) / 100 });
  }

  return (
    <>
      <div class="settings">{controls()}</div>
      <Pane title="One edge">
        <div class="midpoint">
          <Sketch
            svg={svg}
            view={[-10, -5.2, 20, 10.4]}
            label="An edge from A to B, with its midpoint moved sideways"
          >
            <rect class="sea" x={-10} y={-5.2} width={20} height={10.4} />
            <path class="ground" d={`${linePath(line)}V5.2H-10z`} />
            <path
              class="pen before"
              d={
                linePath([a, b]) +
                linePath([
                  [0, -reach],
                  [0, reach],
                ])
              }
            />
            <path class="pen" d={linePath(line)} />
            <path class="pen bump" d={linePath([[0, 0], middle])} />
            <path class="pen points" d={dotsPath([a, b])} />
            <g class="axes" font-size={0.7}>
              <text x={a[0] - 0.4} y={-0.7}>
                A
              </text>
              <text x={b[0] + 0.4} y={-0.7}>
                B
              </text>
            </g>
            <circle class="handle" cx={middle[0]} cy={middle[1]} r={0.36} />
          </Sketch>
          <div
            class="grip"
            style={{ top: `${50 + (100 * middle[1]) / 10.4}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={drag}
          />
        </div>
      </Pane>
      <Narration
        text={`The midpoint moves ${twoPlaces(u)} × ${ROUGHNESS.usual} × ${length} = **${twoPlaces(u * reach)}**${u === 0 ? '' : u > 0 ? ', which makes a cape' : ', which makes a bay'}.`}
      />
    </>
  );
}

export default defineFigure({
  name: 'Midpoint',
  about: 'One edge and its midpoint.',
  example: { u: -0.5 },
  settings: SETTINGS,
  width: 'text',
  View,
});
