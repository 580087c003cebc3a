import type { JSX } from 'preact';
import { walkDividers } from '#engine/coast/dividers.ts';
import { mapCoasts } from '#engine/coast/map-coasts.ts';
import { cellsOf, PIT, WATER } from '#engine/grid/ocean.ts';
import { haloOf } from '#engine/growth/halo.ts';
import { Random } from '#engine/random/random.ts';
import { listWaves } from '#engine/regions/waves.ts';
import { readPosition } from '#engine/xonix/position-text.ts';
import { treasureMap } from '#engine/treasure/trial.ts';
import { drawCard, type CardPlan } from '#site/card-picture.ts';
import {
  Halo,
  Hints,
  Island,
  Labels,
  Land,
  Pits,
  Refused,
  Sandbar,
  Shapes,
} from '#components/board/layers.tsx';
import { Pieces } from '#components/widgets/treasure/shared/Pieces.tsx';
import { Sea } from '#components/board/Sea.tsx';
import { RIM, SeaChart, Strides } from '#components/widgets/coast/shared/SeaChart.tsx';
import { WaveCells } from '#components/widgets/regions/shared/WaveCells.tsx';
import {
  Enemies,
  PlayerToken,
  Territory,
  Trail,
} from '#components/widgets/xonix/shared/XonixLayers.tsx';
import { DRAWINGS } from './card-drawings.tsx';
import '#components/board/board.css';

const CARD_WAVES = 6;
const XONIX_CARD =
  '############ ####..+....# ####..+..↙.# #.....+....# #..↗..++p..# #..........# ############';

export function CardPicture({ plan }: { plan: CardPlan }): JSX.Element {
  const { ocean, islands, candidates } = drawCard(plan);
  const rows = ocean.length;
  const cols = ocean[0]!.length;
  if (plan.drawing) {
    const Drawing = DRAWINGS[plan.drawing];
    return (
      <svg class="card-drawing" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        {plan.drawing === 'lighthouses' && <Sea rows={rows} cols={cols} />}
        <Drawing />
      </svg>
    );
  }
  if (plan.coast) {
    const { coasts } = mapCoasts(islands, { roughness: 0.5, passes: 3, seed: plan.randomSeed });
    return (
      <svg
        viewBox={`${-RIM} ${-RIM} ${cols + 2 * RIM} ${rows + 2 * RIM}`}
        aria-hidden="true"
        preserveAspectRatio="xMidYMid slice"
      >
        <SeaChart rows={rows} cols={cols} coasts={coasts} />
        {plan.dividers && <Strides stops={walkDividers(coasts[0]![0]!, 1.4).stops} />}
      </svg>
    );
  }
  if (plan.pieces) {
    return (
      <svg class="parchment" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        <Sea rows={rows} cols={cols} />
        <g transform="translate(3 1)">
          <Pieces map={treasureMap(5, new Random(plan.randomSeed))} lettered />
        </g>
        <Shapes cells={[{ row: 3, col: 9 }]} shape="cross" class="refused-mark" />
      </svg>
    );
  }
  if (plan.xonix) {
    const { territory, trail, player, enemies } = readPosition(XONIX_CARD);
    return (
      <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        <Sea rows={rows} cols={cols} />
        <Territory matrix={territory} />
        <Trail matrix={trail} />
        <Enemies enemies={enemies} />
        <PlayerToken cell={player} />
      </svg>
    );
  }
  if (plan.waves) {
    const walls = ocean.map((values) => values.map((value) => value === PIT));
    return (
      <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        <Sea rows={rows} cols={cols} />
        <Land cells={cellsOf(ocean, PIT)} />
        <WaveCells
          waves={listWaves(islands[0]![0]!, walls).slice(0, CARD_WAVES)}
          spreading
          numbered
        />
      </svg>
    );
  }
  const Grown = plan.sandbar ? Sandbar : Island;
  return (
    <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      <Sea rows={rows} cols={cols} />
      <Pits cells={cellsOf(ocean, PIT)} />
      {plan.halo && <Halo cells={haloOf(ocean)} />}
      {plan.hints && <Hints cells={candidates} />}
      {plan.backtrack && <Refused cells={candidates.slice(-1)} />}
      {islands.map((cells, index) => (
        <Grown
          cells={cells}
          colour={index}
          numbered={plan.numbers || plan.array}
          trying={plan.backtrack}
        />
      ))}
      {plan.array && (
        <Labels on="sea" labels={cellsOf(ocean, WATER).map((cell) => [cell, WATER])} />
      )}
    </svg>
  );
}
