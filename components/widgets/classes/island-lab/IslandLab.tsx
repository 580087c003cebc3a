import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT, WATER } from '#engine/grid/ocean.ts';
import { listOf, oneOf } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Hints, Island, Land, Pits } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Select } from '#components/controls/Select.tsx';
import { TextField } from '#components/controls/TextField.tsx';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import { Console } from '../shared/Console.tsx';
import { TYPED } from '../shared/typed.ts';
import { COLS, METHODS, ROWS, runLab } from './lab.ts';

const MOST_CALLS = 100;

const CALL = {
  method: oneOf(...Object.keys(METHODS)),
  args: v.pipe(listOf(TYPED), v.maxLength(2, 'must have at most 2 items')),
};
const SETTINGS = {
  method: setting(CALL.method, { default: 'grow' }),
  args: setting(CALL.args, { default: ['6', 'true'] }),
  calls: setting(
    v.pipe(
      listOf(v.object(CALL)),
      v.maxLength(MOST_CALLS, `must have at most ${MOST_CALLS} items`),
    ),
    { default: [], about: 'Those made so far' },
  ),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update }: ViewProps<State>): JSX.Element {
  const { method, args, calls } = state;
  const { island, ocean, exchanges } = useMemo(() => runLab(calls), [calls]);
  const { fields } = METHODS[method]!;
  const full = calls.length === MOST_CALLS;

  function call(name: string, given: string[]): void {
    if (!full)
      update({ method: name, args: given, calls: [...calls, { method: name, args: given }] });
  }

  /** A click asks about that cell, with the chosen method if it takes one. */
  function ask({ row, col }: Cell): void {
    call(fields[0]?.[0] === 'row' ? method : 'isValidExpansion', [String(row), String(col)]);
  }

  return (
    <>
      <div
        class="settings"
        onKeyDown={({ key, target }) => {
          if (key === 'Enter' && target instanceof HTMLInputElement) call(method, args);
        }}
      >
        <Select
          label="Method"
          options={Object.keys(METHODS)}
          value={method}
          onChange={(name) =>
            update({ method: name, args: METHODS[name]!.fields.map(([, initial]) => initial) })
          }
        />
        {fields.map(([name], index) => (
          <TextField
            key={name}
            label={name}
            value={args[index] ?? ''}
            onChange={(text) =>
              update({ args: fields.map((_, at) => (at === index ? text : (args[at] ?? ''))) })
            }
          />
        ))}
        <Button look="primary" icon="play" disabled={full} onClick={() => call(method, args)}>
          Call
        </Button>
      </div>
      <div class="panes">
        <Pane title="Ocean">
          <Board
            rows={ROWS}
            cols={COLS}
            label="The live island"
            describe={(cell) => describeCell(ocean, cell)}
            onPick={ask}
          >
            <Pits cells={cellsOf(ocean, PIT)} />
            <Land
              colour={1}
              cells={cellsOf(ocean, LAND).filter(({ row, col }) => !island.contains(row, col))}
            />
            <Hints
              cells={cellsOf(ocean, WATER).filter(({ row, col }) =>
                island.isValidExpansion(row, col, ocean, ROWS, COLS),
              )}
            />
            <Island cells={island.getCells()} numbered />
          </Board>
        </Pane>
        <Pane
          title="Calls and results"
          aside={full && `${MOST_CALLS} calls is the most; press Reset`}
        >
          <Console exchanges={exchanges} />
        </Pane>
      </div>
    </>
  );
}

export default defineFigure({
  name: 'IslandLab',
  about: 'Calling the methods of a live `SWIsland`.',
  example: { args: ['9', 'false'] },
  settings: SETTINGS,
  View,
});
