// Which of a run's calls the tree shows, and the part of them that is drawn at one step.
import type { Call } from '#engine/trace/trace.ts';
import type { Replay } from '#recording/replay.ts';

/** A run with up to this many calls is drawn whole. In a larger one, so is a subtree of up to half as many. */
const WHOLE_UP_TO = 200;
const LEVELS_ABOVE = 6;
const MOST_CHILDREN = 9;

export interface CallNode {
  /** Null for the root that holds the outermost calls. */
  call: Call | null;
  children: CallNode[];
  /** The calls that this node stands for, besides its own: descendants, and siblings left out. */
  folded: number;
}

export class CallTree {
  /** How many calls are helpers, which fold away. */
  readonly helpers: number;
  private readonly replay: Replay;
  /** For each id, how many of the calls before it are shown. */
  private readonly shownBefore: Int32Array;
  private readonly knownChildren = new Map<number, Call[]>();

  /** A helper is a callback, or a call to a function that never recurses and that leads to none that does. */
  constructor(replay: Replay, withHelpers: boolean) {
    const { trace, patterns } = replay;
    this.replay = replay;
    const recursiveBefore = new Int32Array(trace.callCount + 1);
    const recurses = (call: Call): boolean => patterns.recursive.has(replay.functionIndexOf(call));
    for (let id = 0; id < trace.callCount; id++)
      recursiveBefore[id + 1] = recursiveBefore[id]! + Number(recurses(trace.call(id)));
    this.shownBefore = new Int32Array(trace.callCount + 1);
    let helpers = 0;
    for (let id = 0; id < trace.callCount; id++) {
      const call = trace.call(id);
      const leadsOn =
        patterns.recursive.size === 0 || recursiveBefore[id + call.size]! > recursiveBefore[id]!;
      const isHelper = !recurses(call) && (!leadsOn || replay.functionOf(call).name === null);
      helpers += Number(isHelper);
      this.shownBefore[id + 1] = this.shownBefore[id]! + Number(withHelpers || !isHelper);
    }
    this.helpers = helpers;
  }

  get total(): number {
    return this.shownBefore.at(-1)!;
  }

  shows = ({ id }: Call): boolean => this.shownBefore[id + 1]! > this.shownBefore[id]!;

  sizeOf = ({ id, size }: Call): number => this.shownBefore[id + size]! - this.shownBefore[id]!;

  /** What a hidden call leads to hangs from the nearest call above it that is shown. */
  childrenOf(call: Call | null): Call[] {
    const key = call?.id ?? -1;
    if (!this.knownChildren.has(key)) {
      const children: Call[] = [];
      const end = call ? call.id + call.size : this.replay.trace.callCount;
      for (let id = key + 1; id < end;) {
        const next = this.replay.trace.call(id);
        if (this.shows(next)) children.push(next);
        id += this.shows(next) ? next.size : 1;
      }
      this.knownChildren.set(key, children);
    }
    return this.knownChildren.get(key)!;
  }

  /** The calls that are shown on the way to the running one. Between calls, the outermost that is nearest. */
  pathAt(step: number): Call[] {
    const path = this.replay.trace.stackAt(step).filter(this.shows);
    const outermost = this.childrenOf(null);
    return path.length > 0 || outermost.length === 0
      ? path
      : [outermost.findLast(({ start }) => start <= step) ?? outermost[0]!];
  }

  /** The call that decides what is drawn. The drawing stays the same for as long as this does. */
  anchorOf(path: Call[]): Call | null {
    return this.total <= WHOLE_UP_TO
      ? null
      : (path.find((call) => this.sizeOf(call) <= WHOLE_UP_TO / 2) ?? path.at(-1)!);
  }

  /** The drawing's root, and how many levels are above it. */
  around(path: Call[], anchor: Call | null): [root: CallNode, above: number] {
    const whole = (call: Call | null): CallNode => ({
      call,
      children: this.childrenOf(call).map(whole),
      folded: 0,
    });
    if (!anchor) return [whole(null), 0];
    const way = path.slice(0, path.indexOf(anchor) + 1);
    const sum = (calls: Call[]): number =>
      calls.reduce((total, call) => total + this.sizeOf(call), 0);
    const open = (call: Call | null, depth: number): CallNode => {
      if (call && call === way.at(-1) && this.sizeOf(call) <= WHOLE_UP_TO / 2) return whole(call);
      const calls = this.childrenOf(call);
      const next = calls.findIndex(({ id }) => id === way[depth]?.id);
      const from = Math.max(0, Math.min(next - (MOST_CHILDREN >> 1), calls.length - MOST_CHILDREN));
      const children = calls
        .slice(from, from + MOST_CHILDREN)
        .map((child) =>
          child.id === way[depth]?.id
            ? open(way[depth], depth + 1)
            : { call: child, children: [], folded: this.sizeOf(child) - 1 },
        );
      if (children.length > 0) {
        children[0]!.folded += sum(calls.slice(0, from));
        children.at(-1)!.folded += sum(calls.slice(from + MOST_CHILDREN));
      }
      return { call, children, folded: 0 };
    };
    const above = Math.max(0, way.length - 1 - LEVELS_ABOVE);
    return [
      above > 0
        ? { call: null, children: [open(way[above]!, above + 1)], folded: 0 }
        : open(null, 0),
      above,
    ];
  }
}
