import type { JSX } from 'preact';
import { signedArea, type Ring } from '#engine/coast/geometry.ts';
import { pinchesOf, traceOutline } from '#engine/coast/outline.ts';
import { listCandidates } from '#engine/growth/candidates.ts';
import { whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Hints, Island } from '#components/board/layers.tsx';
import { ringsPath } from '#components/board/paths.ts';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import { islandIn } from '#components/widgets/growth/shared/hand-island.ts';
import { useHand } from '#components/widgets/growth/shared/use-hand.tsx';
import { Faults } from '../shared/SeaChart.tsx';

const FEWEST = 7;

const OPTIONS = {
  rows: setting(whole(3, 12), { default: 5 }),
  cols: setting(whole(3, 16), { default: 7 }),
};
type Options = ValuesOf<typeof OPTIONS>;

const SETTINGS = { island: setting(islandIn, { default: [] }) };
type State = ValuesOf<typeof SETTINGS>;

function describeRings([shore, ...lakes]: Ring[], cells: number): string {
  if (!shore) return '';
  const areas = [shore, ...lakes].map((ring) => Math.abs(signedArea(ring))).join(' − ');
  return `shore of ${shore.length} edges · ${count(lakes.length, 'lake')} · area ${lakes.length > 0 ? `${areas} = ` : ''}${cells}`;
}

function View({ state, update, options }: ViewProps<State, Options>): JSX.Element {
  const hand = useHand(options, state, update);
  const { island, ocean, move } = hand;
  const rings = island.length > 0 ? traceOutline(island) : [];
  const pinches = pinchesOf(rings);
  const candidates = listCandidates(ocean, island);

  function narrate(): string {
    if (move?.kind === 'refused') return move.message;
    if (pinches.length === 0)
      return `${count(island.length, 'cell')}, and no pinch${island.length >= FEWEST ? '. Try curling the island round a cell of water' : ' yet'}.`;
    return `**A pinch**, from ${count(island.length, 'cell')} that all obey the rules${island.length === FEWEST ? ', which is the fewest possible' : '. It can be done with fewer'}.`;
  }

  return (
    <>
      <div class="settings">
        <Button icon="undo" disabled={island.length === 0} onClick={hand.undo}>
          Undo
        </Button>
      </div>
      <Pane title="Ocean" aside={describeRings(rings, island.length)}>
        <Board
          {...options}
          label="An island to grow by hand"
          describe={(cell) => describeCell(ocean, cell)}
          home={island[0]}
          snapTo={candidates}
          onPick={hand.pick}
        >
          <Hints cells={candidates} />
          <Island cells={island} />
          <path class="pen" d={ringsPath(rings.slice(0, 1))} />
          <path class="pen chosen" d={ringsPath(rings.slice(1))} />
          <Faults points={pinches} radius={0.28} />
          {hand.flash}
        </Board>
      </Pane>
      <Narration text={narrate()} />
    </>
  );
}

export default defineFigure({
  name: 'Pinch',
  about: 'Growing a pinch by hand.',
  example: { island: [[2, 2]] },
  settings: SETTINGS,
  options: OPTIONS,
  View,
});
