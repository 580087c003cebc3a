import type { JSX } from 'preact';
import * as v from 'valibot';
import { formatCell, sameCell, type Cell } from '#engine/grid/cell.ts';
import { listCandidates, validNeighbours } from '#engine/growth/candidates.ts';
import { flag, type Pair, type Schema, type Size } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Hints, Island, Labels } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count, named } from '#components/controls/words.ts';
import { islandIn } from '../shared/hand-island.ts';
import { useHand } from '../shared/use-hand.tsx';
import '../shared/cell-list.css';
import './candidate-list.css';

interface State {
  island: Pair[];
  unique: boolean;
}

export function stateIn(size: Size): Schema<State> {
  return v.object({ island: islandIn(size), unique: flag() });
}

function View({ state, update, options }: ViewProps<State, Size>): JSX.Element {
  const hand = useHand(options, state.island, (island) => update({ island }));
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
        <Toggle
          label="Remove duplicates"
          on={state.unique}
          onChange={(unique) => update({ unique })}
        />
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

export default function CandidateList(props: WidgetProps<State, Size>): JSX.Element {
  return <Figure {...props} widget="CandidateList" schema={stateIn(props.options)} view={View} />;
}
