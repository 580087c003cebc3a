import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCell, sameCell, type Cell } from '#engine/grid/cell.ts';
import { listCandidates } from '#engine/growth/candidates.ts';
import { definitionOf } from '#languages/registry.ts';
import { oneOf, whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Hints, Island, NUMBERED_UP_TO } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { ByLanguage } from '#components/controls/ByLanguage.tsx';
import { Checklist, type Check } from '#components/controls/Checklist.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { useSpelling } from '#components/controls/use-spelling.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, toggle, type ValuesOf } from '#components/figure/settings.tsx';
import { islandIn, refusal } from '../shared/hand-island.ts';
import { useHand, type Hand } from '../shared/use-hand.tsx';
import '../shared/cell-list.css';

const OPTIONS = {
  rows: setting(whole(1, 30), { default: 20 }),
  cols: setting(whole(1, 30), { default: 30 }),
  beside: setting(oneOf('rules', 'array', 'nothing'), { default: 'nothing' }),
};
type Options = ValuesOf<typeof OPTIONS>;

const SETTINGS = {
  island: setting(islandIn, { default: [] }),
  hints: toggle('Hints', { default: true }),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, controls, options }: ViewProps<State, Options>): JSX.Element {
  const { rows, cols, beside } = options;
  const hand = useHand(options, state, update);
  const { island, ocean, move } = hand;
  const [cursor, setCursor] = useState<Cell | null>(null);
  const spelt = useSpelling();
  const candidates = listCandidates(ocean, island);

  function describe(cell: Cell): string {
    const broken = refusal(ocean, island.length === 0, cell);
    return `${describeCell(ocean, cell)}, ${broken === null ? 'allowed' : `fails rule ${broken}`}`;
  }

  const invitation =
    island.length === 0
      ? 'Click any cell to place the seed cell.'
      : 'Click a cell to add it to the island.';
  const tally =
    count(island.length, 'cell') +
    (state.hints ? ` · ${count(candidates.length, 'candidate')}` : '');
  return (
    <>
      <div class="settings">
        <Button icon="undo" disabled={island.length === 0} onClick={hand.undo}>
          Undo
        </Button>
        {controls()}
      </div>
      <div class={beside === 'nothing' ? 'open-ocean' : 'panes lopsided'}>
        <Pane title="Ocean" aside={tally}>
          <Board
            rows={rows}
            cols={cols}
            margin={beside === 'rules' ? 1 : 0}
            label="The ocean"
            describe={describe}
            home={island[0]}
            cursor={beside === 'rules' ? cursor : null}
            onCursor={setCursor}
            onPick={hand.pick}
            snapTo={candidates}
          >
            {state.hints && <Hints cells={candidates} />}
            <Island
              cells={island}
              numbered={beside === 'array' && Math.max(rows, cols) <= NUMBERED_UP_TO}
            />
            {hand.flash}
          </Board>
        </Pane>
        {beside === 'rules' && (
          <Pane
            title="The three rules"
            aside={
              cursor
                ? `${formatCell(cursor)}${wasJustAdded(cursor, hand) ? ', before that click' : ''}`
                : 'point at a cell'
            }
          >
            <Checklist checks={rulesFor(cursor, hand, spelt)} />
          </Pane>
        )}
        {beside === 'array' && <IslandArray island={island} />}
      </div>
      <Narration text={move?.message ?? invitation} />
    </>
  );
}

const RULES = [
  ['1. In bounds', 'inBounds'],
  ['2. Empty', 'isEmpty'],
  ['3. Shares an edge', 'sharesEdge'],
] as const;

function wasJustAdded(cursor: Cell | null, { move }: Hand): boolean {
  return cursor !== null && move?.kind === 'added' && sameCell(move.cell, cursor);
}

function rulesFor(
  cursor: Cell | null,
  hand: Hand,
  spelt: (code: string) => ComponentChildren,
): Check[] {
  const { island, ocean } = hand;
  // A cell that has just been added keeps the verdict that let it in, until another move is made.
  const justAdded = wasJustAdded(cursor, hand);
  const isSeed = island.length === (justAdded ? 1 : 0);
  const broken = cursor && !justAdded ? refusal(ocean, isSeed, cursor) : null;
  return RULES.map(([title, name], index) => {
    const number = index + 1;
    const asked = cursor !== null && number <= (broken ?? (isSeed ? 2 : 3));
    const where = cursor ? `${cursor.row}, ${cursor.col}` : 'row, col';
    const detail = spelt(`${name}(ocean, ${where})`);
    return { title, detail, passed: asked ? number !== broken : null };
  });
}

function IslandArray({ island }: { island: Cell[] }): JSX.Element {
  return (
    <Pane
      title={
        <ByLanguage>
          {(language) => `The island ${definitionOf(language).arrays.growable}`}
        </ByLanguage>
      }
      aside={`length ${island.length}`}
    >
      <div
        class="chips cell-list"
        tabIndex={0}
        role="group"
        aria-label="The island's cells, oldest first"
      >
        {island.map((cell, index) => (
          <span class={`chip ${index === 0 ? 'seed' : 'land'}`}>{formatCell(cell)}</span>
        ))}
      </div>
    </Pane>
  );
}

export default defineFigure({
  name: 'GrowByHand',
  about: 'Growing by clicks.',
  example: { rows: 5, cols: 7, island: [[2, 3]], beside: 'rules' },
  settings: SETTINGS,
  options: OPTIONS,
  View,
});
