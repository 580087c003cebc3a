import { formatCell, type Cell } from '../../../src/engine/grid/cell.ts';
import type { TraceEvent } from '../../../src/engine/trace/trace.ts';
import { toPair } from '../../../src/state/fields.ts';
import { runGrowth, type GrowthSettings } from '../../../src/worker/runs/growth.ts';
import { count, number } from '../../controls/words.ts';
import type { LogLine, Program } from '../../player/program.ts';
import { frameOf, type GrowArguments } from './frame.ts';
import { GrowthScene } from './GrowthScene.tsx';
import { narrateGrowth } from './narration.ts';

export const GROW_SOURCE = 'growIsland.grow';

export const GROWTH_LABELS = ['seed', 'add', 'backtrack', 'grown', 'failed', 'changes-limit'];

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

export const GROW: Program<GrowthSettings> = {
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
  pick: (cell) => ({ seedCell: toPair(cell) }),
  frame: frameOf,
  nodeLabel: ({ value }) => formatCell((value as GrowArguments).newest),
  cellLabels: GROWTH_LABELS,
  log: { labels: GROWTH_LABELS, line: (event) => growthLogLine(event, 1) },
};
