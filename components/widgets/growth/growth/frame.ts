import { formatCell, type Cell } from '#engine/grid/cell.ts';
import type { TraceEvent } from '#engine/trace/trace.ts';
import { count } from '#components/controls/words.ts';
import type { Chip, FrameView, Moment } from '#components/player/program.ts';

export interface GrowArguments {
  size: number;
  target: number;
  newest: Cell;
}

/** The variables of one call to `grow`. */
export interface GrowLocals extends GrowArguments {
  /** Null until the call has listed them. */
  candidates: Cell[] | null;
  /** How many of them it has added so far, and how many of those it has taken back. */
  added: number;
  takenBack: number;
}

export function localsOf(events: TraceEvent[]): GrowLocals {
  const times = (wanted: string): number => events.filter(({ label }) => label === wanted).length;
  const listing = events.findLast(({ label }) => label === 'list' || label === 'shuffle');
  return {
    ...(events[0]!.value as GrowArguments),
    candidates: (listing?.value as Cell[] | undefined) ?? null,
    added: times('add'),
    takenBack: times('backtrack'),
  };
}

/** Those of the call that is running, or null between calls. */
export function currentLocals({ trace, event, stack }: Moment<unknown>): GrowLocals | null {
  const call = stack.at(-1);
  return call ? localsOf(trace.eventsOf(call, event.step)) : null;
}

export function frameOf(events: TraceEvent[]): FrameView {
  const { size, candidates, added, takenBack } = localsOf(events);
  const chips = candidates?.map((cell, index): Chip => ({
    text: formatCell(cell),
    look: index < takenBack ? 'refused' : index < added ? 'trying' : 'candidate',
  }));
  return {
    title: `${events[0]!.label} · ${count(size, 'cell')}`,
    listName: 'candidates',
    chips: chips?.length ? chips : [{ text: chips ? 'no candidates' : 'no list yet' }],
  };
}
