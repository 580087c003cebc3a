// What the instrumented code calls. These keep the stack, and turn it into steps.
import { LIMITS, type Limit } from '../../limits.ts';
import { AT, CALL, CALLED, CALLING, GLOBALS, LINE, RESUME, RETURN, TEST } from '#recording/ops.ts';
import type { Tables } from '../tables.ts';
import type { Heap } from './heap.ts';
import { Variables } from './variables.ts';
import type { Writer } from './writer.ts';

export const RETURNED = 0;
export const THREW = 1;
export const PAUSED = 2;
export const NO_SITE = -1;

type Reader = () => unknown[];

export interface Frame {
  index: number;
  info: Tables['functions'][number];
  variables: Variables | null;
  guarded: (() => unknown)[] | undefined;
  site: number;
  read: Reader;
  /** The line of its latest step. */
  line: number;
  /** Null while a generator or an async function is paused. */
  parent: Frame | null;
  depth: number;
  /** The call expression that it is in the middle of, and whether that has led to a traced call. */
  calling: number;
  called: boolean;
  /** What that expression calls: its source, and a function, or an object and the name of a method. */
  calleeText: string | undefined;
  callee: unknown;
  method: string | undefined;
  exit: number;
  result: unknown;
  /** The generator that was in a `yield*` to this one when it paused. */
  via: Frame | null;
  delegating: boolean;
}

export interface Parts {
  tables: Tables;
  heap: Heap;
  writer: Writer;
  mostSteps: number;
  halt: (limit: Limit) => never;
}

export class Hooks {
  readonly top: Frame;
  readonly none = Object.freeze([]);
  running: Frame;
  /** The latest error that ended a call, and the line on which it did so first. */
  private thrown: { error: unknown; line: number } | null = null;
  private sharedChanged = false;
  protected readonly tables: Tables;
  protected readonly heap: Heap;
  protected readonly writer: Writer;
  private readonly mostSteps: number;
  protected readonly halt: (limit: Limit) => never;

  constructor({ tables, heap, writer, mostSteps, halt }: Parts) {
    this.tables = tables;
    this.heap = heap;
    this.writer = writer;
    this.mostSteps = mostSteps;
    this.halt = halt;
    this.running = this.top = this.frameFor(0, () => []);
    this.top.variables = new Variables(GLOBALS, heap, writer);
  }

  call(index: number, read: Reader, guarded?: Frame['guarded']): Frame {
    const frame = this.frameFor(index, read, guarded);
    this.push(frame);
    return frame;
  }

  /** A statement is about to run. It is a step unless its line is running already. */
  line(frame: Frame, site: number, read: Reader): void {
    if (this.tables.lines[site] === frame.line) this.at(frame, site, read);
    else this.loop(frame, site, read);
  }

  /** Always a step, as when a loop goes round. */
  loop(frame: Frame, site: number, read: Reader): void {
    if (frame !== this.running) this.enter(frame);
    const recorded = this.beginStep();
    frame.site = site;
    frame.read = read;
    frame.line = this.tables.lines[site]!;
    if (!recorded) return;
    this.writer.write(LINE, site);
    this.compare(frame);
  }

  /** The first time round a `for … of` is part of the step that began it, which has the site before. */
  next(frame: Frame, site: number, read: Reader): void {
    if (frame.site === site - 1) this.at(frame, site, read);
    else this.loop(frame, site, read);
  }

  /** Moves on within a step. The result is for a declaration to take apart. */
  at(frame: Frame, site: number, read: Reader): object {
    if (frame !== this.running) this.enter(frame);
    if (!this.writer.full) {
      this.compare(frame);
      this.writer.write(AT, site);
    }
    frame.site = site;
    frame.read = read;
    return this.none;
  }

  /** Before a `for` loop's test, which should follow the change to its variable. */
  turn(frame: Frame, site: number, read: Reader): void {
    frame.site = site;
    frame.read = read;
    this.at(frame, site, read);
  }

  test<Result>(site: number, value: Result): Result {
    this.writer.write(TEST, site, value ? 1 : 0, typeof value === 'boolean' ? 0 : 1);
    return value;
  }

  /** Just before a call is made, once its arguments have been worked out. */
  calling(frame: Frame, site: number): void {
    frame.calling = site;
    frame.called = false;
  }

  called<Result>(frame: Frame, site: number, value: Result): Result {
    if (frame.called && frame === this.running && !this.writer.full)
      this.writer.write(CALLED, site, this.heap.encode(value));
    frame.calling = NO_SITE;
    frame.called = false;
    return value;
  }

