import { hierarchy, tree } from 'd3-hierarchy';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '#engine/coast/geometry.ts';
import type { Call } from '#engine/trace/trace.ts';
import type { Replay } from '#recording/replay.ts';
import { Button } from '#components/controls/Button.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count, number } from '#components/controls/words.ts';
import { labelsOf } from '../labels.ts';
import { isFailure, resultText } from '../values.ts';
import { CallTree, type CallNode } from './call-tree.ts';
import { useCamera } from './use-camera.ts';
import './call-tree.css';

const LEVEL = 33;
const HIGH = 20;
const FONT = 11.5;
const PAD = 8;

interface Spot {
  call: Call;
  folded: number;
  x: number;
  y: number;
  parent: Point | null;
}

const widthOf = (text: string): number => text.length * FONT * 0.61 + 14;

const isRepeat = (replay: Replay, call: Call, step: number): boolean =>
  replay.patterns.repeats.has(call.id) && call.start <= step;

/** A repeat that makes no call costs next to nothing. */
const isWasted = (replay: Replay, call: Call, step: number): boolean =>
  call.size > 1 && isRepeat(replay, call, step);

function textOf(
  replay: Replay,
  { call, folded }: Pick<Spot, 'call' | 'folded'>,
  step: number,
): string {
  const result = call.end <= step ? replay.resultOf(call) : null;
  const answer = result && resultText(replay, result, 16);
  const again = isRepeat(replay, call, step) ? '↻ ' : '';
  return `${again}${labelsOf(replay).of(call)}${answer ? ` → ${answer}` : ''}${folded > 0 ? ` +${number(folded)}` : ''}`;
}

/** Each node has room for its result from the start, so the tree stays still as it fills in. */
function layOut(replay: Replay, root: CallNode): { spots: Spot[]; width: number; height: number } {
  const top = hierarchy(root);
  const widths = new Map(
    top
      .descendants()
      .map(({ data: { call, folded } }) => [
        call,
        call ? widthOf(textOf(replay, { call, folded }, Infinity)) : 0,
      ]),
  );
  const points = tree<CallNode>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => (widths.get(a.data.call)! + widths.get(b.data.call)!) / 2 + 6)(top)
    .descendants()
    .slice(1);
  const edges = points.flatMap(({ x, data }) => [
    x - widths.get(data.call)! / 2,
    x + widths.get(data.call)! / 2,
  ]);
  const left = Math.min(0, ...edges) - PAD;
  const right = Math.max(0, ...edges) + PAD;
  const place = ({ x, y }: { x: number; y: number }): Point => [
    Math.round(x - left),
    y - LEVEL + HIGH / 2 + 4,
  ];
  const spots = points.map((point): Spot => {
    const [x, y] = place(point);
    return {
      call: point.data.call!,
      folded: point.data.folded,
      x,
      y,
      parent: point.depth > 1 ? place(point.parent!) : null,
    };
  });
  return { spots, width: right - left, height: Math.max(0, top.height - 1) * LEVEL + HIGH + 10 };
}

interface Props {
  replay: Replay;
  step: number;
  /** Whether the calls that are still to come are kept out of sight, as for a question. */
  secret: boolean;
  seek: (step: number) => void;
}

export function CallTreePane({ replay, step, secret, seek }: Props): JSX.Element {
  const [withHelpers, setWithHelpers] = useState(false);
  const calls = useMemo(() => new CallTree(replay, withHelpers), [replay, withHelpers]);
  const path = calls.pathAt(step);
  const anchor = calls.anchorOf(path);
  const [root, above] = useMemo(() => calls.around(path, anchor), [calls, anchor?.id]);
  const drawing = useMemo(() => layOut(replay, root), [root]);
  const current = path.at(-1);
  const focus = drawing.spots.find(({ call }) => call.id === current?.id);
  const scroller = useRef<HTMLDivElement>(null);
  const camera = useCamera(scroller, drawing, focus ? [focus.x, focus.y] : null);

  function statusOf(call: Call): string {
    if (call.start > step) return 'future';
    if (call.end >= step) return call.id === current?.id ? 'running' : 'waiting';
    const result = replay.resultOf(call);
    return isFailure(replay, result!) ? 'failed' : 'returned';
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || !event.key.startsWith('Arrow') || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const siblings = calls.childrenOf(path.at(-2) ?? null);
    const place = siblings.findIndex(({ id }) => id === current.id);
    const target = {
      ArrowUp: path.at(-2),
      ArrowDown: calls.childrenOf(current)[0],
      ArrowLeft: siblings[place - 1],
      ArrowRight: siblings[place + 1],
    }[event.key];
    if (target) seek(target.start);
  }

  const spots = drawing.spots.filter(({ call }) => !secret || call.start <= step);
  const legend = [
    current && `${labelsOf(replay).pattern(current)} → result`,
    replay.patterns.repeats.size > 0 && '↻ made before',
    above > 0 && `${count(above, 'level')} above`,
    !secret && count(calls.total, 'call'),
  ];
  return (
    <Pane
      name="tree"
      title={replay.patterns.recursive.size > 0 ? 'Recursion tree' : 'Calls'}
      aside={legend.filter(Boolean).join(' · ')}
    >
      <div
        class="scroller call-tree"
        ref={scroller}
        tabIndex={0}
        role="application"
        aria-label="Recursion tree. Up goes to the caller, down to the first call made, left and right to the calls beside this one."
        onKeyDown={onKeyDown}
        {...camera.handlers}
      >
        <svg
          data-picture="tree"
          viewBox={`0 0 ${drawing.width} ${drawing.height}`}
          style={{ '--width': `${camera.width}em` }}
          font-size={FONT}
          aria-hidden="true"
        >
          {spots.map(
            ({ call, x, y, parent }) =>
              parent && (
                <path
                  class={`twig ${statusOf(call)}`}
                  d={`M${parent[0]} ${parent[1]}C${parent[0]} ${y - LEVEL / 3} ${x} ${y - LEVEL * 0.75} ${x} ${y}`}
                />
              ),
          )}
          {spots.map((spot) => {
            const { call, x, y } = spot;
            const text = textOf(replay, secret ? { call, folded: 0 } : spot, step);
            return (
              <g
                class={`call ${statusOf(call)}${isWasted(replay, call, step) ? ' repeat' : ''}`}
                data-call={call.id}
                onClick={() => seek(call.start)}
              >
                <rect
                  x={x - widthOf(text) / 2}
                  y={y - HIGH / 2}
                  width={widthOf(text)}
                  height={HIGH}
                  rx={HIGH / 2}
                />
                <text x={x} y={y + 4}>
                  {text}
                </text>
              </g>
            );
          })}
        </svg>
      </div>
      <div class="tree-tools">
        {calls.helpers > 0 && (
          <Button look="quiet" pressed={withHelpers} onClick={() => setWithHelpers(!withHelpers)}>
            Helpers
          </Button>
        )}
        <button
          type="button"
          class="button quiet"
          aria-label="Zoom out"
          onClick={() => camera.zoomBy(0.75)}
        >
          −
        </button>
        <button
          type="button"
          class="button quiet"
          aria-label="Zoom in"
          onClick={() => camera.zoomBy(1 / 0.75)}
        >
          +
        </button>
        <Button look="quiet" onClick={camera.fit}>
          Fit
        </Button>
      </div>
    </Pane>
  );
}
