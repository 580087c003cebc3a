import type { JSX } from 'preact';
import * as v from 'valibot';
import { cellsOf, makeOcean, WATER } from '#engine/grid/ocean.ts';
import { placeSeed } from '#engine/growth/island.ts';
import { cellIn, toCell, toPair, whole, type Size } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Island } from '#components/board/layers.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { useSpelling } from '#components/controls/use-spelling.tsx';
import { count, named } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import './seed-cell.css';

const OPTIONS = {
  rows: setting(whole(1, 30), { default: 20 }),
  cols: setting(whole(1, 30), { default: 30 }),
};
type Options = ValuesOf<typeof OPTIONS>;

const SETTINGS = { seedCell: setting((size: Size) => v.nullable(cellIn(size)), { default: null }) };
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, options }: ViewProps<State, Options>): JSX.Element {
  const ocean = makeOcean(options.rows, options.cols);
  const seed = state.seedCell && toCell(state.seedCell);
  const island = seed ? placeSeed(ocean, seed) : [];
  const water = cellsOf(ocean, WATER).length;
  const spelt = useSpelling();
  const row = seed?.row ?? 0;
  return (
    <>
      <Pane title="Ocean" aside={`${water} water · ${island.length} land`}>
        <Board
          {...options}
          label="The ocean"
          describe={(cell) => describeCell(ocean, cell)}
          onPick={(cell) => update({ seedCell: toPair(cell) })}
        >
          {seed && <rect class="row-band" y={row} width={options.cols} height={1} />}
          <Island cells={island} />
        </Board>
        <dl class="seed-records">
          <dt>ocean[{row}]</dt>
          <dd>
            [
            {ocean[row]!.map((value, col) => (
              <>
                {col > 0 && ','}
                <wbr />
                {value === WATER ? value : <mark>{value}</mark>}
              </>
            ))}
            ]
          </dd>
          <dt>island</dt>
          <dd>[{seed && <mark>{spelt(`{ row: ${seed.row}, col: ${seed.col} }`)}</mark>}]</dd>
        </dl>
      </Pane>
      <Narration
        text={
          seed
            ? `The seed cell is ${named(seed)}. One number in the ocean has changed, and the island holds one cell.`
            : `${count(water, 'cell')} of open water. Click one to place the seed cell.`
        }
      />
    </>
  );
}

export default defineFigure({
  name: 'SeedCell',
  about: 'Placing the seed cell.',
  example: { rows: 6, cols: 9 },
  settings: SETTINGS,
  options: OPTIONS,
  View,
});