  result<Result>(frame: Frame, site: number, value: Result): Result {
    frame.exit = site;
    return (frame.result = value);
  }

  threw(frame: Frame, error: unknown): void {
    this.caught(error);
    this.thrown = { error, line: this.lineOf(error) };
    frame.exit = NO_SITE;
    frame.result = error;
  }

  lineOf(error: unknown): number {
    const { thrown, running } = this;
    return thrown && thrown.error === error
      ? thrown.line
      : running === this.top && running.line === 0
        ? 0
        : this.tables.lines[running.site]!;
  }

  /** The machine's own limits are not the program's to catch. */
  caught(error: unknown): void {
    const limit = limitOf(error);
    if (limit) this.halt(limit);
  }

  leave(frame: Frame): void {
    if (frame !== this.running) this.enter(frame);
    const threw = frame.exit === NO_SITE;
    this.pop(threw ? THREW : RETURNED, threw ? frame.site : frame.exit, frame.result);
  }

  /** After an assignment to another function's variable. */
  shared<Result>(value: Result): Result {
    this.sharedChanged = true;
    return value;
  }

  /** Records the variables that have changed, at the end of a step. */
  settle(): void {
    if (this.writer.full) return;
    this.compare(this.running);
    if (!this.sharedChanged) return;
    this.sharedChanged = false;
    for (let frame = this.running.parent; frame; frame = frame.parent)
      if (frame.info.shared) this.compare(frame);
  }

  protected overflow(): never {
    return this.halt('depth');
  }

  private compare({ variables, site, read, guarded, info }: Frame): void {
    const { names, scopes } = this.tables;
    if (guarded) variables!.compareGuarded(names[info.guarded]!, guarded);
    variables!.compare(names[scopes[site]!]!, read());
  }

  private beginStep(): boolean {
    const { writer } = this;
    if (writer.steps >= this.mostSteps) this.halt('steps');
    if (!writer.full) this.settle();
    return writer.beginStep();
  }

  /** Code is running in a call that is not the newest: a paused one has woken, or others have paused. */
  protected enter(frame: Frame): void {
    if (frame.parent || frame === this.top) {
      while (this.running !== frame) this.pop(PAUSED, this.running.site, undefined);
      return;
    }
    if (frame.via && !frame.via.parent) this.enter(frame.via);
    this.push(frame, true);
  }

  private push(frame: Frame, waking = false): void {
    const parent = this.running;
    const depth = parent.depth + (frame.info.named || !parent.info.named ? 1 : 0);
    if (depth > LIMITS.depth) this.overflow();
    if (parent.calling !== NO_SITE && !parent.called) this.writer.write(CALLING, parent.calling);
    parent.called = parent.calling !== NO_SITE;
    const recorded = this.beginStep();
    frame.parent = parent;
    frame.depth = depth;
    this.running = frame;
    if (!recorded) return;
    frame.variables = new Variables(this.heap.newId(), this.heap, this.writer);
    this.writer.write(CALL, frame.index, frame.variables.id, waking ? frame.site + 1 : 0);
    this.compare(frame);
  }

  protected pop(exit: number, site: number, value: unknown): void {
    const frame = this.running;
    // The value comes first, as any new object in it was made by the step before.
    const result = this.writer.full ? 0 : this.heap.encode(value);
    if (this.beginStep()) this.writer.write(RETURN, site, exit, result);
    this.running = frame.parent!;
    frame.parent = null;
    // The call that starts the run has no line to go back to.
    const isLast = this.running === this.top && this.top.line === 0;
    // A `catch` begins a step of its own, even on the same line.
    if (exit === THREW && !isLast) this.running.line = -1;
    if (exit !== THREW && !isLast && this.writer.beginStep()) this.writer.write(RESUME);
  }

  private frameFor(index: number, read: Reader, guarded?: Frame['guarded']): Frame {
    const info = this.tables.functions[index]!;
    return {
      index,
      info,
      read,
      guarded,
      site: info.start,
      exit: info.end,
      result: undefined,
      variables: null,
      line: 0,
      parent: null,
      depth: 0,
      calling: NO_SITE,
      called: false,
      calleeText: undefined,
      callee: undefined,
      method: undefined,
      via: null,
      delegating: false,
    };
  }
}

export function limitOf(error: unknown): Limit | null {
  if (!(error instanceof Error) || error.name !== 'InternalError') return null;
  return /stack overflow/.test(error.message)
    ? 'stack'
    : /out of memory|too long/.test(error.message)
      ? 'memory'
      : null;
}
