import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { sameCell } from '#engine/grid/cell.ts';
import { cellsOf, LAND } from '#engine/grid/ocean.ts';
import { Random } from '#engine/random/random.ts';
import { HUNT_OCEAN, huntScore, PART, placesThatFit, planHunt } from '#engine/treasure/hunt.ts';
import { pieceLetter } from '#engine/treasure/pieces.ts';
import { cellIn, listOf, randomSeed, toCell, toPair, whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Land, Refused, Shapes } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import { count, named } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import { Parchment } from './Parchment.tsx';
import './treasure-hunt.css';

const SETTINGS = {
  randomSeed: setting(randomSeed(), { default: 1 }),
  uncovered: setting(
    v.pipe(
      listOf(whole(0, PART - 1)),
      v.check((pieces) => new Set(pieces).size === pieces.length, 'names a piece twice'),
    ),
    { default: [] },
  ),
  spot: setting(v.nullable(cellIn(HUNT_OCEAN)), { default: null }),
  digs: setting(listOf(cellIn(HUNT_OCEAN)), { default: [] }),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update }: ViewProps<State>): JSX.Element {
  const { uncovered } = state;
  const hunt = useMemo(() => planHunt(new Random(state.randomSeed)), [state.randomSeed]);
  const { ocean, part, pieces, mark, treasure } = hunt;
  const misses = state.digs.map(toCell).filter((dig) => !sameCell(dig, treasure));
  const won = misses.length < state.digs.length;
  const spot = won ? treasure : state.spot && toCell(state.spot);
  const dugHere = spot !== null && misses.some((miss) => sameCell(miss, spot));
  const score = huntScore(uncovered.length, misses.length);

  function uncover(piece: number): void {
    if (!won && !uncovered.includes(piece)) update({ uncovered: [...uncovered, piece] });
  }

  function narrate(): string {
    if (won)
      return `**Treasure!** You found it with ${count(uncovered.length, 'piece')} and ${count(misses.length, 'wasted dig')}, for **${score} points**.`;
    if (uncovered.length === 0)
      return 'The cross marks the treasure. Turn over a piece of the parchment to begin.';
    const known = uncovered.flatMap((piece) => cellsOf(pieces, piece));
    const fits = placesThatFit(ocean, part, known).length;
    const clue = `What you can see fits **${fits === 1 ? 'only one place' : count(fits, 'place')}**.`;
    if (!spot) return `${clue} Click the ocean where you think the cross lies.`;
    return dugHere
      ? `Nothing at ${named(spot)}. ${clue}`
      : `${clue} Compare the frame with the parchment, and dig at ${named(spot)} if they agree.`;
  }

  return (
    <>
      <div class="settings">
        <div class="control turn-over" role="group" aria-label="Turn over a piece">
          <span aria-hidden="true">Turn over</span>
          {pieces.map((_, piece) => (
            <Button disabled={won || uncovered.includes(piece)} onClick={() => uncover(piece)}>
              {pieceLetter(piece)}
            </Button>
          ))}
        </div>
        <Button
          look="primary"
          disabled={won || !spot || dugHere || uncovered.length === 0}
          onClick={() => update({ digs: [...state.digs, state.spot!] })}
        >
          Dig here
        </Button>
        <Button
          icon="dice"
          onClick={() => update({ randomSeed: rollSeed(), uncovered: [], spot: null, digs: [] })}
        >
          New hunt
        </Button>
      </div>
      <div class="panes with-inset hunt">
        <Pane title="Parchment" aside={`${won ? 'won' : 'worth'} ${score}`}>
          <Parchment hunt={hunt} uncovered={uncovered} whole={won} onUncover={uncover} />
        </Pane>
        <Pane title="Ocean" aside={count(state.digs.length, 'dig')}>
          <Board
            {...HUNT_OCEAN}
            label="An archipelago with treasure on it"
            describe={(cell) => describeCell(ocean, cell)}
            onPick={(cell) => update({ spot: toPair(won ? treasure : cell) })}
          >
            <Land cells={cellsOf(ocean, LAND)} />
            <Refused cells={misses} opacity={0.8} />
            {won && <Shapes cells={[treasure]} shape="tile" class="seed" />}
            {spot && (
              <svg width={HUNT_OCEAN.cols} height={HUNT_OCEAN.rows}>
                <rect
                  class="hunt-frame"
                  x={spot.col - mark.col}
                  y={spot.row - mark.row}
                  width={PART}
                  height={PART}
                  rx={0.15}
                />
                <Shapes cells={[spot]} shape="cross" class="treasure-mark" />
              </svg>
            )}
          </Board>
        </Pane>
      </div>
      <Narration text={narrate()} />
    </>
  );
}

export default defineFigure({
  name: 'TreasureHunt',
  about: 'The treasure hunt.',
  example: { uncovered: [0] },
  settings: SETTINGS,
  View,
});
