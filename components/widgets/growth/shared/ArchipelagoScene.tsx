import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { Coordinates } from '#engine/classes/coordinates.ts';
import { SWIsland } from '#engine/classes/sw-island.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { LAND, withCells, type Ocean } from '#engine/grid/ocean.ts';
import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { listCandidates } from '#engine/growth/candidates.ts';
import { fenceOff, haloOf } from '#engine/growth/halo.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Halo, Hints, Island, Islets, Pits } from '#components/board/layers.tsx';
import { count } from '#components/controls/words.ts';
import { Unchanged } from '#components/figure/contexts.ts';
import type { SceneProps } from '#components/player/program.ts';
import type { ArchipelagoState } from './archipelago-settings.ts';
import { Backtracks } from './Backtracks.tsx';
import { progressAt, startingMap } from './islands-at.ts';
import './preview.css';

/** Each version draws its hints with the same test that it grows by. `ocean` lacks the island. */
export function hintsFor(
  version: ArchipelagoState['version'],
  ocean: Ocean,
  growing: Cell[],
): Cell[] {
  if (growing.length === 0) return [];
  if (version === 'functions')
    return listCandidates(withCells(fenceOff(ocean), growing, LAND), growing);
  const island = SWIsland.fromCells(growing.map(({ row, col }) => new Coordinates(row, col)));
  const rows = ocean.length;
  const cols = ocean[0]!.length;
  const beside = listCandidates(withCells(ocean, growing, LAND), growing);
  return beside.filter(({ row, col }) => island.isValidExpansion(row, col, ocean, rows, cols));
}

interface Props extends SceneProps<ArchipelagoState, ArchipelagoEvent> {
  rim?: number;
  /** Draws the sea and the finished islands another way. It is given what lies on the sea. */
  chart?: ((overlay: ComponentChildren) => ComponentChildren) | undefined;
  /** Faintly draws the islands that a run will grow, until the reader changes the figure. */
  preview?: (islands: Cell[][]) => ComponentChildren;
}

export function ArchipelagoScene({ moment, input, rim = 0, chart, preview }: Props): JSX.Element {
  const { rows, cols, halo, version } = moment.settings;
  const { placed, growing, changes } = progressAt(moment);
  const given = startingMap(moment.settings);
  const ocean = withCells(given.ocean, placed.flat(), LAND);
  const pits = useMemo(() => <Pits cells={given.pits} />, [given.pits]);
  const land = useMemo(() => <Islets islands={given.islands} />, [given.islands]);
  const firstColour = given.islands.length;
  const label = `An ocean with ${count(firstColour + placed.filter(({ length }) => length > 0).length, 'island')}`;
  const overlay = (
    <>
      {halo && <Halo cells={haloOf(ocean)} />}
      {pits}
    </>
  );
  const { trace, event } = moment;
  const previewed = useContext(Unchanged) && event.step === 0 && preview;
  const toCome = (): Cell[][] =>
    [
      ...given.islands,
      ...progressAt({ ...moment, event: trace.event(trace.length - 1) }).placed,
    ].filter(({ length }) => length > 0);
  return (
    <>
      <Board
        rows={rows}
        cols={cols}
        rim={rim}
        label={label}
        describe={(cell) => describeCell(ocean, cell)}
        {...input}
      >
        {previewed && <g class="preview">{previewed(toCome())}</g>}
        {chart ? chart(overlay) : overlay}
        <Hints cells={hintsFor(version, ocean, growing)} />
        <Backtracks moment={moment} changes={changes} />
        {!chart && land}
        {!chart &&
          placed.map((cells, index) => <Island cells={cells} colour={firstColour + index} />)}
        <Island
          cells={growing}
          colour={firstColour + placed.length - 1}
          trying={moment.event.label === 'add'}
        />
      </Board>
      {previewed && <span class="preview-note">A preview of what Start grows</span>}
    </>
  );
}
