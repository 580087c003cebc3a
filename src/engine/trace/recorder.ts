import type { Cell } from '../grid/cell.ts';
import { EVENT_KINDS, type EventKind } from './events.ts';
import { Column, Dictionary } from './storage.ts';
import { Tracer } from './tracer.ts';

/** Stands where there is no call, cell or value. */
export const NONE = -1;

/** A recorded run, as plain data that can pass between threads. `Trace` reads it. */
export interface TraceData {
  /** One entry a step. `label`, `cell` and `value` are indexes into the lists below. */
  events: {
    kind: Uint8Array;
    label: Uint16Array;
    call: Int32Array;
    cell: Int32Array;
    value: Int32Array;
  };
  /** One entry a call, in the order they began. `size` counts it and all the calls below it. */
  calls: {
    parent: Int32Array;
    depth: Int32Array;
    start: Int32Array;
    end: Int32Array;
    size: Int32Array;
  };
  labels: string[];
  cells: Cell[];
  /** As JSON, which also freezes a list that the algorithm goes on to change. */
  values: string[];
  /** False if the run was cut off by the budget. */
  complete: boolean;
}

class OverBudget extends Error {}

class Recorder extends Tracer {
  private readonly events = {
    kind: new Column(Uint8Array),
    label: new Column(Uint16Array),
    call: new Column(Int32Array),
    cell: new Column(Int32Array),
    value: new Column(Int32Array),
  };
  private readonly calls = {
    parent: new Column(Int32Array),
    depth: new Column(Int32Array),
    start: new Column(Int32Array),
    end: new Column(Int32Array),
    size: new Column(Int32Array),
  };
  private readonly labels = new Dictionary();
  private readonly cells = new Dictionary();
  private readonly values = new Dictionary();
  private readonly stack: number[] = [];

  finish(complete: boolean): TraceData {
    this.abandon(this.stack.length);
    const trim = (columns: Record<string, Column<Int32Array | Uint16Array | Uint8Array>>): object =>
      Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column.trimmed()]));
    return {
      events: trim(this.events) as TraceData['events'],
      calls: trim(this.calls) as TraceData['calls'],
      labels: this.labels.texts(),
      cells: this.cells.texts().map((text) => JSON.parse(text) as Cell),
      values: this.values.texts(),
      complete,
    };
  }

  protected override keep(kind: EventKind, label: string, value: unknown, cell?: Cell): void {
    const { events } = this;
    if (events.kind.length === this.budget) throw new OverBudget();
    if (kind === 'call') this.open();
    events.kind.push(EVENT_KINDS.indexOf(kind));
    events.label.push(this.labels.idOf(label));
    events.call.push(this.stack.at(-1) ?? NONE);
    events.cell.push(cell ? this.cells.idOf(`{"row":${cell.row},"col":${cell.col}}`) : NONE);
    events.value.push(value === undefined ? NONE : this.values.idOf(JSON.stringify(value)));
    if (kind === 'return') this.close();
  }

  protected override abandon(calls: number): void {
    for (let closed = 0; closed < calls; closed++) this.close();
  }

  private open(): void {
    const { calls, stack } = this;
    calls.parent.push(stack.at(-1) ?? NONE);
    calls.depth.push(stack.length);
    calls.start.push(this.events.kind.length);
    calls.end.push(NONE);
    calls.size.push(1);
    stack.push(calls.parent.length - 1);
  }

  private close(): void {
    const call = this.stack.pop();
    if (call === undefined) throw new Error('a return was recorded with no call to return from');
    this.calls.end.set(call, this.events.kind.length - 1);
    this.calls.size.set(call, this.calls.parent.length - call);
  }
}

/** Runs an algorithm to its end, or for `budget` events, and gives what it did. */
export function record(algorithm: (trace: Tracer) => unknown, budget = Infinity): TraceData {
  const recorder = new Recorder();
  recorder.budget = budget;
  try {
    algorithm(recorder);
    return recorder.finish(true);
  } catch (error) {
    if (error instanceof OverBudget) return recorder.finish(false);
    throw error;
  }
}
