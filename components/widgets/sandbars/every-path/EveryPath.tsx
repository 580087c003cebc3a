import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Point } from '#engine/coast/geometry.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { listPaths } from '#engine/sandbars/paths.ts';
import { whole } from '#state/fields.ts';
import { dotsPath, linePath } from '#components/board/paths.ts';
import { Sketch } from '#components/board/Sketch.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count, twoPlaces } from '#components/controls/words.ts';
import './every-path.css';

const MOST_STEPS = 7;
const SHAPE = 2.3;

export const STATE = v.object({ steps: whole(1, MOST_STEPS) });
type State = v.InferOutput<typeof STATE>;

const apart = (a: Cell, b: Cell): number => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const isTrapped = (path: Cell[]): boolean =>
  path.filter((cell) => apart(cell, path.at(-1)!) === 1).length === 4;

/** The path, centred on a point. */
function placed(path: Cell[], [x, y]: Point): Point[] {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const [midRow, midCol] = [middle(path.map(({ row }) => row)), middle(path.map(({ col }) => col))];
  return path.map(({ row, col }) => [x + col - midCol, y + row - midRow]);
}

function View({ state: { steps }, update }: ViewProps<State>): JSX.Element {
  const paths = useMemo(() => listPaths(steps), [steps]);
  const trapped = paths.filter(isTrapped).length;
  const pitch = steps * 0.8 + 1.2;
  const across = Math.ceil(Math.sqrt(paths.length * SHAPE));
  const [width, height] = [across * pitch, (across * pitch) / SHAPE];
  const rows = Math.ceil(paths.length / across);
  const drawn = paths.map((path, index) => ({
    trapped: isTrapped(path),
    points: placed(path, [
      ((index % across) + 0.5) * pitch,
      ((Math.floor(index / across) + 0.5) * height) / rows,
    ]),
  }));
  const lines = (wanted: boolean): string =>
    drawn.map((path) => (path.trapped === wanted ? linePath(path.points) : '')).join('');
  const growth =
    steps > 1
      ? `, which is ${twoPlaces(paths.length / listPaths(steps - 1).length)} times as many as with one step fewer`
      : '';

  return (
    <>
      <div class="settings">
        <Slider
          label="Steps"
          value={steps}
          min={1}
          max={MOST_STEPS}
          onChange={(value) => update({ steps: value })}
        />
      </div>
      <Pane title="Every sandbar" aside={count(paths.length, 'path')}>
        <Sketch
          label={`All ${count(paths.length, 'path')} of ${count(steps, 'step')}`}
          view={[0, 0, width, height]}
        >
          <rect class="sea" width={width} height={height} rx={width / 90} />
          <path class="sandbar-edge" d={lines(false)} />
          <path class="sandbar" d={lines(false)} />
          <path
            class="trap-ring"
            d={dotsPath(drawn.filter((path) => path.trapped).map(({ points }) => points.at(-1)!))}
          />
          <path class="sandbar trap" d={lines(true)} />
          <path class="first-cells" d={dotsPath(drawn.map(({ points }) => points[0]!))} />
        </Sketch>
      </Pane>
      <Narration
        text={`There are **${count(paths.length, 'path')}** of ${count(steps, 'step')}${growth}. ${trapped > 0 ? `The ${trapped} in red are trapped.` : 'None is trapped.'}`}
      />
    </>
  );
}

export default function EveryPath(props: WidgetProps<State>): JSX.Element {
  return <Figure {...props} widget="EveryPath" schema={STATE} view={View} />;
}
