import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Ring } from '#engine/coast/geometry.ts';
import { findCrossings, naiveCoast } from '#engine/coast/naive-coast.ts';
import { traceOutline } from '#engine/coast/outline.ts';
import { cutCorners, SWFractalIsland } from '#engine/coast/sw-fractal-island.ts';
import { flag, oneOf, randomSeed } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { ringsPath } from '#components/board/paths.ts';
import { Faults, RIM, SeaChart } from '../shared/SeaChart.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Figure, type ViewProps, type WidgetProps } from '#components/figure/Figure.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { rollSeed } from '#components/controls/RandomSeed.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count } from '#components/controls/words.ts';
import { sampleIsland } from '../shared/sample-island.ts';
import { TEXTURE_FIELDS, TextureSliders } from '../shared/texture.tsx';

const SIZE = { rows: 8, cols: 14 };
const CELLS = 40;

/** More rings than this would hide the coast that they mark. */
const MOST_MARKED = 150;

export const STATE = v.object({
  ...TEXTURE_FIELDS,
  mend: oneOf('none', 'corners', 'guarded'),
  grid: flag(),
  randomSeed: randomSeed(),
});
type State = v.InferOutput<typeof STATE>;

interface Options {
  controls: string[];
}

function coastOf(state: State): { outline: Ring[]; coasts: Ring[][] } {
  const cells = sampleIsland(SIZE, CELLS, state.randomSeed);
  const outline = traceOutline(cells);
  if (state.mend === 'guarded')
    return {
      outline,
      coasts: [new SWFractalIsland(cells, { ...state, seed: state.randomSeed }).getRings()],
    };
  return {
    outline,
    coasts: [
      naiveCoast(
        state.mend === 'corners' ? outline.map(cutCorners) : outline,
        state,
        state.randomSeed,
      ),
    ],
  };
}

function View({ state, update, options: { controls } }: ViewProps<State, Options>): JSX.Element {
  const { outline, coasts } = useMemo(() => coastOf(state), [state]);
  const crossings = controls.includes('mend') ? findCrossings(coasts[0]!) : null;
  const [edges, vertices] = [outline.flat().length, coasts[0]!.flat().length];
  const doubled = `The outline’s ${edges} edges${state.passes > 0 ? `, doubled ${count(state.passes, 'time')},` : ''} give **${count(vertices, 'vertex', 'vertices')}**.`;
  const crossed = crossings?.length
    ? `This coast crosses itself **${count(crossings.length, 'time')}**${crossings.length > MOST_MARKED ? `, and the first ${MOST_MARKED} are ringed` : ''}.`
    : 'This coast **never crosses** itself.';

  return (
    <>
      <div class="settings">
        {controls.includes('mend') && (
          <Segmented
            bare
            label="Method"
            options={
              [
                ['none', 'Naive'],
                ['corners', 'Cut corners'],
                ['guarded', 'Guarded'],
              ] as const
            }
            value={state.mend}
            onChange={(mend) => update({ mend })}
          />
        )}
        <TextureSliders
          names={(['passes', 'roughness', 'hurst'] as const).filter((name) =>
            controls.includes(name),
          )}
          values={state}
          onChange={update}
        />
        {controls.includes('grid') && (
          <Toggle label="Grid overlay" on={state.grid} onChange={(grid) => update({ grid })} />
        )}
        <Button icon="dice" onClick={() => update({ randomSeed: rollSeed() })}>
          Another island
        </Button>
      </div>
      <div class="open-ocean">
        <Pane title="Chart">
          <Board {...SIZE} rim={RIM} axes={false} label="An island with a rough coast">
            <SeaChart {...SIZE} coasts={coasts} grid={state.grid} scale={0.7} />
            {state.grid && <path class="pen" d={ringsPath(outline)} opacity={0.55} />}
            {crossings && <Faults points={crossings.slice(0, MOST_MARKED)} radius={0.2} />}
          </Board>
        </Pane>
      </div>
      <Narration text={crossings ? crossed : doubled} />
    </>
  );
}

export default function Coast(props: WidgetProps<State, Options>): JSX.Element {
  return <Figure {...props} widget="Coast" schema={STATE} view={View} />;
}
