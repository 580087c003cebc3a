import { formatCell, type Cell } from '#engine/grid/cell.ts';
import type { CallEvents } from '#engine/trace/trace.ts';
import type { GrowthEvent } from '#worker/runs/growth.ts';
import { count } from '#components/controls/words.ts';
import type { Chip, FrameView, Moment } from '#components/player/program.ts';

/** The variables of one call to `grow`. */
export interface GrowLocals {
  size: number;
  target: number;
  /** Null until the call has listed its candidates. */
  candidates: readonly Cell[] | null;
  /** How many candidates the call has added so far, and how many of those it has taken back. */
  added: number;
  takenBack: number;
}

export function localsOf(events: CallEvents<GrowthEvent>): GrowLocals {
  const times = (wanted: GrowthEvent['label']): number =>
    events.filter(({ label }) => label === wanted).length;
  const listing = events.findLast((event) => event.label === 'list' || event.label === 'shuffle');
  return {
    ...events[0].value,
    candidates: listing?.value ?? null,
    added: times('add'),
    takenBack: times('backtrack'),
  };
}

/** The variables of the running call, or null between calls. */
export function currentLocals({
  trace,
  event,
  stack,
}: Moment<unknown, GrowthEvent>): GrowLocals | null {
  const call = stack.at(-1);
  return call ? localsOf(trace.eventsOf(call, event.step)) : null;
}

export function frameOf(events: CallEvents<GrowthEvent>): FrameView {
  const { size, candidates, added, takenBack } = localsOf(events);
  const chips = candidates?.map((cell, index): Chip => ({
    text: formatCell(cell),
    look: index < takenBack ? 'refused' : index < added ? 'trying' : 'candidate',
  }));
  return {
    title: `${events[0].label} · ${count(size, 'cell')}`,
    listName: 'candidates',
    chips: chips?.length ? chips : [{ text: chips ? 'no candidates' : 'no list yet' }],
  };
}
