import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Point } from '#engine/coast/geometry.ts';
import { koch } from '#engine/coast/shapes.ts';
import { whole } from '#state/fields.ts';
import { linePath } from '#components/board/paths.ts';
import { Sketch } from '#components/board/Sketch.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count, twoPlaces } from '#components/controls/words.ts';

const DEEPEST = 5;
const [A, B]: [Point, Point] = [
  [0, 0],
  [12, 0],
];

export const STATE = v.object({ depth: whole(0, DEEPEST) });
type State = v.InferOutput<typeof STATE>;

function View({ state: { depth }, update }: ViewProps<State>): JSX.Element {
  const line = [...koch(A, B, depth), B];
  const edges = line.length - 1;
  return (
    <>
      <div class="settings">
        <Slider
          label="Depth"
          value={depth}
          min={0}
          max={DEEPEST}
          onChange={(value) => update({ depth: value })}
        />
      </div>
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

export default function Koch(props: WidgetProps<State>): JSX.Element {
  return <Figure {...props} widget="Koch" schema={STATE} view={View} />;
}
