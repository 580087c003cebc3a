import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Call } from '#engine/trace/trace.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { DotNodes, dotSpacing } from './DotNodes.tsx';
import type { Moment, Program } from './program.ts';
import { callsUnder, FOLD_LIMITS, outermostCalls } from './tree-calls.ts';
import { pathBetweenCalls } from './tree/navigation.ts';
import { TreeView, type BranchStyle } from './tree/TreeView.tsx';
import { useTree } from './tree/use-tree.ts';
import { useSize } from './use-size.ts';

const BRANCHES: BranchStyle = { bend: [0.5, 0.5], merged: true };

interface Props {
  moment: Moment<unknown>;
  program: Pick<Program<never>, 'nodeLabel' | 'isFailure'>;
  seek: (step: number) => void;
}

export function TreePane({ moment, program, seek }: Props): JSX.Element {
  const { nodeLabel, isFailure = (value) => value === false } = program;
  const { trace, event, stack } = moment;
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element, { width: 48, height: 9 });
  const path = stack.length > 0 ? stack : pathBetweenCalls(outermostCalls(trace), event.step);
  const calls = useMemo(() => callsUnder(trace, path[0]), [trace, path[0]?.id]);
  const spacing = useMemo(() => dotSpacing(size), [size]);

  function hasFailed(call: Call): boolean {
    const returned = trace.returnOf(call);
    return !returned || isFailure(returned.value);
  }

  const tree = useTree({
    calls,
    spacing,
    limits: FOLD_LIMITS,
    path,
    running: stack.at(-1),
    step: event.step,
    hasFailed,
    seek,
  });

  const above = tree.levelsAbove > 0 ? `${count(tree.levelsAbove, 'level')} above · ` : '';
  return (
    <Pane name="tree" title="Recursion tree" aside={above + count(trace.callCount, 'call')}>
      <TreeView class="tree" {...{ tree, element }} branches={BRANCHES} call={event.call}>
        <DotNodes tree={tree} labelOf={(call) => nodeLabel?.(trace.startOf(call))} />
      </TreeView>
    </Pane>
  );
}
