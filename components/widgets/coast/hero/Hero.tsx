import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { mapCoasts } from '#engine/coast/map-coasts.ts';
import { makeOcean } from '#engine/grid/ocean.ts';
import { growArchipelago } from '#engine/growth/archipelago.ts';
import { Random } from '#engine/random/random.ts';
import { randomSeed, whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Island } from '#components/board/layers.tsx';
import { Sea } from '#components/board/Sea.tsx';
import { RIM, SeaChart } from '../shared/SeaChart.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Icon } from '#components/controls/Icon.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import './hero.css';

export const STATE = v.object({ randomSeed: randomSeed(), wipe: whole(0, 100) });
type State = v.InferOutput<typeof STATE>;

const SIZE = { rows: 18, cols: 27 };
const PLAN = { islands: 7, minSize: 8, maxSize: 52, shuffled: true, precheck: true };
const TEXTURE = { roughness: 0.42, passes: 4 };

function View({ state: { randomSeed: seed, wipe }, update }: ViewProps<State>): JSX.Element {
  const clip = `wipe-${useId()}`;
  // Made once for each map, so that dragging the line redraws nothing else.
  const [chart, blocks] = useMemo(() => {
    const { islands } = growArchipelago(
      { ...PLAN, ocean: makeOcean(SIZE.rows, SIZE.cols) },
      new Random(seed),
    );
    return [
      <SeaChart {...SIZE} coasts={mapCoasts(islands, { ...TEXTURE, seed }).coasts} />,
      islands.map((cells, colour) => <Island cells={cells} colour={colour} />),
    ];
  }, [seed]);

  return (
    <div class="hero-map" style={{ '--wipe': `${wipe}%` }}>
      <Board
        {...SIZE}
        rim={RIM}
        axes={false}
        label="Islands, as blocks on the left and with coasts on the right"
      >
        {chart}
        <clipPath id={clip}>
          <rect
            x={-RIM}
            y={-RIM}
            width={((SIZE.cols + 2 * RIM) * wipe) / 100}
            height={SIZE.rows + 2 * RIM}
          />
        </clipPath>
        <g clip-path={`url(#${clip})`}>
          <Sea {...SIZE} rim={RIM} />
          {blocks}
        </g>
      </Board>
      <input
        type="range"
        aria-label="Share of the map shown as blocks"
        min={0}
        max={100}
        value={wipe}
        onInput={(event) => update({ wipe: event.currentTarget.valueAsNumber })}
      />
      <div class="wipe-line">
        <span>
          <Icon name="back" />
          <Icon name="step" />
        </span>
      </div>
      <Button icon="dice" onClick={() => update({ randomSeed: rollSeed() })}>
        Grow another map
      </Button>
    </div>
  );
}

export default function Hero(props: WidgetProps<State>): JSX.Element {
  return <Figure {...props} widget="Hero" schema={STATE} view={View} />;
}
