import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cellsOf, PIT } from '#engine/grid/ocean.ts';
import { MAX_STEPS } from '#engine/growth/grow.ts';
import { unpackCell, type RaceEvent } from '#engine/sandbars/race.ts';
import { STRATEGIES, type Strategy } from '#engine/sandbars/strategies.ts';
import { toCell } from '#state/fields.ts';
import { oceanOf } from '#worker/runs/growth.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Pits, Sandbar } from '#components/board/layers.tsx';
import { Chart, Key, Line, Marker, type Series, type Spot } from '#components/charts/Chart.tsx';
import { linearScale, logScale } from '#components/charts/scale.ts';
import { Segmented } from '#components/controls/Segmented.tsx';
import { number } from '#components/controls/words.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import { STRATEGY_NAMES } from '#components/widgets/growth/shared/strategy-names.ts';
import { standing, type RaceState } from './standings.ts';
import './race.css';

const FIRST_CHARTED = 10;

export function RaceScene({ moment, input }: SceneProps<RaceState, RaceEvent>): JSX.Element {
  const { rows, cols, seedCell, target } = moment.settings;
  const ocean = useMemo(() => oceanOf(moment.settings), [moment.trace]);
  const pits = useMemo(() => <Pits cells={cellsOf(ocean, PIT)} />, [ocean]);
  // A phone has room for one lane at a time.
  const [shown, show] = useState<Strategy>('plain');
  return (
    <div class="race patterned">
      <Segmented
        bare
        label="Lane"
        options={STRATEGIES.map((strategy) => [strategy, STRATEGY_NAMES[strategy]] as const)}
        value={shown}
        onChange={show}
      />
      {moment.event.value.map((lane, index) => {
        const name = STRATEGY_NAMES[STRATEGIES[index]!];
        return (
          <div class="lane" data-shown={STRATEGIES[index] === shown} data-outcome={lane.outcome}>
            <div class="lane-head">
              <b>
                <Key series={(index + 1) as Series} />
                {name}
              </b>
              <span>{standing(lane, target)}</span>
            </div>
            <Board
              {...{ rows, cols }}
              axes={false}
              label={`${name}: ${standing(lane, target)}`}
              describe={(cell) => describeCell(ocean, cell)}
              home={toCell(seedCell)}
              {...input}
            >
              {pits}
              <Sandbar cells={lane.path.map(unpackCell)} trying={lane.outcome !== 'grown'} />
            </Board>
          </div>
        );
      })}
      <CostChart moment={moment} />
    </div>
  );
}

function CostChart({
  moment: { trace, event, settings },
}: {
  moment: Moment<RaceState, RaceEvent>;
}): JSX.Element {
  const x = logScale([FIRST_CHARTED, MAX_STEPS], [0, 100]);
  const y = linearScale([0, settings.target], [100, 0]);
  const ticks = useMemo(
    () =>
      Array.from({ length: trace.length }, (_, step) =>
        trace
          .event(step)
          .value.map(({ steps, path }): Spot => [x(Math.max(1, steps)), y(path.length)]),
      ),
    [trace],
  );
  const ticksSoFar = ticks.slice(Math.min(FIRST_CHARTED, event.step), event.step + 1);
  return (
    <Chart
      label="The length of each sandbar against the steps that it has taken"
      x={{
        title: 'Steps: each mark is ten times the last',
        at: x,
        ticks: [10, 100, 1000, 10_000, 100_000],
        format: number,
      }}
      y={{ title: 'Cells', at: y, ticks: y.ticks(3).filter(Number.isInteger) }}
    >
      <Marker y={0}>{''}</Marker>
      {STRATEGIES.map((_, index) => {
        const spots = ticksSoFar.map((lanes) => lanes[index]!);
        return <Line series={(index + 1) as Series} spots={spots} dots={spots.slice(-1)} />;
      })}
    </Chart>
  );
}
