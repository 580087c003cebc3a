import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { trappedPath } from '#engine/experiments/sandbars.ts';
import type { Cell } from '#engine/grid/cell.ts';
import { Random } from '#engine/random/random.ts';
import { flag, randomSeed, whole, type Size } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Sandbar } from '#components/board/layers.tsx';
import { ExperimentBar } from '#components/charts/ExperimentBar.tsx';
import { Histogram, summarise } from '#components/charts/Histogram.tsx';
import { useExperiment } from '#components/charts/use-experiment.ts';
import { Button } from '#components/controls/Button.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { count } from '#components/controls/words.ts';

const BATCH = 50_000;

export const STATE = v.object({ endless: flag(), randomSeed: randomSeed(), runs: whole(0, BATCH) });
type State = v.InferOutput<typeof STATE>;

/** A window of the usual shape that holds the whole of a path on the endless ocean. */
function framed(path: Cell[]): Size & { path: Cell[] } {
  const [downs, acrosses] = [path.map(({ row }) => row), path.map(({ col }) => col)];
  const [top, left] = [Math.min(...downs), Math.min(...acrosses)];
  const [height, width] = [Math.max(...downs) - top + 1, Math.max(...acrosses) - left + 1];
  const unit = Math.ceil(Math.max(10, (height + 2) / 2, (width + 2) / 3));
  const [rows, cols] = [2 * unit, 3 * unit];
  const [down, across] = [((rows - height) >> 1) - top, ((cols - width) >> 1) - left];
  return { rows, cols, path: path.map(({ row, col }) => ({ row: row + down, col: col + across })) };
}

function View({ state, update }: ViewProps<State>): JSX.Element {
  const { endless } = state;
  const experiment = useExperiment('trappings', state);
  const { path, ...size } = useMemo(() => {
    const first = trappedPath(endless, new Random(state.randomSeed));
    return endless ? framed(first) : { rows: 20, cols: 30, path: first };
  }, [endless, state.randomSeed]);
  const summary = summarise(experiment.tally);
  const steps = count(path.length - 1, 'step');
  const finding = summary
    ? `A path is trapped after **${summary.mean.toFixed(1)} steps** on average. The shortest took ${summary.least}, and the luckiest lasted ${summary.most}.`
    : `This path was trapped after **${steps}**.`;
  return (
    <>
      <div class="settings">
        <Segmented
          label="Ocean"
          options={[
            [false, '20 by 30'],
            [true, 'Endless'],
          ]}
          value={endless}
          onChange={(value) => update({ endless: value, runs: 0 })}
        />
        <Button icon="dice" onClick={() => update({ randomSeed: rollSeed(), runs: 0 })}>
          Another path
        </Button>
      </div>
      <div class="panes">
        <Pane title="The first path" aside={steps}>
          <Board {...size} axes={false} label={`A path that is trapped after ${steps}`}>
            <Sandbar cells={path} trying />
          </Board>
        </Pane>
        <Pane title="All the paths">
          <Histogram
            title="Steps before the trap"
            tally={experiment.tally}
            span={[1, 300]}
            bin={8}
            marker={summary ? { at: summary.mean, name: 'average' } : undefined}
          />
        </Pane>
      </div>
      <ExperimentBar experiment={experiment} finding={finding} batch={BATCH} onChange={update} />
    </>
  );
}

export default function Trappings(props: WidgetProps<State>): JSX.Element {
  return <Figure {...props} widget="Trappings" schema={STATE} view={View} />;
}
