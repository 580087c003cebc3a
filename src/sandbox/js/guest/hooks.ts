// What the instrumented code calls. These keep the stack, and turn it into steps.
import { LIMITS, type Limit } from '../../limits.ts';
import {
  AT,
  CALL,
  CALLED,
  CALLING,
  GLOBALS,
  LINE,
  RESUME,
  RETURN,
  TEST,
} from '../../recording/ops.ts';
import type { Tables } from '../tables.ts';
import type { Heap } from './heap.ts';
import { privateReaders, safely, show } from './inspect.ts';
import { Trampoline } from './trampoline.ts';
import { Variables } from './variables.ts';
import type { Writer } from './writer.ts';

const [RETURNED, THREW, PAUSED] = [0, 1, 2];
const NO_SITE = -1;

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

export class Hooks {
  readonly top: Frame;
  readonly privateReaders = privateReaders;
  readonly trampoline = new Trampoline();
  readonly none = Object.freeze([]);
  running: Frame;
  /** The latest error that ended a call, and the line on which it did so first. */
  private thrown: { error: unknown; line: number } | null = null;
  private sharedChanged = false;
  private readonly tables: Tables;
  private readonly heap: Heap;
  private readonly writer: Writer;
  private readonly mostSteps: number;
  private readonly halt: (limit: Limit) => never;

  constructor(
    tables: Tables,
    heap: Heap,
    writer: Writer,
    mostSteps: number,
    halt: (limit: Limit) => never,
  ) {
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

  /** Wraps a call's last argument, so that it runs just before the call. */
  calling<Result>(
    frame: Frame,
    site: number,
    value: Result,
    calleeText?: string,
    canYield?: number,
    callee?: unknown,
    method?: string,
  ): Result {
    this.trampoline.expect(canYield ? callee : undefined, method);
    frame.calleeText = calleeText;
    frame.callee = callee;
    frame.method = method;
    frame.calling = site;
    frame.called = false;
    return value;
  }

  called<Result>(frame: Frame, site: number, value: Result): Result {
    if (frame.called && frame === this.running && !this.writer.full)
      this.writer.write(CALLED, site, this.heap.encode(value));
    frame.calling = NO_SITE;
    frame.called = false;
    return value;
  }

  /** `holder` is the source of something that has no parts, and `whole` asks for one. */
  missing(value: null | undefined, holder: string, whole: string): never {
    throw new TypeError(`${holder} is ${String(value)}, so there is no ${whole}`);
  }

  iterable<Result>(source: string, value: Result): Result {
    if (value == null || typeof value === 'number' || typeof value === 'boolean')
      throw new TypeError(`${source} is ${String(value)}, and an array is needed there`);
    return value;
  }

  /** Names the callee, if it was the running call's own callee that was no function. */
  nameCallee(error: unknown): void {
    const { calling, calleeText, callee, method } = this.running;
    if (calling === NO_SITE || calleeText === undefined) return;
    if (!(error instanceof TypeError) || error.message !== 'not a function') return;
    const found = method ? safely(() => (callee as Record<string, unknown>)[method]) : callee;
    if (typeof found !== 'function')
      error.message = `${calleeText} is not a function: it is ${show(found, 40)}`;
  }

  result<Result>(frame: Frame, site: number, value: Result): Result {
    frame.exit = site;
    return (frame.result = value);
  }

  threw(frame: Frame, error: unknown): void {
    this.caught(error);
    this.nameCallee(error);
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

  /** Round a `yield` or an `await`. */
  pause<Result>(frame: Frame, value: Result): Result {
    if (frame !== this.running) this.enter(frame);
    frame.via = frame.parent!.delegating ? frame.parent : null;
    this.pop(PAUSED, frame.site, value);
    // What an inner generator yields passes straight through the one that delegates to it.
    return frame.via ? this.pause(frame.via, value) : value;
  }

  delegate<Result>(frame: Frame, value: Result): Result {
    frame.delegating = true;
    return value;
  }

  wake<Result>(frame: Frame, value: Result): Result {
    frame.delegating = false;
    if (frame !== this.running) this.enter(frame);
    return value;
  }

  /** After an assignment to another function's variable. */
  shared<Result>(value: Result): Result {
    this.sharedChanged = true;
    return value;
  }

  /** After an assignment to `object[key]`. */
  wrote<Result>(value: Result, object: unknown, key: unknown): Result {
    const watched = this.heap.watched.get(object);
    if (watched && !this.writer.full) this.heap.wrote(watched, key);
    return value;
  }

  /** After `new` or `super(…)`, which set a subclass's fields with no assignment. */
  made<Result>(object: Result): Result {
    return this.wrote(object, object, null);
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
  private enter(frame: Frame): void {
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
    if (depth > LIMITS.depth) this.halt('depth');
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

  private pop(exit: number, site: number, value: unknown): void {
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
