// The log and the cost pane, for one island or many.
import { formatCell } from '#engine/grid/cell.ts';
import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import type { TraceEvent } from '#engine/trace/trace.ts';
import type { GrowthEvent } from '#worker/runs/growth.ts';
import { number } from '#components/controls/words.ts';
import type { LogLine, Moment } from '#components/player/program.ts';

export type IslandEvent = GrowthEvent | ArchipelagoEvent;

export const GROWTH_LABELS = [
  'seed',
  'add',
  'backtrack',
  'grown',
  'failed',
  'changes-limit',
] as const;

export function costLines({
  trace,
  event: { step },
}: Moment<unknown, IslandEvent>): [string, string][] {
  const adds = trace.count('add', step);
  const backtracks = trace.count('backtrack', step);
  const entries = adds + backtracks;
  return [
    ['Islands placed', number(trace.count('grown', step))],
    ['Cells added', number(adds)],
    ['Backtracks', number(backtracks)],
    ['Backtrack ratio', entries === 0 ? '—' : `${((100 * backtracks) / entries).toFixed(1)}%`],
  ];
}

/** `island` is the island's number, from 1. */
export function growthLogLine(
  { label, cell, value }: TraceEvent<IslandEvent>,
  island: number,
): LogLine {
  switch (label) {
    case 'seed':
      return { text: `>> Island ${island} seed at ${formatCell(cell!)}`, tone: 'heading' };
    case 'add':
      return { text: `> ADD ${formatCell(cell!)}` };
    case 'backtrack':
      return { text: `X BACKTRACK ${formatCell(cell!)}`, tone: 'bad' };
    case 'grown':
      return {
        text: `+ Island ${island} complete! (${value.length} cells)`,
        tone: 'good',
      };
    case 'changes-limit':
      return { text: `! Island ${island} FAILED: Too Complex`, tone: 'bad' };
    default:
      return { text: `! Island ${island} FAILED`, tone: 'bad' };
  }
}
