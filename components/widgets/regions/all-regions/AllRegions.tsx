import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { LAND } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { cellsWhere, matrixOf, union } from '#engine/regions/matrix.ts';
import { spreadEverywhere, type RegionsEvent } from '#engine/regions/waves.ts';
import { pictureUpTo } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Land, Spotlight } from '#components/board/layers.tsx';
import { mapBrush } from '#components/board/map-brush.ts';
import { count, named } from '#components/controls/words.ts';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import { definePlayer } from '#components/player/define.tsx';
import type { Moment, SceneProps } from '#components/player/program.ts';
import { MatrixBoard } from '../shared/MatrixBoard.tsx';
import { Regions } from '../shared/Regions.tsx';
import { wallsOf } from '../shared/walls.ts';
import './all-regions.css';

const SETTINGS = { map: setting(pictureUpTo({ rows: 12, cols: 18 })) };
type Settings = ValuesOf<typeof SETTINGS>;

const AREAS_LISTED = 8;

function regionsAt({ trace, event }: Moment<Settings, RegionsEvent>): Cell[][] {
  return trace.labelled(['spread'], event.step).map(({ value }) => value);
}

function Scene({ moment, input }: SceneProps<Settings, RegionsEvent>): JSX.Element {
  const { settings, trace, event } = moment;
  const walls = wallsOf(settings.map);
  const rows = walls.length;
  const cols = walls[0]!.length;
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
        {event.label === 'scan' && event.value !== undefined && <Spotlight cell={event.value} />}
      </Board>
      <MatrixBoard name="blocked" matrix={union(walls, matrixOf(rows, cols, done))} axes />
    </div>
  );
}

function narrate(moment: Moment<Settings, RegionsEvent>): string {
  const { label, value } = moment.event;
  const regions = regionsAt(moment);
  switch (label) {
    case 'start':
      return '`blocked` starts as a copy of the walls.';
    case 'scan':
      return value
        ? `The first 0 in \`blocked\` is at ${named(value)}, so that is the next seed cell.`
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

export default definePlayer<Settings, RegionsEvent>({
  name: 'AllRegions',
  about: 'Finding every region.',
  example: { map: '..#. ..#.' },
  settings: SETTINGS,
  otherControls: ['pick'],
  run: ({ map }, trace) => spreadEverywhere(wallsOf(map), trace),
  sources: ['spreadEverywhere'],
  narrate,
  sceneTitle: 'Regions',
  tally: (moment) => `${regionsAt(moment).length} found`,
  Scene,
  input: ({ settings, change, offers }) =>
    offers('pick')
      ? { brush: mapBrush(readPicture(settings.map), LAND, (map) => change({ map })) }
      : {},
});
