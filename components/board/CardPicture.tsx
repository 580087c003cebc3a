import type { JSX } from 'preact';
import { walkDividers } from '../../src/engine/coast/dividers.ts';
import { mapCoasts } from '../../src/engine/coast/map-coasts.ts';
import { cellsOf, PIT, WATER } from '../../src/engine/grid/ocean.ts';
import { haloOf } from '../../src/engine/growth/halo.ts';
import { Random } from '../../src/engine/random/random.ts';
import { treasureMap } from '../../src/engine/treasure/trial.ts';
import { drawCard, type CardPlan } from '../../src/site/card-picture.ts';
import { Halo, Hints, Island, Labels, Pits, Refused, Sandbar, Shapes } from './layers.tsx';
import { Pieces } from './Pieces.tsx';
import { Sea } from './Sea.tsx';
import { RIM, SeaChart, Strides } from './SeaChart.tsx';
import './board.css';

export function CardPicture({ plan }: { plan: CardPlan }): JSX.Element {
  const { ocean, islands, candidates } = drawCard(plan);
  const [rows, cols] = [ocean.length, ocean[0]!.length];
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
