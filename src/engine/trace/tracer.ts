import type { Cell } from '../grid/cell.ts';
import type { AnyEvent, EventKind, Labelled, LabelOf } from './events.ts';

/** Thrown through an algorithm to stop it. What was recorded until then stays valid. */
export class LimitReached extends Error {
  readonly limit: 'changes' | 'depth';

  constructor(limit: 'changes' | 'depth', most: number) {
    super(`stopped at the limit of ${most} ${limit === 'depth' ? 'nested calls' : 'cell changes'}`);
    this.limit = limit;
  }
}

export interface Limits {
  changes?: number;
  depth?: number;
}

/**
 * What an algorithm tells about its own run. This class only counts and enforces limits;
 * `Recorder` also keeps the events.
 *
 * Each call stands on a line of its own, so that a snippet can hide it. Its label names the
 * line that the player lights: the line above for `call` and `note`, the line below for the rest.
 */
export class Tracer<in Event extends AnyEvent = AnyEvent> {
  /** How many events it will take before it cuts the run short. */
  budget = Infinity;

  private readonly tally = new Map<string, number>();
  private depth = 0;
  private changes = 0;
  private limits: Limits = {};

  /** A function has begun. `name` is also the event's label. */
  call<Label extends LabelOf<Event, 'call'>>(
    name: Label,
    args?: Labelled<Event, Label>['value'],
  ): void {
    if (this.depth === this.limits.depth) throw new LimitReached('depth', this.depth);
    this.depth++;
    this.event('call', name, args);
  }

  return<Label extends LabelOf<Event, 'return'>>(
    label: Label,
    value?: Labelled<Event, Label>['value'],
  ): void {
    this.depth--;
    this.event('return', label, value);
  }

  line(label: LabelOf<Event, 'line'>): void {
    this.event('line', label, undefined);
  }

  /** A cell of the board is about to hold `value`. */
  cell<Label extends LabelOf<Event, 'cell'>>(
    label: Label,
    cell: Cell,
    value?: Labelled<Event, Label>['value'],
  ): void {
    if (this.changes === this.limits.changes) throw new LimitReached('changes', this.changes);
    this.changes++;
    this.event('cell', label, value, cell);
  }

  note<Label extends LabelOf<Event, 'note'>>(
    label: Label,
    value?: Labelled<Event, Label>['value'],
  ): void {
    this.event('note', label, value);
  }

  /** How many events have had this label. */
  count(label: Event['label']): number {
    return this.tally.get(label) ?? 0;
  }

  /** Runs `work`, and gives null if it passes a limit. Cell changes are counted afresh. */
  within<Result>(limits: Limits, work: () => Result): Result | null {
    const { depth, limits: outerLimits } = this;
    this.limits = limits;
    this.changes = 0;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      // The event goes in first, so that a replay can show the stack as the limit found it.
      this.event('note', `${error.limit}-limit`, limits[error.limit]);
      this.abandon?.(this.depth - depth);
      this.depth = depth;
      return null;
    } finally {
      this.limits = outerLimits;
    }
  }

  private event(kind: EventKind, label: string, value: unknown, cell?: Cell): void {
    this.tally.set(label, (this.tally.get(label) ?? 0) + 1);
    this.keep?.(kind, label, value, cell);
  }

  protected keep?(kind: EventKind, label: string, value: unknown, cell?: Cell): void;

  /** The newest `calls` calls were stopped, and will never return. */
  protected abandon?(calls: number): void;
}
