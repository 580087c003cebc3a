import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '#engine/coast/geometry.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { listPaths } from '#engine/sandbars/paths.ts';
import { dotsPath, linePath } from '#components/board/paths.ts';
import { Sketch } from '#components/board/Sketch.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count, twoPlaces } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { slider, type ValuesOf } from '#components/figure/settings.tsx';
import './every-path.css';

const SHAPE = 2.3;

const SETTINGS = { steps: slider('Steps', { min: 1, max: 7, default: 2 }) };
type State = ValuesOf<typeof SETTINGS>;

const apart = (a: Cell, b: Cell): number => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const isTrapped = (path: Cell[]): boolean =>
  path.filter((cell) => apart(cell, path.at(-1)!) === 1).length === 4;

/** The path, centred on a point. */
function placed(path: Cell[], [x, y]: Point): Point[] {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const midRow = middle(path.map(({ row }) => row));
  const midCol = middle(path.map(({ col }) => col));
  return path.map(({ row, col }) => [x + col - midCol, y + row - midRow]);
}

function View({ state: { steps }, controls }: ViewProps<State>): JSX.Element {
  const paths = useMemo(() => listPaths(steps), [steps]);
  const trapped = paths.filter(isTrapped).length;
  const pitch = steps * 0.8 + 1.2;
  const across = Math.ceil(Math.sqrt(paths.length * SHAPE));
  const width = across * pitch;
  const height = (across * pitch) / SHAPE;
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
      <div class="settings">{controls()}</div>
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

export default defineFigure({
  name: 'EveryPath',
  about: 'All the paths from one cell.',
  example: { steps: 3 },
  settings: SETTINGS,
  View,
});
