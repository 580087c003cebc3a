import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import * as v from 'valibot';
import { formatCell, sameCell, type Cell } from '#engine/grid/cell.ts';
import { cellsOf, LAND, PIT, WATER, withCells } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { tipCandidates } from '#engine/growth/candidates.ts';
import { ANY_CELL, listOf, pictureUpTo, sizeOf, toCell, toPair, whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Hints, Pits, Sandbar } from '#components/board/layers.tsx';
import { useRefusal } from '#components/board/use-refusal.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count, named } from '#components/controls/words.ts';
import { Unchanged } from '#components/figure/contexts.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';

/** No path through open water is trapped in fewer steps. */
const QUICKEST_TRAP = 7;

const SETTINGS = {
  map: setting(pictureUpTo({ rows: 12, cols: 16 })),
  path: setting(v.pipe(listOf(ANY_CELL), v.nonEmpty('must hold the seed cell')), {
    about: 'From the seed cell to the tip',
  }),
  target: setting(v.nullable(whole(2, 12 * 16)), {
    default: null,
    about: 'With null, the aim is to be trapped',
  }),
  backtracks: setting(v.nullable(whole(0, Number.MAX_SAFE_INTEGER)), {
    default: null,
    about: 'Those made so far, or null if they have not been counted',
  }),
};
type State = ValuesOf<typeof SETTINGS>;

function check({ map, path }: State): string | null {
  const ocean = readPicture(map);
  for (const [index, [row, col]] of path.entries()) {
    const [lastRow, lastCol] = path[index - 1] ?? [row, col + 1];
    if (ocean[row]?.[col] !== WATER || Math.abs(row - lastRow) + Math.abs(col - lastCol) !== 1)
      return `path has ${formatCell({ row, col })}, which is not water beside the tip`;
    ocean[row][col] = LAND;
  }
  return null;
}

function View({ state, update }: ViewProps<State>): JSX.Element {
  const { target } = state;
  const path = state.path.map(toCell);
  const ocean = withCells(readPicture(state.map), path, LAND);
  const done = path.length === target;
  const candidates = done ? [] : tipCandidates(ocean, path);
  // A link may bring a path and no count. How that path was found is then unknown.
  const fromTheStart = useContext(Unchanged) || path.length === 1;
  const backtracks = state.backtracks ?? (fromTheStart ? 0 : null);
  const refusal = useRefusal(state.path);

  function backTo(length: number): void {
    update({
      path: state.path.slice(0, length),
      backtracks: backtracks === null ? null : backtracks + path.length - length,
    });
  }

  function pick(cell: Cell): void {
    const place = path.findIndex((other) => sameCell(other, cell));
    if (place !== -1) backTo(place + 1);
    else if (candidates.some((other) => sameCell(other, cell)))
      update({ path: [...state.path, toPair(cell)], backtracks });
    else if (!done) {
      const why = ocean[cell.row]![cell.col] === PIT ? 'is a pit' : 'shares no edge with the tip';
      refusal.refuse(cell, `${named(cell)} ${why}.`);
    }
  }

  function narrate(): string {
    const steps = path.length - 1;
    if (done)
      return `**${count(path.length, 'cell')}.** You got there${backtracks === null ? '' : ` with ${count(backtracks, 'backtrack')}`}.`;
    if (candidates.length > 0)
      return `The tip is ${named(path.at(-1)!)}, and it has ${count(candidates.length, 'candidate')}.`;
    if (target !== null)
      return `**Trapped** at ${path.length} of ${target} cells. Click an earlier cell to go back to it.`;
    return `**Trapped** after ${count(steps, 'step')}. ${steps > QUICKEST_TRAP ? 'It can be done in fewer.' : 'Nobody can do it faster in open water.'}`;
  }

  return (
    <>
      <div class="settings">
        <Button icon="undo" disabled={path.length === 1} onClick={() => backTo(path.length - 1)}>
          Backtrack
        </Button>
      </div>
      <Pane
        title="Ocean"
        aside={
          target === null ? count(path.length - 1, 'step') : `${path.length} of ${target} cells`
        }
      >
        <Board
          {...sizeOf(ocean)}
          label={`An ocean with a sandbar of ${count(path.length, 'cell')}`}
          describe={(cell) => describeCell(ocean, cell)}
          home={toCell(state.path[0]!)}
          snapTo={candidates}
          onPick={pick}
        >
          <Pits cells={cellsOf(ocean, PIT)} />
          <Hints cells={candidates} />
          <Sandbar cells={path} numbered trying={!done} />
          {refusal.flash}
        </Board>
      </Pane>
      <Narration text={refusal.message ?? narrate()} />
    </>
  );
}

export default defineFigure({
  name: 'SandbarByHand',
  about: 'Growing from the tip by clicks.',
  example: { map: '..x. ....', path: [[0, 0]], target: 6 },
  settings: SETTINGS,
  check,
  width: 'text',
  View,
});
