import type { JSX } from 'preact';
import { Coordinates } from '#engine/classes/coordinates.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { TextField } from '#components/controls/TextField.tsx';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import { Console } from '../shared/Console.tsx';
import { argumentFrom, exchange, literal, TYPED, type Exchange } from '../shared/typed.ts';

const SETTINGS = { row: setting(TYPED, { default: '3' }), col: setting(TYPED, { default: '4' }) };
type State = ValuesOf<typeof SETTINGS>;

/** Makes a cell, prints it, and tries to change it. If making the cell throws, no more lines run. */
function session(making: string, make: () => { row: number }): Exchange[] {
  const made = exchange(`const cell = ${making}`, () => (make(), 'made'));
  if (made.threw) return [made];
  const cell = make();
  return [
    made,
    // eslint-disable-next-line @typescript-eslint/no-base-to-string -- that is what it shows
    exchange('String(cell)', () => literal(String(cell))),
    exchange('cell.row = 9', () => `cell.row is now ${(cell.row = 9)}`),
  ];
}

function View({ state, update }: ViewProps<State>): JSX.Element {
  const row = argumentFrom(state.row) as number;
  const col = argumentFrom(state.col) as number;
  // Browsers word their own errors differently, so the frozen cell's is given in the book's words.
  const guarded = session(
    `new Coordinates(${literal(row)}, ${literal(col)})`,
    () => new Coordinates(row, col),
  ).map((line) =>
    line.result.startsWith('TypeError') ? { ...line, result: 'TypeError: row is read-only' } : line,
  );
  return (
    <>
      <div class="settings">
        <TextField label="row" value={state.row} onChange={(text) => update({ row: text })} />
        <TextField label="col" value={state.col} onChange={(text) => update({ col: text })} />
      </div>
      <div class="panes">
        <Pane title="A plain object">
          <Console
            exchanges={session(`{ row: ${literal(row)}, col: ${literal(col)} }`, () => ({
              row,
              col,
            }))}
          />
        </Pane>
        <Pane title="Coordinates">
          <Console exchanges={guarded} />
        </Pane>
      </div>
    </>
  );
}

export default defineFigure({
  name: 'CoordinatesLab',
  about: 'Making a `Coordinates` from typed text.',
  example: { row: '-1' },
  settings: SETTINGS,
  View,
});
