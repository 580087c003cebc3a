import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { countUpTo } from '#engine/trace/storage.ts';
import type { Call, Trace } from '#engine/trace/trace.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { foldTree } from './fold-tree.ts';
import type { Moment, Program } from './program.ts';
import { TreeDrawing, type Status } from './TreeDrawing.tsx';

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
  const root = useMemo(() => (current ? foldTree(trace, path) : null), [trace, current?.id]);
  const above = root?.call.depth ?? 0;

  function statusOf(call: Call): Status {
    if (call.start > event.step) return 'future';
    if (call.id === event.call) return 'running';
    if (call.end >= event.step) return 'waiting';
    const returned = trace.returnOf(call);
    return !returned || isFailure(returned.value) ? 'failed' : 'returned';
  }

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
        data-call={event.call}
        tabIndex={0}
        role="application"
        aria-label="Recursion tree. Up goes to the caller, down to the first call made, left and right to the calls beside this one."
        onKeyDown={onKeyDown}
      >
        <TreeDrawing
          root={root}
          statusOf={statusOf}
          labelOf={(call) => nodeLabel?.(trace.startOf(call))}
          onPick={(call) => seek(call.start)}
        />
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

function relativeOf(trace: Trace, call: Call, key: string): Call | undefined {
  if (key === 'ArrowDown') return trace.children(call)[0];
  if (call.parent === null) return undefined;
  const parent = trace.call(call.parent);
  if (key === 'ArrowUp') return parent;
  const siblings = trace.children(parent);
  return siblings[siblings.findIndex(({ id }) => id === call.id) + (key === 'ArrowLeft' ? -1 : 1)];
}
