import type { JSX } from 'preact';
import { formatCell, sameCell, type Cell } from '#engine/grid/cell.ts';
import { listCandidates, validNeighbours } from '#engine/growth/candidates.ts';
import { whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Hints, Island, Labels } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count, named } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, toggle, type ValuesOf } from '#components/figure/settings.tsx';
import { islandIn } from '../shared/hand-island.ts';
import { useHand } from '../shared/use-hand.tsx';
import '../shared/cell-list.css';
import './candidate-list.css';

const OPTIONS = {
  rows: setting(whole(1, 8), { default: 5 }),
  cols: setting(whole(1, 8), { default: 6 }),
};
type Options = ValuesOf<typeof OPTIONS>;

const SETTINGS = { island: setting(islandIn), unique: toggle('Remove duplicates') };
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, controls, options }: ViewProps<State, Options>): JSX.Element {
  const hand = useHand(options, state, update);
  const { island, ocean, move } = hand;
  const candidates = listCandidates(ocean, island);
  const list = state.unique ? candidates : validNeighbours(ocean, island);
  const times = (cell: Cell): number => list.filter((other) => sameCell(other, cell)).length;

  function narrate(): string {
    if (move?.kind === 'refused') return move.message;
    if (list.length === 0) return 'There are no candidates.';
    const commonest = candidates.reduce((most, cell) => (times(cell) > times(most) ? cell : most));
    const summary = `The list has ${count(list.length, 'entry', 'entries')} for ${count(candidates.length, 'cell')}`;
    return times(commonest) === 1
      ? `${summary}, so a random pick gives each the same chance.`
      : `${summary}. A random pick is **${times(commonest)} times** as likely to be ${named(commonest)} as a cell listed once.`;
  }

  return (
    <>
      <div class="settings">
        {controls()}
        <Button icon="undo" disabled={island.length === 0} onClick={hand.undo}>
          Undo
        </Button>
      </div>
      <div class="panes lopsided">
        <Pane title="Ocean" aside="times in the list">
          <Board
            {...options}
            label="The ocean"
            describe={(cell) =>
              `${describeCell(ocean, cell)}, listed ${count(times(cell), 'time')}`
            }
            onPick={hand.pick}
          >
            <Hints cells={candidates} />
            <Island cells={island} />
            <g class="times-listed">
              <Labels
                on="sea"
                size={0.3}
                labels={candidates.filter((cell) => times(cell) === 1).map((cell) => [cell, '×1'])}
              />
              <Labels
                size={0.44}
                labels={candidates
                  .filter((cell) => times(cell) > 1)
                  .map((cell) => [cell, `×${times(cell)}`])}
              />
            </g>
            {hand.flash}
          </Board>
        </Pane>
        <Pane title="The list" aside={`length ${list.length}`}>
          <div
            class="chips cell-list"
            tabIndex={0}
            role="group"
            aria-label="The list of candidates"
          >
            {list.map((cell) => (
              <span class={`chip ${times(cell) > 1 ? 'repeated' : 'candidate'}`}>
                {formatCell(cell)}
              </span>
            ))}
          </div>
        </Pane>
      </div>
      <Narration text={narrate()} />
    </>
  );
}

export default defineFigure({
  name: 'CandidateList',
  about: 'Duplicates in the list.',
  example: {
    island: [
      [1, 1],
      [1, 2],
      [2, 2],
    ],
  },
  settings: SETTINGS,
  options: OPTIONS,
  View,
});
