import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Cell } from '#engine/grid/cell.ts';
import { LAND } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { cellsWhere, matrixOf, union } from '#engine/regions/matrix.ts';
import { spreadEverywhere } from '#engine/regions/waves.ts';
import { pictureUpTo } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Land, Spotlight } from '#components/board/layers.tsx';
import { mapBrush } from '#components/board/map-brush.ts';
import { MatrixBoard } from '../shared/MatrixBoard.tsx';
import { Regions } from '../shared/Regions.tsx';
import { count, named } from '#components/controls/words.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import {
  TracedFigure,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import { wallsOf } from '../shared/walls.tsx';
import './all-regions.css';

interface Settings {
  map: string;
}

export const REGIONS_SOURCE = 'spreadEverywhere';

const AREAS_LISTED = 8;

function regionsAt({ trace, event }: Moment<Settings>): Cell[][] {
  const steps = trace.stepsLabelled(['spread']).subarray(0, trace.count('spread', event.step));
  return Array.from(steps, (step) => trace.event(step).value as Cell[]);
}

function Scene({ moment, input }: SceneProps<Settings>): JSX.Element {
  const { settings, trace, event } = moment;
  const walls = wallsOf(settings.map);
  const [rows, cols] = [walls.length, walls[0]!.length];
  const regions = regionsAt(moment);
  const done = regions.slice(0, trace.count('block', event.step)).flat();
  return (
    <div class="pair all-regions">
      <Board
        {...{ rows, cols }}
        label={`A board with ${count(regions.length, 'region')} found`}
        describe={({ row, col }) => (walls[row]![col] ? 'wall' : 'water')}
        {...input}
      >
        <Land cells={cellsWhere(walls)} />
        <Regions regions={regions} />
        {event.label === 'scan' && event.value !== undefined && (
          <Spotlight cell={event.value as Cell} />
        )}
      </Board>
      <MatrixBoard name="blocked" matrix={union(walls, matrixOf(rows, cols, done))} axes />
    </div>
  );
}

function narrate(moment: Moment<Settings>): string {
  const { label, value } = moment.event;
  const regions = regionsAt(moment);
  switch (label) {
    case 'start':
      return '`blocked` starts as a copy of the walls.';
    case 'scan':
      return value
        ? `The first 0 in \`blocked\` is at ${named(value as Cell)}, so that is the next seed cell.`
        : 'There is no 0 left in `blocked`.';
    case 'spread':
      return `The waves stop. The matrix of region ${regions.length} sums to **${regions.at(-1)!.length}**.`;
    case 'block':
      return `Region ${regions.length} joins \`blocked\`, so that it cannot be found again.`;
    default: {
      const areas = regions
        .slice(0, AREAS_LISTED)
        .map(({ length }) => length)
        .join(', ');
      return `**${count(regions.length, 'region')}** in all${areas && `, of ${areas}${regions.length > AREAS_LISTED ? '…' : ''} cells`}.`;
    }
  }
}

export const ALL_REGIONS: TracedWidget<Settings> = {
  name: 'AllRegions',
  program: {
    run: ({ map }, trace) => void spreadEverywhere(wallsOf(map), trace),
    source: () => REGIONS_SOURCE,
    narrate,
    sceneTitle: 'Regions',
    tally: (moment) => `${regionsAt(moment).length} found`,
    Scene,
  },
  schema: v.object({ ...PLAYHEAD_FIELDS, map: pictureUpTo({ rows: 12, cols: 18 }) }),
  input: ({ settings, change, offers }) =>
    offers('pick')
      ? { brush: mapBrush(readPicture(settings.map), LAND, (map) => change({ map })) }
      : {},
};

export default function AllRegions(props: TracedProps<Settings>): JSX.Element {
  return <TracedFigure {...props} widget={ALL_REGIONS} />;
}
