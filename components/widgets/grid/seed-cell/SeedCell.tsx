import type { JSX } from 'preact';
import * as v from 'valibot';
import { cellsOf, makeOcean, WATER } from '#engine/grid/ocean.ts';
import { placeSeed } from '#engine/growth/island.ts';
import { cellIn, toCell, toPair, type Pair, type Schema, type Size } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Island } from '#components/board/layers.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count, named } from '#components/controls/words.ts';
import './seed-cell.css';

interface State {
  seedCell: Pair | null;
}

export function stateIn(size: Size): Schema<State> {
  return v.object({ seedCell: v.nullable(cellIn(size)) });
}

function View({ state, update, options }: ViewProps<State, Size>): JSX.Element {
  const ocean = makeOcean(options.rows, options.cols);
  const seed = state.seedCell && toCell(state.seedCell);
  const island = seed ? placeSeed(ocean, seed) : [];
  const water = cellsOf(ocean, WATER).length;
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
          <dd>[{seed && <mark>{`{ row: ${seed.row}, col: ${seed.col} }`}</mark>}]</dd>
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

export default function SeedCell(props: WidgetProps<State, Size>): JSX.Element {
  return <Figure {...props} widget="SeedCell" schema={stateIn(props.options)} view={View} />;
}
