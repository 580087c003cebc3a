import type { JSX } from 'preact';
import { inBounds, makeOcean } from '#engine/grid/ocean.ts';
import { cellIn, toCell, toPair, whole, type Size } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Refused } from '#components/board/layers.tsx';
import { Checklist } from '#components/controls/Checklist.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { named } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import { reading } from './reading.ts';

const MARGIN = 1;

const OPTIONS = {
  rows: setting(whole(1, 10), { default: 4 }),
  cols: setting(whole(1, 12), { default: 6 }),
};
type Options = ValuesOf<typeof OPTIONS>;

const SETTINGS = { cell: setting((size: Size) => cellIn(size, MARGIN), { default: [0, 0] }) };
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, options: { rows, cols } }: ViewProps<State, Options>): JSX.Element {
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
        text={(language) =>
          `${named(cell)} is ${inside ? 'in' : 'out of'} bounds. Reading \`ocean[${row}][${col}]\` ${reading(ocean, cell, language)}.`
        }
      />
    </>
  );
}

export default defineFigure({
  name: 'Bounds',
  about: 'The four comparisons.',
  example: { cell: [1, 2] },
  settings: SETTINGS,
  options: OPTIONS,
  View,
});
