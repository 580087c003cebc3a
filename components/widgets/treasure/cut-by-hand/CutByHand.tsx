import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCell, sameCell, type Cell } from '#engine/grid/cell.ts';
import { cellsOf } from '#engine/grid/ocean.ts';
import { EMPTY, pieceLetter } from '#engine/treasure/pieces.ts';
import { ANY_CELL, listOf, toCell, toPair, whole } from '#state/fields.ts';
import { Halo, Hints } from '#components/board/layers.tsx';
import { useRefusal } from '#components/board/use-refusal.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { named } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import { PiecesBoard } from '../shared/Pieces.tsx';
import { judgeCut, mapOf, openCells } from './cutting.ts';

const SETTINGS = {
  size: setting(whole(2, 5), { default: 5 }),
  cells: setting(listOf(ANY_CELL), { default: [], about: 'In the order of the clicks' }),
};
type State = ValuesOf<typeof SETTINGS>;

function check({ size, cells }: State): string | null {
  const clicks = cells.map(toCell);
  const stray = clicks.find(
    (cell, index) => !openCells(size, clicks.slice(0, index)).some((open) => sameCell(open, cell)),
  );
  return stray ? `cells has ${formatCell(stray)}, which cannot join its piece` : null;
}

function View({ state, update }: ViewProps<State>): JSX.Element {
  const { size } = state;
  const cells = state.cells.map(toCell);
  const map = mapOf(size, cells);
  const open = openCells(size, cells);
  const verdict = useMemo(() => judgeCut(size, cells), [state.cells]);
  const refusal = useRefusal(state.cells);
  const keep = (length: number): void => update({ cells: state.cells.slice(0, length) });
  const begun = cells.length % size;

  function pick(cell: Cell): void {
    if (open.some((other) => sameCell(other, cell)))
      update({ cells: [...state.cells, toPair(cell)] });
    else if (sameCell(cell, cells.at(-1)!)) keep(-1);
    else if (map[cell.row]![cell.col] !== EMPTY)
      refusal.refuse(cell, `${named(cell)} is in a piece already.`);
    else
      refusal.refuse(
        cell,
        `${named(cell)} shares no edge with piece ${pieceLetter(Math.floor(cells.length / size))}.`,
      );
  }

  return (
    <>
      <div class="settings">
        <Button icon="undo" disabled={cells.length === 0} onClick={() => keep(-1)}>
          Undo a cell
        </Button>
        <Button disabled={cells.length === 0} onClick={() => keep(-(begun || size))}>
          Wipe the last piece
        </Button>
      </div>
      <Pane title="Map" aside={`${Math.floor(cells.length / size)} of ${size} pieces`}>
        <PiecesBoard map={map} onPick={pick}>
          {verdict.hopeless && <Halo cells={cellsOf(map, EMPTY)} />}
          {begun > 0 && <Hints cells={open} />}
          {refusal.flash}
        </PiecesBoard>
      </Pane>
      <Narration text={refusal.message ?? verdict.message} />
    </>
  );
}

export default defineFigure({
  name: 'CutByHand',
  about: 'Cutting a treasure map by clicks.',
  example: { size: 3 },
  settings: SETTINGS,
  check,
  width: 'text',
  View,
});
