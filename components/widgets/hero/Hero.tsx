import type { JSX } from 'preact';
import * as v from 'valibot';
import { makeOcean } from '../../../src/engine/grid/ocean.ts';
import { growArchipelago } from '../../../src/engine/growth/archipelago.ts';
import { Random } from '../../../src/engine/random/random.ts';
import { randomSeed } from '../../../src/state/fields.ts';
import { Board } from '../../board/Board.tsx';
import { Island, Land } from '../../board/layers.tsx';
import { Button } from '../../controls/Button.tsx';
import { Figure, type ViewProps, type WidgetProps } from '../../controls/Figure.tsx';
import { rollSeed } from '../../controls/RandomSeed.tsx';
import './hero.css';

export const STATE = v.object({ randomSeed: randomSeed() });
type State = v.InferOutput<typeof STATE>;

const SIZE = { rows: 20, cols: 30 };
const PLAN = { islands: 6, minSize: 14, maxSize: 48, shuffled: true, precheck: true };

function View({ state, update }: ViewProps<State, null>): JSX.Element {
  const ocean = makeOcean(SIZE.rows, SIZE.cols);
  const { islands } = growArchipelago({ ...PLAN, ocean }, new Random(state.randomSeed));
  return (
    <div class="hero-map">
      <Board
        key={state.randomSeed}
        {...SIZE}
        axes={false}
        label={`${islands.length} islands, each grown from one cell`}
      >
        {islands.map((island, colour) => (
          <g>
            <Island cells={island.slice(0, 1)} />
            {island.slice(1).map((cell, order) => (
              <g class="sprout" style={{ '--order': order }}>
                <Land cells={[cell]} colour={colour} />
              </g>
            ))}
          </g>
        ))}
      </Board>
      <Button icon="dice" onClick={() => update({ randomSeed: rollSeed() })}>
        Grow another map
      </Button>
    </div>
  );
}

export default function Hero(props: WidgetProps<State, null>): JSX.Element {
  return <Figure {...props} widget="Hero" schema={STATE} view={View} />;
}
