import type { JSX } from 'preact';
import * as v from 'valibot';
import { HURST, roughenEdge } from '#engine/coast/displace.ts';
import { between, type Point } from '#engine/coast/geometry.ts';
import { Random } from '#engine/random/random.ts';
import type { Call } from '#engine/trace/trace.ts';
import { randomSeed } from '#state/fields.ts';
import { dotsPath, linePath } from '#components/board/paths.ts';
import { Sketch } from '#components/board/Sketch.tsx';
import { RandomSeed } from '#components/controls/RandomSeed.tsx';
import { count } from '#components/controls/words.ts';
import { PLAYHEAD_FIELDS } from '#components/player/playhead.ts';
import type { Moment, SceneProps } from '#components/player/program.ts';
import {
  TracedFigure,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import { TEXTURE_FIELDS, TextureSliders } from '../shared/texture.tsx';

export const SOURCE = 'roughenEdge.subdivide';

const [A, B]: [Point, Point] = [
  [0, 0],
  [10, 0],
];
const ROUGHNESS = 0.35;

interface Settings {
  passes: number;
  randomSeed: number;
}

interface Edge {
  a: Point;
  b: Point;
  pass: number;
}

function Scene({ moment: { trace, event, stack } }: SceneProps<Settings>): JSX.Element {
  /** A call's edge as far as it has been divided, less its last point. */
  function pointsOf(call: Call): Point[] {
    const { a } = trace.event(call.start).value as Edge;
    const [first, second] = trace.children(call);
    if (!first || !second || call.start >= event.step) return [a];
    return [...pointsOf(first), ...pointsOf(second)];
  }
  const line = [...pointsOf(trace.call(0)), B];
  const edges = stack.map(({ start }) => trace.event(start).value as Edge);
  const { a, b } = edges.at(-1)!;
  return (
    <Sketch view={[-0.6, -4.2, 11.2, 8.4]} label={`A line of ${count(line.length - 1, 'edge')}`}>
      <rect class="sea" x={-0.6} y={-4.2} width={11.2} height={8.4} rx={0.2} />
      <path class="pen before" d={edges.map((edge) => linePath([edge.a, edge.b])).join('')} />
      <path class="pen chosen" d={linePath([a, b])} />
      {event.label === 'displace' && (
        <path class="pen bump" d={linePath([between(a, b), event.value as Point])} />
      )}
      <path class="pen" d={linePath(line)} />
      {line.length < 20 && <path class="pen points" d={dotsPath(line)} />}
    </Sketch>
  );
}

function narrate({ trace, event, stack, settings }: Moment<Settings>): string {
  const { pass } = trace.event(stack.at(-1)!.start).value as Edge;
  switch (event.label) {
    case 'subdivide':
      return `A call begins on the thick blue edge, with \`pass\` = ${pass}.`;
    case 'straight':
      return `All ${count(settings.passes, 'pass', 'passes')} are done, so this edge stays straight: the base case.`;
    case 'displace':
      return 'Its midpoint moves sideways, and one edge becomes two.';
    case 'join':
      return `Both halves are back. This call joins them, and returns **${event.value as string}**.`;
    default:
      return `This call hands its **${event.label}** half to a new call, and waits.`;
  }
}

export const SUBDIVIDE: TracedWidget<Settings> = {
  name: 'Subdivide',
  program: {
    run: ({ passes, randomSeed: seed }, trace) =>
      void roughenEdge(
        A,
        B,
        { passes, roughness: ROUGHNESS, hurst: HURST.usual },
        new Random(seed),
        trace,
      ),
    source: () => SOURCE,
    narrate,
    sceneTitle: 'One edge',
    tally: ({ trace, event }) => count(1 + trace.count('displace', event.step), 'edge'),
    Scene,
    frame(events) {
      const answers = events.filter(
        ({ kind, call }) => kind === 'return' && call !== events[0]!.call,
      );
      const asked = events.filter(({ kind }) => kind === 'line');
      return {
        title: `subdivide · pass ${(events[0]!.value as Edge).pass}`,
        chips: asked.map(({ label }, index) => ({
          text: `${label}: ${(answers[index]?.value as string | undefined) ?? '?'}`,
        })),
      };
    },
    cellLabels: ['displace'],
  },
  schema: v.object({ ...PLAYHEAD_FIELDS, passes: TEXTURE_FIELDS.passes, randomSeed: randomSeed() }),
  Settings: ({ settings, change, offers }) => (
    <>
      {offers('passes') && (
        <TextureSliders names={['passes']} values={settings} onChange={change} />
      )}
      {offers('randomSeed') && (
        <RandomSeed value={settings.randomSeed} onChange={(seed) => change({ randomSeed: seed })} />
      )}
    </>
  ),
};

export default function Subdivide(props: TracedProps<Settings>): JSX.Element {
  return <TracedFigure {...props} widget={SUBDIVIDE} />;
}
