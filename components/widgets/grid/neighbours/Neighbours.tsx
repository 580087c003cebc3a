import type { JSX } from 'preact';
import { DC4, DC8, DR4, DR8 } from '#engine/grid/directions.ts';
import { LAND, makeOcean, withCells } from '#engine/grid/ocean.ts';
import { addRandomNeighbours } from '#engine/growth/scatter.ts';
import { Random } from '#engine/random/random.ts';
import { findRegions } from '#engine/regions/find-regions.ts';
import { Board } from '#components/board/Board.tsx';
import { Hints, Island, Labels, Land, type Label } from '#components/board/layers.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { choice, seedButton, slider, type ValuesOf } from '#components/figure/settings.tsx';
import './neighbours.css';

const SIZE = { rows: 9, cols: 13 };

const SETTINGS = {
  neighbours: choice('Neighbours', [
    [4, 'Four'],
    [8, 'Eight'],
  ]),
  size: slider('Cells', { min: 1, max: 40, default: 16 }),
  randomSeed: seedButton('Re-roll'),
};
type State = ValuesOf<typeof SETTINGS>;

const signed = (offset: number): string => ['−1', '0', '+1'][offset + 1]!;

function View({ state, controls }: ViewProps<State>): JSX.Element {
  const { neighbours, size } = state;
  const [rowOffsets, colOffsets] = neighbours === 4 ? [DR4, DC4] : [DR8, DC8];
  const offsets = rowOffsets.map((down, d): Label => {
    const across = colOffsets[d]!;
    return [{ row: 1 + down, col: 1 + across }, `${signed(down)}, ${signed(across)}`];
  });
  const land = addRandomNeighbours({ ...SIZE, size, neighbours }, new Random(state.randomSeed));
  const ocean = withCells(makeOcean(SIZE.rows, SIZE.cols), land, LAND);
  const pieces = findRegions(ocean.map((row) => row.map((value) => value !== LAND))).sort(
    (a, b) => b.length - a.length,
  );

  return (
    <>
      <div class="settings">{controls()}</div>
      <div class="panes with-inset neighbours">
        <Pane title="Offsets" aside="row, col">
          <Board
            rows={3}
            cols={3}
            axes={false}
            label={`A cell and its ${neighbours} neighbours: ${offsets.map(([, text]) => text).join('; ')}`}
          >
            <Hints cells={offsets.map(([cell]) => cell)} />
            <Land cells={[{ row: 1, col: 1 }]} />
            <Labels on="sea" size={0.21} labels={offsets} />
          </Board>
        </Pane>
        <Pane title="Random neighbours, added in turn" aside={count(pieces.length, 'piece')}>
          <Board {...SIZE} axes={false} label={`Land in ${count(pieces.length, 'piece')}`}>
            {pieces.map((cells, colour) => (
              <Land cells={cells} colour={colour} />
            ))}
            <Island cells={land.slice(0, 1)} />
          </Board>
        </Pane>
      </div>
      <Narration
        text={
          pieces.length === 1
            ? 'The land is **one piece**: you can walk from any cell to any other.'
            : `The land is in **${pieces.length} pieces**, which meet only at corners.`
        }
      />
    </>
  );
}

export default defineFigure({
  name: 'Neighbours',
  about: 'Four neighbours against eight.',
  example: { neighbours: 8 },
  settings: SETTINGS,
  View,
});
