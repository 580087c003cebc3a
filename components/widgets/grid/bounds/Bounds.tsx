import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Cell } from '#engine/grid/cell.ts';
import { inBounds, makeOcean, type Ocean } from '#engine/grid/ocean.ts';
import { cellIn, toCell, toPair, type Pair, type Schema, type Size } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Refused } from '#components/board/layers.tsx';
import { Checklist } from '#components/controls/Checklist.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { named } from '#components/controls/words.ts';

const MARGIN = 1;

interface State {
  cell: Pair;
}

export function stateIn(size: Size): Schema<State> {
  return v.object({ cell: cellIn(size, MARGIN) });
}

function View({ state, update, options: { rows, cols } }: ViewProps<State, Size>): JSX.Element {
  const ocean = makeOcean(rows, cols);
  const cell = toCell(state.cell);
  const { row, col } = cell;
  const inside = inBounds(ocean, row, col);
  return (
    <>
      <div class="panes lopsided">
        <Pane title="Ocean" aside={`rows = ${rows}, cols = ${cols}`}>
          <Board
            rows={rows}
            cols={cols}
            margin={MARGIN}
            label="An ocean and the cells just outside it"
            cursor={cell}
            onCursor={(moved) => update({ cell: toPair(moved) })}
          >
            <Refused cells={inside ? [] : [cell]} />
          </Board>
        </Pane>
        <Pane title="Four comparisons">
          <Checklist
            checks={[
              { title: 'Not above the top', detail: `row >= 0     ${row} >= 0`, passed: row >= 0 },
              {
                title: 'Not below the bottom',
                detail: `row < rows   ${row} < ${rows}`,
                passed: row < rows,
              },
              { title: 'Not off the left', detail: `col >= 0     ${col} >= 0`, passed: col >= 0 },
              {
                title: 'Not off the right',
                detail: `col < cols   ${col} < ${cols}`,
                passed: col < cols,
              },
            ]}
          />
        </Pane>
      </div>
      <Narration
        text={`${named(cell)} is ${inside ? 'in' : 'out of'} bounds. Reading \`ocean[${row}][${col}]\` ${reading(ocean, cell)}.`}
      />
    </>
  );
}

function reading(ocean: Ocean, { row, col }: Cell): string {
  const values = ocean[row];
  if (!values) return `**crashes**, because there is no row ${row} to look in`;
  return values[col] === undefined
    ? 'gives `undefined`, **with no error**'
    : `gives ${values[col]}`;
}

export default function Bounds(props: WidgetProps<State, Size>): JSX.Element {
  return <Figure {...props} widget="Bounds" schema={stateIn(props.options)} view={View} />;
}
