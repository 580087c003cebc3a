import type { Cell } from '../grid/cell.ts';
import type { AnyEvent, EventKind } from './events.ts';
import { Tracer } from './tracer.ts';

/** Passes on the changes to the board, and the notes that are made outside all calls or by a limit. */
export class WithoutCalls<Event extends AnyEvent> extends Tracer<Event> {
  private readonly outer: Tracer;
  private open = 0;

  constructor(outer: Tracer<Event>) {
    super();
    this.outer = outer as Tracer;
    this.budget = outer.budget;
  }

  protected override keep(kind: EventKind, label: string, value: unknown, cell?: Cell): void {
    if (kind === 'call') this.open++;
    if (kind === 'return') this.open--;
    if (cell) this.outer.cell(label, cell, value);
    if (kind === 'note' && (this.open === 0 || label.endsWith('-limit')))
      this.outer.note(label, value);
  }

  protected override abandon(calls: number): void {
    this.open -= calls;
  }
}
