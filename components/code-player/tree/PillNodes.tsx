// The nodes of the tree in the code player: a rounded label that holds each call and its result.
import type { JSX } from 'preact';
import type { Call } from '#engine/trace/trace.ts';
import type { Replay } from '#recording/replay.ts';
import { number } from '#components/controls/words.ts';
import type { TreeNode } from '#components/player/tree/fold.ts';
import type { Spacing } from '#components/player/tree/layout.ts';
import type { Tree } from '#components/player/tree/use-tree.ts';
import { labelsOf } from '../labels.ts';
import { answerText } from '../calls.ts';

const HEIGHT = 20;
export const FONT_SIZE = 11.5;

const widthOf = (text: string): number => text.length * FONT_SIZE * 0.61 + 14;

const isRepeat = (replay: Replay, call: Call, step: number): boolean =>
  replay.patterns.repeats.has(call.id) && call.start <= step;

/** A repeat that makes no call costs next to nothing. */
const isWasted = (replay: Replay, call: Call, step: number): boolean =>
  call.size > 1 && isRepeat(replay, call, step);

function textOf(
  replay: Replay,
  { call, folded }: Pick<TreeNode, 'call' | 'folded'>,
  step: number,
): string {
  const answer = answerText(replay, call, step, 16);
  const again = isRepeat(replay, call, step) ? '↻ ' : '';
  return `${again}${labelsOf(replay).of(call)}${answer ? ` → ${answer}` : ''}${folded > 0 ? ` +${number(folded)}` : ''}`;
}

/** Each node has room for its result from the start, so the tree stays still as it fills in. */
export function pillSpacing(replay: Replay): Spacing {
  return {
    kind: 'natural',
    widthOf: (node) => widthOf(textOf(replay, node, Infinity)),
    gap: 6,
    levelHeight: 33,
    margin: { top: HEIGHT / 2 + 4, bottom: HEIGHT / 2 + 6, sides: 8 },
  };
}

interface Props {
  tree: Tree;
  replay: Replay;
  step: number;
  /** Whether to leave out the numbers of folded calls, which would give away what is to come. */
  secret: boolean;
}

export function PillNodes({ tree, replay, step, secret }: Props): JSX.Element {
  return (
    <>
      {tree.nodes.map(({ call, folded, x, y }) => {
        const text = textOf(replay, { call, folded: secret ? 0 : folded }, step);
        const width = widthOf(text);
        return (
          <g
            class={`call ${tree.statusOf(call)}${isWasted(replay, call, step) ? ' repeat' : ''}`}
            data-call={call.id}
            onClick={() => tree.goTo(call)}
          >
            <rect
              x={x - width / 2}
              y={y - HEIGHT / 2}
              width={width}
              height={HEIGHT}
              rx={HEIGHT / 2}
            />
            <text x={x} y={y + 4}>
              {text}
            </text>
          </g>
        );
      })}
    </>
  );
}
