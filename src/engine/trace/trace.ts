import { requireWhole } from '../arguments.ts';
import type { Cell } from '../grid/cell.ts';
import { CellHistory } from './cell-history.ts';
import { EVENT_KINDS, type AnyEvent, type Labelled } from './events.ts';
import { NONE, record, type TraceData } from './recorder.ts';
import { Column, countUpTo } from './storage.ts';
import type { Tracer } from './tracer.ts';

export type TraceEvent<Event extends AnyEvent = AnyEvent> = Event & {
  step: number;
  /** The call that it happened in, or null outside all of them. */
  call: number | null;
  cell: Cell | null;
};

export type CallEvent<Event extends AnyEvent> = TraceEvent<Event & { kind: 'call' }>;
export type CellChange<Event extends AnyEvent = AnyEvent> = TraceEvent<Event> & {
  kind: 'cell';
  cell: Cell;
};

/** What has happened in one call, starting with the call itself. */
export type CallEvents<Event extends AnyEvent> = [CallEvent<Event>, ...TraceEvent<Event>[]];

export interface Call {
  id: number;
  parent: number | null;
  /** 0 for an outermost call. */
  depth: number;
  /** The step of its `call` event. */
  start: number;
  /** The step of its `return` event, or the step at which a limit stopped it. */
  end: number;
  /** How many calls its subtree holds, itself included. Their ids follow its own. */
  size: number;
}

const orNull = (index: number): number | null => (index === NONE ? null : index);

/** Reads a recorded run at any step, at a cost that does not grow with the run's length. */
export class Trace<Event extends AnyEvent = AnyEvent> {
  readonly length: number;
  readonly callCount: number;
  readonly complete: boolean;
  private readonly data: TraceData;
  private readonly history: CellHistory;
  private readonly stepsByLabels = new Map<string, Int32Array>();

  constructor(data: TraceData) {
    this.data = data;
    this.length = data.events.kind.length;
    this.callCount = data.calls.start.length;
    this.complete = data.complete;
    const changeSteps = this.stepsWhere((step) => data.events.cell[step] !== NONE);
    this.history = new CellHistory(data.events.cell, changeSteps, data.cells.length);
  }

  event(step: number): TraceEvent<Event> {
    requireWhole('step', step, 0, this.length - 1);
    const { events, labels, cells, values } = this.data;
    const json = values[events.value[step]!];
    return {
      step,
      kind: EVENT_KINDS[events.kind[step]!]!,
      label: labels[events.label[step]!]!,
      call: orNull(events.call[step]!),
      cell: cells[events.cell[step]!] ?? null,
      value: json === undefined ? undefined : (JSON.parse(json) as unknown),
    } as TraceEvent<Event>;
  }

  call(id: number): Call {
    requireWhole('call', id, 0, this.callCount - 1);
    const { parent, depth, start, end, size } = this.data.calls;
    return {
      id,
      parent: orNull(parent[id]!),
      depth: depth[id]!,
      start: start[id]!,
      end: end[id]!,
      size: size[id]!,
    };
  }

  /** The event with which a call began. */
  startOf(call: Call): CallEvent<Event> {
    return this.event(call.start) as CallEvent<Event>;
  }

  /** The calls that this call made itself, in order. */
  children(call: Call): Call[] {
    const children: Call[] = [];
    for (let id = call.id + 1; id < call.id + call.size; id += children.at(-1)!.size) {
      children.push(this.call(id));
    }
    return children;
  }

  /** The calls in progress, outermost first. A call is still there on the step of its return. */
  stackAt(step: number): Call[] {
    const stack: Call[] = [];
    for (let id = this.event(step).call; id !== null; id = stack.at(-1)!.parent) {
      stack.push(this.call(id));
    }
    return stack.reverse();
  }

  /** A call's own events up to `step`, among them the returns that it has received. */
  eventsOf(call: Call, step: number): CallEvents<Event> {
    const events: CallEvents<Event> = [this.startOf(call)];
    const last = Math.min(step, call.end);
    for (let at = call.start + 1; at <= last; at++) {
      const owner = this.data.events.call[at]!;
      if (owner !== call.id) at = this.data.calls.end[owner]!;
      if (at > last) break;
      const event = this.event(at);
      if (event.call === call.id || event.kind === 'return') events.push(event);
    }
    return events;
  }

  /** The event with which a call returned, or null if a limit stopped it. */
  returnOf(call: Call): TraceEvent<Event & { kind: 'return' }> | null {
    const event = this.event(call.end);
    return event.kind === 'return' && event.call === call.id ? { ...event, kind: 'return' } : null;
  }

  /** The board: the latest change to each cell that has had one, earliest first. */
  cellsAt(step: number): CellChange<Event>[] {
    return Array.from(
      this.history.latestAt(step),
      (change) => this.event(change) as CellChange<Event>,
    );
  }

  /** Every step that has one of these labels. The first use scans the trace; later ones are free. */
  stepsLabelled(labels: readonly Event['label'][]): Int32Array {
    const key = labels.join('\n');
    let steps = this.stepsByLabels.get(key);
    if (!steps) {
      const wanted = this.data.labels.map((label) => labels.includes(label));
      steps = this.stepsWhere((step) => wanted[this.data.events.label[step]!]!);
      this.stepsByLabels.set(key, steps);
    }
    return steps;
  }

  /** How many events with this label there are, up to and including `step`. */
  count(label: Event['label'], step = this.length): number {
    return countUpTo(this.stepsLabelled([label]), step);
  }

  /** The latest event with one of these labels, up to and including `step`. */
  latest<Label extends Event['label']>(
    labels: readonly Label[],
    step: number,
  ): TraceEvent<Labelled<Event, Label>> | null {
    const steps = this.stepsLabelled(labels);
    const found = steps[countUpTo(steps, step) - 1];
    return found === undefined ? null : this.eventAt<Label>(found);
  }

  /** Every event with one of these labels, up to and including `step`. */
  labelled<Label extends Event['label']>(
    labels: readonly Label[],
    step = this.length,
  ): TraceEvent<Labelled<Event, Label>>[] {
    const steps = this.stepsLabelled(labels);
    return Array.from(steps.subarray(0, countUpTo(steps, step)), (at) => this.eventAt<Label>(at));
  }

  private eventAt<Label>(step: number): TraceEvent<Labelled<Event, Label>> {
    return this.event(step) as TraceEvent<Labelled<Event, Label>>;
  }

  private stepsWhere(test: (step: number) => boolean): Int32Array {
    const steps = new Column(Int32Array);
    for (let step = 0; step < this.length; step++) if (test(step)) steps.push(step);
    return steps.trimmed();
  }
}

/** Records a run, or its first `budget` events, and gives it ready to read. */
export function traceOf<Event extends AnyEvent>(
  algorithm: (trace: Tracer<Event>) => unknown,
  budget = Infinity,
): Trace<Event> {
  return new Trace<Event>(record(algorithm, budget));
}

/** The returns that a call has received from the calls that it made. */
export function answersIn<Event extends AnyEvent>(
  events: CallEvents<Event>,
): TraceEvent<Event & { kind: 'return' }>[] {
  return events.filter(
    (event): event is TraceEvent<Event & { kind: 'return' }> =>
      event.kind === 'return' && event.call !== events[0].call,
  );
}
