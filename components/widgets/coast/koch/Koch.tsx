import type { JSX } from 'preact';
import type { Point } from '#engine/coast/geometry.ts';
import { koch } from '#engine/coast/shapes.ts';
import { linePath } from '#components/board/paths.ts';
import { Sketch } from '#components/board/Sketch.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count, twoPlaces } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { slider, type ValuesOf } from '#components/figure/settings.tsx';

const A: Point = [0, 0];
const B: Point = [12, 0];

const SETTINGS = { depth: slider('Depth', { min: 0, max: 5, default: 1 }) };
type State = ValuesOf<typeof SETTINGS>;

function View({ state: { depth }, controls }: ViewProps<State>): JSX.Element {
  const line = [...koch(A, B, depth), B];
  const edges = line.length - 1;
  return (
    <>
      <div class="settings">{controls()}</div>
      <Pane title="Koch’s curve" aside={depth > 0 && 'the first call’s first part is blue'}>
        <Sketch view={[-0.3, -3.8, 12.6, 4.2]} label={`Koch’s curve at depth ${depth}`}>
          {depth > 0 && <path class="pen before" d={linePath([...koch(A, B, depth - 1), B])} />}
          {depth > 0 && <path class="pen chosen" d={linePath(line.slice(0, edges / 4 + 1))} />}
          <path class="pen" style={{ strokeWidth: depth > 3 ? 1 : 2 }} d={linePath(line)} />
        </Sketch>
      </Pane>
      <Narration
        text={
          depth === 0
            ? 'One edge, of length **1**.'
            : `${count(edges, 'edge')}, each 1/${3 ** depth} of the width, make a length of **${twoPlaces(edges / 3 ** depth)}**.`
        }
      />
    </>
  );
}

export default defineFigure({
  name: 'Koch',
  about: 'Koch’s curve.',
  example: { depth: 3 },
  settings: SETTINGS,
  View,
});
