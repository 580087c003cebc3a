import { formatCell, type Cell } from '#engine/grid/cell.ts';
import type { TraceEvent } from '#engine/trace/trace.ts';

import { runGrowth } from '#worker/runs/growth.ts';
import { count, number } from '#components/controls/words.ts';
import type { LogLine, Moment, Program } from '#components/player/program.ts';
import { frameOf, type GrowArguments } from './frame.ts';
import { GrowthScene, type GrowthState } from './GrowthScene.tsx';
import { narrateGrowth } from './narration.ts';

export const GROW_SOURCE = 'growIsland.grow';

export const GROWTH_LABELS = [
  'seed',
  'add',
  'backtrack',
  'grown',
  'failed',
  'refused',
  'changes-limit',
];

const DEEPEST_INDENT = 6;

export function costLines({ trace, event: { step } }: Moment<unknown>): [string, string][] {
  const [adds, backtracks] = [trace.count('add', step), trace.count('backtrack', step)];
  const entries = adds + backtracks;
  return [
    ['Islands placed', number(trace.count('grown', step))],
    ['Cells added', number(adds)],
    ['Backtracks', number(backtracks)],
    ['Backtrack ratio', entries === 0 ? '—' : `${((100 * backtracks) / entries).toFixed(1)}%`],
  ];
}

/** `island` is the island's number, from 1. */
export function growthLogLine({ label, cell, value }: TraceEvent, island: number): LogLine {
  switch (label) {
    case 'seed':
      return { text: `>> Island ${island} seed at ${formatCell(cell!)}`, tone: 'heading' };
    case 'add':
      return { text: `> ADD ${formatCell(cell!)}` };
    case 'backtrack':
      return { text: `X BACKTRACK ${formatCell(cell!)}`, tone: 'bad' };
    case 'grown':
      return {
        text: `+ Island ${island} complete! (${(value as Cell[]).length} cells)`,
        tone: 'good',
      };
    case 'changes-limit':
      return { text: `! Island ${island} FAILED: Too Complex`, tone: 'bad' };
    default:
      return { text: `! Island ${island} FAILED`, tone: 'bad' };
  }
}

export const GROW: Program<GrowthState> = {
  run: runGrowth,
  job: 'growth',
  source: () => GROW_SOURCE,
  narrate: narrateGrowth,
  sceneTitle: 'Ocean',
  tally({ settings, trace, event: { step } }) {
    const [adds, backtracks] = [trace.count('add', step), trace.count('backtrack', step)];
    const size = `${number(1 + adds - backtracks)} of ${count(settings.target, 'cell')}`;
    return backtracks > 0 ? `${size} · ${count(backtracks, 'backtrack')}` : size;
  },
  Scene: GrowthScene,
  cosmetic: ['drawing', 'sprinkle', 'largestTarget'],
  cost: costLines,
  frame: frameOf,
  nodeLabel: ({ value }) => formatCell((value as GrowArguments).newest),
  cellLabels: GROWTH_LABELS,
  log: {
    labels: GROWTH_LABELS,
    line: (event, trace) => ({
      ...growthLogLine(event, 1),
      depth:
        event.kind === 'cell' && event.call !== null
          ? Math.min(trace.call(event.call).depth, DEEPEST_INDENT)
          : 0,
    }),
  },
};
