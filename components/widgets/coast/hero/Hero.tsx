import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { mapCoasts } from '#engine/coast/map-coasts.ts';
import { makeOcean } from '#engine/grid/ocean.ts';
import { growArchipelago } from '#engine/growth/archipelago.ts';
import { Random } from '#engine/random/random.ts';
import { whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Island } from '#components/board/layers.tsx';
import { Sea } from '#components/board/Sea.tsx';
import { Icon } from '#components/controls/Icon.tsx';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { seedButton, setting, type ValuesOf } from '#components/figure/settings.tsx';
import { RIM, SeaChart } from '../shared/SeaChart.tsx';
import './hero.css';

const SETTINGS = {
  randomSeed: seedButton('Grow another map'),
  wipe: setting(whole(0, 100), { default: 38, about: 'The share that is shown as blocks' }),
};
type State = ValuesOf<typeof SETTINGS>;

const SIZE = { rows: 18, cols: 27 };
const PLAN = { islands: 7, minSize: 8, maxSize: 52, shuffled: true, precheck: true };
const TEXTURE = { roughness: 0.42, passes: 4 };

function View({
  state: { randomSeed: seed, wipe },
  update,
  controls,
}: ViewProps<State>): JSX.Element {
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
      {controls()}
    </div>
  );
}

export default defineFigure({
  name: 'Hero',
  about: 'The home page’s map.',
  example: { wipe: 60 },
  settings: SETTINGS,
  View,
});
