import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { countUpTo } from '../../src/engine/trace/storage.ts';
import type { Call, Trace } from '../../src/engine/trace/trace.ts';
import { Pane } from '../controls/Pane.tsx';
import { count, number } from '../controls/words.ts';
import { foldTree, type TreeNode } from './fold-tree.ts';
import type { Moment, Program } from './program.ts';

/** A wider tree has no room for labels. */
const LABELLED_UP_TO = 14;

type Point = HierarchyPointNode<TreeNode>;
type Status = 'running' | 'waiting' | 'failed' | 'returned' | 'future';
const STATUSES: Status[] = ['future', 'failed', 'returned', 'waiting', 'running'];

interface Props {
  moment: Moment<unknown>;
  program: Pick<Program<never>, 'nodeLabel' | 'isFailure'>;
  seek: (step: number) => void;
}

export function TreePane({ moment, program, seek }: Props): JSX.Element {
  const { nodeLabel, isFailure = (value) => value === false } = program;
  const { trace, event, stack } = moment;
  const path = stack.length > 0 ? stack : nearestOutermost(trace, event.step);
  const current = path.at(-1);
  const points = useMemo(
    () => (current ? layOut(foldTree(trace, path)) : []),
    [trace, current?.id],
  );
  const leaves = points.filter((point) => !point.children).length;
  const above = points[0]?.data.call.depth ?? 0;

  function statusOf({ data: { call } }: Point): Status {
    if (call.start > event.step) return 'future';
    if (call.id === event.call) return 'running';
    if (call.end >= event.step) return 'waiting';
    const returned = trace.returnOf(call);
    return !returned || isFailure(returned.value) ? 'failed' : 'returned';
  }
  const drawn = points.map((point) => ({ point, status: statusOf(point) }));

  function onKeyDown(key: KeyboardEvent): void {
    if (!current || !key.key.startsWith('Arrow') || key.altKey) return;
    key.preventDefault();
    key.stopPropagation();
    const target = stack.length > 0 ? relativeOf(trace, current, key.key) : current;
    if (target) seek(target.start);
  }

  const aside = `${above > 0 ? `${count(above, 'level')} above · ` : ''}${count(trace.callCount, 'call')}`;
  return (
    <Pane name="tree" title="Recursion tree" aside={aside}>
      <div
        class="tree"
        tabIndex={0}
        role="application"
        aria-label="Recursion tree. Up goes to the caller, down to the first call made, left and right to the calls beside this one."
        onKeyDown={onKeyDown}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {STATUSES.map((status) => (
            <path
              class={`branch ${status}`}
              d={drawn.map((node) => (node.status === status ? branchTo(node.point) : '')).join('')}
            />
          ))}
        </svg>
        <svg aria-hidden="true" data-roomy={leaves <= LABELLED_UP_TO / 3}>
          {drawn.map(({ point: { x, y, data }, status }) => (
            <svg
              key={data.call.id}
              x={`${x}%`}
              y={`${y}%`}
              class={`node ${status}`}
              data-call={data.call.id}
              onClick={() => seek(data.call.start)}
            >
              <circle class="reach" r="0.8em" />
              {data.folded > 0 ? <path d="M0-5 6 6H-6z" /> : <circle r="0.34em" />}
              {leaves <= LABELLED_UP_TO && (
                <text x="0.9em">
                  {data.folded > 0
                    ? `+${number(data.folded)}`
                    : nodeLabel?.(trace.event(data.call.start))}
                </text>
              )}
            </svg>
          ))}
        </svg>
      </div>
    </Pane>
  );
}

/** Between calls, the tree shows the outermost call that ended last, or else the first to come. */
function nearestOutermost(trace: Trace, step: number): Call[] {
  const outermost: Call[] = [];
  for (let id = 0; id < trace.callCount; id += outermost.at(-1)!.size)
    outermost.push(trace.call(id));
  const begun = countUpTo(
    outermost.map(({ start }) => start),
    step,
  );
  return outermost.slice(Math.max(0, begun - 1)).slice(0, 1);
}

/** Positions in per cent, so the tree fills any pane with no measuring. */
function layOut(root: TreeNode): Point[] {
  const points = tree<TreeNode>()
    .size([100, 100])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25))(hierarchy(root))
    .descendants();
  for (const point of points) [point.x, point.y] = [+point.x.toFixed(2), +point.y.toFixed(2)];
  return points;
}

function branchTo({ x, y, parent }: Point): string {
  if (!parent) return '';
  const middle = ((parent.y + y) / 2).toFixed(2);
  return `M${parent.x} ${parent.y}C${parent.x} ${middle} ${x} ${middle} ${x} ${y}`;
}

function relativeOf(trace: Trace, call: Call, key: string): Call | undefined {
  if (key === 'ArrowDown') return trace.children(call)[0];
  if (call.parent === null) return undefined;
  const parent = trace.call(call.parent);
  if (key === 'ArrowUp') return parent;
  const siblings = trace.children(parent);
  return siblings[siblings.findIndex(({ id }) => id === call.id) + (key === 'ArrowLeft' ? -1 : 1)];
}
