import { REMOVE, SET } from '#recording/ops.ts';
import type { Heap } from './heap.ts';
import type { Writer } from './writer.ts';

/** Tracks one call's variables, by comparing each with its recorded value at each step. */
export class Variables {
  readonly id: number;
  private readonly heap: Heap;
  private readonly writer: Writer;
  private readonly recorded = Object.create(null) as Record<string, unknown>;
  private names: string[] = [];

  constructor(id: number, heap: Heap, writer: Writer) {
    this.id = id;
    this.heap = heap;
    this.writer = writer;
  }

  /** Records changes, given the names and values of all the variables that are now in scope. */
  compare(names: string[], values: unknown[]): void {
    if (names !== this.names) {
      for (const name of this.names) if (!names.includes(name)) this.remove(name);
      this.names = names;
    }
    for (let index = 0; index < names.length; index++) this.set(names[index]!, values[index]);
  }

  /**
   * Records changes to variables that may not be initialised yet, in which case reading one throws.
   */
  compareGuarded(names: string[], readers: (() => unknown)[]): void {
    for (let index = 0; index < names.length; index++) {
      let value: unknown;
      try {
        value = readers[index]!();
      } catch {
        continue;
      }
      this.set(names[index]!, value);
    }
  }

  set(name: string, value: unknown): void {
    const { recorded } = this;
    if (value === undefined && this.heap.inspector.hidesUndefined) {
      this.remove(name);
      return;
    }
    if (same(recorded[name], value) && (value !== undefined || name in recorded)) return;
    recorded[name] = value;
    this.writer.write(SET, this.id, this.writer.atom(name), this.heap.encode(value));
  }

  private remove(name: string): void {
    if (!(name in this.recorded)) return;
    // eslint-disable-next-line @typescript-eslint/no-dynamic-delete
    delete this.recorded[name];
    this.writer.write(REMOVE, this.id, this.writer.atom(name));
  }
}

const same = Object.is;
