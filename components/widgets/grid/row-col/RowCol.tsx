import type { JSX } from 'preact';
import { cellIn, toCell, toPair } from '#state/fields.ts';
import { axisRoom } from '#components/board/Axes.tsx';
import { Board } from '#components/board/Board.tsx';
import { Land } from '#components/board/layers.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import './row-col.css';

const SIDE = 6;
const SIZE = { rows: SIDE, cols: SIDE };

const SETTINGS = { pair: setting(cellIn(SIZE), { default: [1, 4] }) };
type State = ValuesOf<typeof SETTINGS>;
type Spot = [x: number, y: number];

function View({ state: { pair }, update }: ViewProps<State>): JSX.Element {
  const [first, second] = pair;
  return (
    <>
      <div class="settings">
        <Slider
          label="First number"
          value={first}
          min={0}
          max={SIDE - 1}
          onChange={(value) => update({ pair: [value, second] })}
        />
        <Slider
          label="Second number"
          value={second}
          min={0}
          max={SIDE - 1}
          onChange={(value) => update({ pair: [first, value] })}
        />
      </div>
      <div class="panes row-col">
        <Pane title="Ocean" aside="(row, col)">
          <Board
            {...SIZE}
            label="The ocean"
            home={toCell(pair)}
            onPick={(cell) => update({ pair: toPair(cell) })}
          >
            <Land cells={[toCell(pair)]} />
            <Route
              spots={[
                [0.5, 0.5],
                [0.5, first + 0.5],
                [second + 0.5, first + 0.5],
              ]}
            />
          </Board>
        </Pane>
        <Pane title="Graph" aside="(x, y)">
          <Graph x={first} y={second} />
        </Pane>
      </div>
      <Narration
        text={`In the ocean, (${first}, ${second}) is **${first} down**, then **${second} across**. On a graph it is **${first} across**, then **${second} up**.`}
      />
    </>
  );
}

/** Two arrows end to end: a solid one for the first number, and a dashed one for the second. */
function Route({ spots }: { spots: [Spot, Spot, Spot] }): JSX.Element {
  const arrows = [0, 1].map((leg) => {
    const [x, y] = spots[leg]!;
    const [toX, toY] = spots[leg + 1]!;
    const length = Math.hypot(toX - x, toY - y);
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return (
      length > 0 && (
        <g class={`leg leg-${leg}`} transform={`translate(${x} ${y}) rotate(${angle})`}>
          <path d={`M0 0H${length - 0.2}`} />
          <path class="head" d={`M${length} 0l-.28-.14v.28z`} />
        </g>
      )
    );
  });
  return (
    <g class="route">
      {arrows}
      <circle cx={spots[0][0]} cy={spots[0][1]} r={0.09} />
    </g>
  );
}

function Graph({ x, y }: { x: number; y: number }): JSX.Element {
  const ticks = Array.from({ length: SIDE }, (_, tick) => tick);
  const end = SIDE - 0.5;
  const side = SIDE + axisRoom(SIZE);
  return (
    <div
      class="board"
      style={{ '--across': side, '--down': side }}
      role="img"
      aria-label={`A graph with a point at x = ${x}, y = ${y}`}
    >
      <svg viewBox={`-0.7 ${0.7 - side} ${side} ${side}`}>
        <path
          class="graph-lines"
          d={ticks.map((tick) => `M${tick} 0V${-end}M0 ${-tick}H${end}`).join('')}
        />
        <path class="graph-axes" d={`M0 ${-end}V0H${end}`} />
        <g class="axes" font-size={0.32}>
          {ticks.map((tick) => (
            <>
              <text x={tick} y={0.4}>
                {tick}
              </text>
              <text x={-0.4} y={-tick}>
                {tick}
              </text>
            </>
          ))}
        </g>
        <circle class="graph-point" cx={x} cy={-y} r={0.28} />
        <Route
          spots={[
            [0, 0],
            [x, 0],
            [x, -y],
          ]}
        />
      </svg>
    </div>
  );
}

export default defineFigure({
  name: 'RowCol',
  about: '(row, col) against (x, y).',
  example: { pair: [2, 3] },
  settings: SETTINGS,
  width: 'text',
  View,
});
